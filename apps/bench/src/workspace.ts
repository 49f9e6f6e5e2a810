import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const installed = (name: string): string => fileURLToPath(new URL(`../node_modules/@gridmas/${name}`, import.meta.url));

export const GRIDMAS: string = join(installed("runner"), "bin", "gridmas.js");

export const trivialSource = (answer: number): string => `import { definePuzzle, lines } from "@gridmas/core";

export default definePuzzle({
  parse: (text) => lines(text),
  part1: (rows) => rows.length + ${answer},
  part2: (rows) => rows.length,
  examples: [{ name: "tiny", input: "a", part2: 1, part1: ${answer + 1} }],
});
`;

/** A throwaway workspace to time the command in. */
export class Workspace {
  readonly root: string = mkdtempSync(join(tmpdir(), "gridmas-bench-"));

  constructor() {
    this.write("package.json", "{}");
    this.write("pnpm-workspace.yaml", "packages:\n  - packages/*\n");
    mkdirSync(join(this.root, "node_modules", "@gridmas"), { recursive: true });
    symlinkSync(installed("core"), join(this.root, "node_modules", "@gridmas", "core"), "junction");
  }

  write(path: string, content: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), content);
  }

  /** A copy of one of the shipped days. */
  addShipped(folder: string, input: string): void {
    for (const part of ["package.json", "src", "examples"]) {
      cpSync(join(installed(folder), part), join(this.root, "packages", folder, part), { recursive: true });
    }
    this.write(`inputs/${folder}/input.txt`, input);
  }

  /** Days from 2015/1 on. */
  addTrivial(count: number): this {
    for (let index = 0; index < count; index++) {
      const [year, day] = [2015 + Math.floor(index / 25), 1 + (index % 25)];
      const manifest = {
        name: `day-${index}`,
        type: "module",
        exports: "./src/index.ts",
        gridmas: { year, day, title: "Trivial" },
      };
      this.write(`packages/day-${index}/package.json`, JSON.stringify(manifest));
      this.write(`packages/day-${index}/src/index.ts`, trivialSource(index));
    }
    return this;
  }

  /** The same days as files of one collection, from the one with index `first` on. */
  addCollection(first: number, count: number): this {
    this.write("package.json", JSON.stringify({ name: "all", type: "module", gridmas: { days: "{year}/{day}.ts" } }));
    for (let index = first; index < first + count; index++)
      this.write(`${2015 + Math.floor(index / 25)}/${1 + (index % 25)}.ts`, trivialSource(index));
    return this;
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }
}
