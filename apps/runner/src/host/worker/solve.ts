import { type Context, createContext } from "@gridmas/core";
import { type AnyPuzzle, answerText } from "@gridmas/core/host";
import { messageOf } from "../../model/failure.ts";
import type { Solution } from "../../model/puzzle.ts";
import type { OnInput, Request } from "../protocol.ts";
import { Refusal } from "./failure.ts";

export interface Signals {
  readonly restartClock: () => void;
  readonly progress: Context["progress"];
}

interface Started {
  readonly input: unknown;
  readonly context: Context<Record<string, unknown>>;
  readonly parseMs: number;
}

export async function start(puzzle: AnyPuzzle, { text, params }: OnInput, { progress }: Signals): Promise<Started> {
  const context = { ...createContext(puzzle, params), progress };
  const began = performance.now();
  const input = await puzzle.parse(text, context);
  return { input, context, parseMs: performance.now() - began };
}

export async function solve(
  puzzle: AnyPuzzle,
  request: Request<"solve" | "bench">,
  signals: Signals,
): Promise<Solution> {
  const { input, context, parseMs } = await start(puzzle, request, signals);
  const began = performance.now();
  const answer = await puzzle[`part${request.part}`]!(input, context);
  const ms = performance.now() - began;
  return { answer: textOf(answer), parseMs, ms };
}

export function textOf(answer: unknown): string | undefined {
  try {
    return answerText(answer);
  } catch (error) {
    throw new Refusal("plugin", messageOf(error));
  }
}
