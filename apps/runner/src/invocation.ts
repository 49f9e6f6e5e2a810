import type { Child } from "./isolate/child.ts";

/** What a command is given. */
export interface Invocation<Options> {
  readonly selectors: readonly string[];
  readonly options: Options;
  /** Where the person typed the command. */
  readonly cwd: string;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** A process for plugins, which has been booting since the command began. */
  readonly child: Child;
}

export type Part = 1 | 2;

/** The flags of every command that runs a plugin. */
export interface SolveOptions {
  readonly timeout: number;
  readonly plugin?: readonly string[];
  readonly input?: string;
  readonly examples?: boolean;
  readonly part?: Part;
  readonly param?: Readonly<Record<string, string>>;
  readonly jobs?: number;
  readonly json?: boolean;
}
