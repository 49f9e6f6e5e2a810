import { type Plugin, puzzleId } from "../discover/manifest.ts";
import type { Part } from "../invocation.ts";
import type { Failure, ParamValues, Solution } from "../isolate/protocol.ts";
import type { Case } from "./cases.ts";

export type Status = "correct" | "wrong" | "conflict" | "unchecked" | "unsolved" | "timeout" | "error";

/** What became of one part on one input, or of a plugin that never got that far. */
export interface Row {
  readonly plugin: Plugin;
  readonly case?: Case;
  readonly part?: Part;
  readonly status: Status;
  readonly answer?: string;
  /** The block letters that `answer` was read from. */
  readonly drawing?: string;
  readonly expected?: string;
  readonly solution?: Solution;
  readonly failure?: Failure;
  /** Why the status is what it is, where the other fields do not tell. */
  readonly note?: string;
  readonly saved?: boolean;
}

export const failedRow = (base: Omit<Row, "status">, failure: Failure): Row => ({
  ...base,
  status: failure.kind === "timeout" ? "timeout" : "error",
  failure: failure.kind === "input" || failure.kind === "limit" ? { file: base.case?.file, ...failure } : failure,
});

export const paramsOf = (row: Row): ParamValues => row.case?.settings.values ?? {};

/** `2020/17 part 1`, for messages. */
export const labelOf = (plugin: Plugin, part?: Part): string =>
  `${puzzleId(plugin) ?? plugin.name}${part ? ` part ${part}` : ""}`;

/** `example: glider` and then `cycles=3`: an input's name, and each param that `--param` changed. */
export const inputLabels = ({ source, name, settings }: Case): string[] => [
  source === "example" ? `example: ${name}` : name,
  ...Object.entries(settings.changed).map(([param, value]) => `${param}=${value}`),
];

export function exitCodeOf(rows: readonly Row[]): number {
  if (rows.some(({ failure }) => failure?.kind === "input" || failure?.kind === "limit")) return 2;
  return rows.some(({ status }) => ["wrong", "conflict", "timeout", "error"].includes(status)) ? 1 : 0;
}
