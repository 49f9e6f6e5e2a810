import type { ResultError, ResultRow } from "../model/documents.ts";
import type { Failure } from "../model/failure.ts";
import { puzzleId } from "../model/plugin.ts";
import { type Row, excerptOf, paramsOf } from "../model/row.ts";

const rounded = (ms: number | undefined): number | undefined => ms && Number(ms.toPrecision(4));

export const kindOf = ({ kind }: Failure, otherwise: "plugin" | "load"): ResultError["kind"] =>
  kind === "timeout" || kind === "usage" ? otherwise : kind;
export function resultRow(row: Row): ResultRow {
  const { plugin, solution, failure } = row;
  const error = failure && {
    kind: kindOf(failure, "plugin"),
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
