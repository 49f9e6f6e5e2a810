// What the runner, a probe and the rewritten code agree on.
import type { Part, ParamTexts, Solution } from "../../model/puzzle.ts";

/** The global through which rewritten code reaches the checks. */
export const CHECKS = "$gridmasChecks";

/** A piece of a source file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A place as JSON. The rewrite may run on another thread than the checks, so the code has to carry it. */
export type Site = string;

/** What can go wrong in arithmetic. Each has its own fix. */
export type Slip =
  | "overflow"
  | "long number"
  | "lost bits"
  | "long shift"
  | "remainder"
  | "undefined"
  | "no number"
  | "nan"
  | "sort";

/** One slip at one place, however often it happened. */
export interface Sighting extends Place {
  readonly slip: Slip;
  /** Its first time, with the values: `1 << 35 gave 8, not 34359738368`. */
  readonly message: string;
  readonly count: number;
}

/** How often each stretch of a script ran. The innermost range counts. */
export interface Coverage {
  readonly file: string;
  readonly ranges: readonly { readonly startOffset: number; readonly endOffset: number; readonly count: number }[];
}

export interface Notes {
  arithmetic: Sighting[];
  coverage: Coverage[];
}

export interface Probe {
  readonly kind: keyof Notes;
  /** Gets a line of JSON each time that there is more to tell. */
  readonly file: string;
}

export interface WhyTasks {
  /** Solves a part in a process of its own, with a probe in it. */
  probe: {
    request: { readonly text: string; readonly params: ParamTexts; readonly part: Part; readonly probe: Probe };
    result: Solution;
  };
}
