import { shownPath } from "../files.ts";
import type { Failure } from "../isolate/protocol.ts";
import { type Row, labelOf } from "../solve/row.ts";
import { paint, printAside, visible, visibleLines } from "./output.ts";

/** How much of a long line is shown on each side of the error. */
const REACH = 40;

/** The part of a line around a column, and where the column is in it. */
export function excerptOf({ lineText, column = 1 }: Failure): { text: string; caret: number } | undefined {
  if (lineText === undefined) return undefined;
  const at = Math.max(column - 1, 0);
  const start = Math.max(0, at - REACH);
  const before = (start > 0 ? "…" : "") + visible(lineText.slice(start, at));
  const after = visible(lineText.slice(at, start + 2 * REACH)) + (lineText.length > start + 2 * REACH ? "…" : "");
  return { text: before + after, caret: before.length };
}

/** Explains each failure on stderr, once for all the parts that share it. */
export function printFailures(rows: readonly Row[], cwd: string): void {
  const explained = new Map<string, Row[]>();
  for (const row of rows) {
    if (!row.failure) continue;
    const key = `${row.plugin.dir}\n${explain(row, row.failure, cwd)}`;
    explained.set(key, [...(explained.get(key) ?? []), row]);
  }
  for (const [first, ...others] of explained.values()) {
    const { plugin, part, failure } = first!;
    const label = labelOf(plugin, others.every((row) => row.part === part) ? part : undefined);
    const heading = visible(plugin.day ? `${label} (${plugin.name})` : label);
    printAside(`\n${paint("red", heading, process.stderr)}\n${explain(first!, failure!, cwd)}`);
  }
}

function explain(row: Row, failure: Failure, cwd: string): string {
  const { kind, message, file, line, column, stack } = failure;
  const unfiled =
    kind === "input" && row.case && !row.case.file
      ? row.case.source === "example"
        ? `example "${row.case.name}"`
        : "stdin"
      : undefined;
  const where = file === undefined ? unfiled : shownPath(file, cwd);
  const place = [where, line, line && column].filter((part) => part !== undefined).join(":");
  const lines = [visibleLines(place ? `${place}: ${message}` : message)];
  const excerpt = excerptOf(failure);
  if (excerpt) {
    lines.push(`  ${line} | ${excerpt.text}`);
    if (column !== undefined) lines.push(`  ${" ".repeat(String(line).length)} | ${" ".repeat(excerpt.caret)}^`);
  }
  if (stack) lines.push(paint("dim", visibleLines(stack), process.stderr));
  return lines.join("\n");
}
