import { inspect } from "node:util";
import { isInputError, isLimitError, locateError } from "@gridmas/core/host";
import type { Failure } from "../../model/failure.ts";
import type { Request } from "../protocol.ts";
import { lineAt } from "./line.ts";

/** A failure that the runner found, where a stack trace would tell the person nothing. */
export class Refusal extends Error {
  readonly kind: Failure["kind"];

  constructor(kind: Failure["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

const MAX_FRAMES = 8;

export function failureOf(error: unknown, request: Request): Failure {
  if (error instanceof Refusal) return { kind: error.kind, message: error.message };
  if (request.task !== "describe" && isLimitError(error)) return { kind: "limit", message: String(error.message) };
  if (request.task !== "describe" && isInputError(error)) {
    const { line, column } = locateError(error, request.text);
    return { kind: "input", message: String(error.message), line, column, lineText: lineAt(request.text, line) };
  }
  const kind = request.task === "describe" ? "load" : "plugin";
  if (!(error instanceof Error)) return { kind, message: `it threw ${inspect(error)}` };
  const frames = String(error.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !line.includes(import.meta.dirname) && !line.includes("node:"));
  // Core is imported from its place in the cache, which means nothing to the person.
  const message = error.message.replace(
    /'file:\S*\/(?:core|(geometry))\.mjs'/,
    (_, sub) => `'@gridmas/core${sub ? "/geometry" : ""}'`,
  );
  return { kind, message: `${error.name}: ${message}`, stack: frames.slice(0, MAX_FRAMES).join("\n") };
}
