import type { Choice } from "../../engine/cases.ts";
import { resultRow } from "../../engine/documents.ts";
import type { Session } from "../../engine/session.ts";
import { type Row, exitCodeOf } from "../../model/row.ts";
import { printFailures } from "./failure.ts";
import { paint, print, printAside, printJson } from "./output.ts";
import { missingInputsNote } from "./results.ts";

/** Takes a stream of rows, and knows nothing of how they were made. */
export interface Reporter {
  row?(row: Row): void;
  end(rows: readonly Row[]): void | Promise<void>;
  /** Whether stdout is for a person, and so has room for a note. */
  readonly isForPeople?: boolean;
}

export const jsonReporter: Reporter = { end: (rows) => printJson({ results: rows.map(resultRow) }) };

/** Feeds rows to a reporter, explains the failures, and gives the exit code. */
export async function report(
  { root, setting: { cwd } }: Session,
  stream: AsyncIterable<Row>,
  reporter: Reporter,
  { examples }: Choice,
): Promise<number> {
  const rows: Row[] = [];
  for await (const row of stream) {
    rows.push(row);
    reporter.row?.(row);
  }
  await reporter.end(rows);
  const note = examples ? undefined : missingInputsNote(rows, root, cwd);
  if (note && reporter.isForPeople) print(paint("dim", note));
  else if (note) printAside(note);
  printFailures(rows, cwd);
  return exitCodeOf(rows);
}
