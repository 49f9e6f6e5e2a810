import { visible } from "../../model/values.ts";
import { type Style, paint } from "./output.ts";

/** A text of several lines takes as many rows. */
export type Cell = string | { readonly text: string; readonly style: Style | undefined };

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  readonly alignRight?: readonly string[];
}

/** One long cell sticks out, and does not push its column wide for every row. */
const MAX_PADDED = 72;

const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

/** For a table that is printed in pieces: `known` has the widths so far, which this may raise. */
export async function alignedTable({ headings, rows, alignRight = [] }: Table, known: number[] = []): Promise<string> {
  const lines = [headings.map((text) => ({ text, style: "dim" as const })), ...rows].flatMap((row) => {
    const cells = row.map((cell) => ({
      parts: textOf(cell).split("\n").map(visible),
      style: typeof cell === "string" ? undefined : cell.style,
    }));
    const height = Math.max(...cells.map(({ parts }) => parts.length));
    return Array.from({ length: height }, (_, i) => cells.map(({ parts, style }) => ({ text: parts[i] ?? "", style })));
  });
  const isNarrow = lines.every((line) => line.every(({ text }) => !/[\u0300-\uffff]/.test(text)));
  const widthOf = isNarrow ? (text: string): number => text.length : (await import("string-width")).default;
  const widths = headings.map((_, column) =>
    lines
      .map((line) => widthOf(line[column]!.text))
      .reduce((widest, width) => (width > MAX_PADDED ? widest : Math.max(widest, width)), known[column] ?? 0),
  );
  known.splice(0, widths.length, ...widths);

  const format = ({ text, style }: { text: string; style: Style | undefined }, column: number): string => {
    const padding = " ".repeat(Math.max(0, widths[column]! - widthOf(text)));
    return alignRight.includes(headings[column]!) ? padding + paint(style, text) : paint(style, text) + padding;
  };
  return lines.map((line) => line.map(format).join("  ").trimEnd()).join("\n");
}

export const asMarkdown = (text: string): string => visible(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");

export function markdownTable({ headings, rows, alignRight = [] }: Table): string {
  const escaped = (cell: Cell): string => textOf(cell).split("\n").map(asMarkdown).join("<br>");
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = headings.map((heading) => (alignRight.includes(heading) ? "--:" : "---"));
  return [line(headings), line(rule), ...rows.map((row) => line(row.map(escaped)))].join("\n");
}
