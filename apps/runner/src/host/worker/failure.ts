import { inspect, types } from "node:util";
import { isInputError, isLimitError, locateError } from "@gridmas/core/host";
import { type Failure, Refusal } from "../../model/failure.ts";
import { lineAt } from "../../model/line.ts";
import type { Request } from "../protocol.ts";

const MAX_FRAMES = 8;

export function failureOf(error: unknown, request: Request): Failure {
  if (error instanceof Refusal) return error.failure;
  if (request.task !== "describe" && isLimitError(error)) return { kind: "limit", message: String(error.message) };
  if (request.task !== "describe" && isInputError(error)) {
    const { line, column } = locateError(error, request.text);
    return { kind: "input", message: String(error.message), line, column, lineText: lineAt(request.text, line) };
  }
  const kind = request.task === "describe" ? "load" : "plugin";
  if (!(types.isNativeError(error) || error instanceof Error))
    return { kind, message: `it threw ${inspect(error, { customInspect: false })}` };
  const frames = String(error.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !line.includes(import.meta.dirname) && !line.includes("node:"));
  const isTooDeep = error.name === "RangeError" && error.message === "Maximum call stack size exceeded";
  const advice = isTooDeep
    ? ". Look for a missing base case, or keep a list of what is left to do, as floodFill and bfs do"
    : "";
  const shown = isTooDeep ? [...new Set(frames)].slice(0, 3) : frames.slice(0, MAX_FRAMES);
  return { kind, message: `${error.name}: ${error.message}${advice}`, stack: shown.join("\n") };
}
