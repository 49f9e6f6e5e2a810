import { puzzleId } from "../discover/manifest.ts";
import { type Row, paramsOf } from "../solve/row.ts";
import { excerptOf } from "./failure.ts";

const rounded = (ms: number | undefined): number | undefined => ms && Number(ms.toPrecision(4));

/** A row as `--json` prints it. Programs rely on these fields. */
export function jsonRow(row: Row): object {
  const { plugin, solution, failure } = row;
  const error = failure && {
    kind: failure.kind === "timeout" ? "plugin" : failure.kind,
    message: failure.message,
    file: failure.file,
    line: failure.line,
    column: failure.column,
    excerpt: excerptOf(failure)?.text,
    stack: failure.stack || undefined,
  };
  return {
    puzzle: puzzleId(plugin),
    package: plugin.name,
    source: row.case?.source ?? null,
    input: row.case?.name ?? null,
    params: paramsOf(row),
    part: row.part ?? null,
    status: row.status,
    answer: row.answer,
    drawing: row.drawing,
    expected: row.expected,
    parseMs: rounded(solution?.parseMs),
    ms: rounded(solution?.ms),
    timings: solution?.timings,
    saved: row.saved || undefined,
    note: row.note,
    error,
  };
}
