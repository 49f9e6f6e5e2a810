/** A Markdown table that is printed a row at a time, and remembers whether every target held. */
export class Report {
  missed = 0;

  begin(title: string, headings: readonly string[]): void {
    console.log(`\n## ${title}\n`);
    this.row(...headings);
    this.row(...headings.map((_, column) => (column === 0 ? "---" : "--:")));
  }

  row(...cells: string[]): void {
    console.log(`| ${cells.join(" | ")} |`);
  }

  atLeast(value: number, target: number): string {
    return this.verdict(value >= target, `≥ ${target}`);
  }

  atMost(value: number, target: number): string {
    return this.verdict(value <= target, `≤ ${target}`);
  }

  private verdict(holds: boolean, target: string): string {
    if (!holds) this.missed++;
    return holds ? target : `${target} MISSED`;
  }
}

export const figure = (value: number): string =>
  value >= 100 ? value.toFixed(0) : value.toPrecision(value < 1 ? 2 : 3);

export const time = (ms: number): string => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);
