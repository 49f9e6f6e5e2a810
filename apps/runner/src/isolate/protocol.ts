// The messages between the runner and the processes that plugins run in.
import type { Recording } from "@gridmas/core/host";
import type { Part } from "../invocation.ts";

export interface Failure {
  readonly kind: "input" | "limit" | "plugin" | "load" | "manifest" | "timeout" | "usage";
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** The line that `line` points at. */
  readonly lineText?: string;
  /** Only for a plugin's own bug. */
  readonly stack?: string;
}

export type Outcome<Value> = { readonly value: Value } | { readonly failure: Failure };

/** Params as they are typed. */
export type ParamTexts = Readonly<Record<string, string>>;
export type ParamValues = Readonly<Record<string, string | number | boolean>>;

/** The params for one input, once `--param` is applied. */
export interface Settings {
  readonly texts: ParamTexts;
  readonly values: ParamValues;
  /** What `--param` made different. Known answers hold only while this is empty. */
  readonly changed: ParamValues;
}

export interface ExampleDescription {
  readonly name: string;
  readonly input: { readonly text: string } | { readonly file: string };
  readonly answers: Readonly<Partial<Record<Part, string>>>;
  readonly settings: Settings;
}

export interface Description {
  readonly parts: readonly Part[];
  readonly hasScene: boolean;
  readonly params: readonly { name: string; description: string; default?: string | number | boolean }[];
  /** For any input but an example. */
  readonly settings: Settings;
  readonly examples: readonly ExampleDescription[];
}

export interface Timing {
  readonly coldMs: number;
  readonly medianMs: number;
  /** The median distance of a sample from the median. */
  readonly spreadMs: number;
  readonly samples: number;
}

export interface Solution {
  readonly answer: string | undefined;
  readonly parseMs: number;
  readonly ms: number;
  readonly timings?: { readonly parse: Timing; readonly part: Timing };
}

export interface OnInput {
  readonly text: string;
  readonly params: ParamTexts;
}

export interface Tasks {
  describe: { request: { readonly params: ParamTexts }; result: Description };
  solve: { request: OnInput & { readonly part: Part }; result: Solution };
  bench: Tasks["solve"];
  record: { request: OnInput & { readonly frame: number | undefined }; result: Recording };
}

export type Request<Name extends keyof Tasks = keyof Tasks> = {
  [Task in Name]: { readonly task: Task; readonly module: string } & Tasks[Task]["request"];
}[Name];

export type Reply =
  | { readonly type: "ready" }
  /** The clock starts, or starts again for another repetition. */
  | { readonly type: "started" }
  | { readonly type: "progress"; readonly fraction: number }
  /** A process is not used again after a plugin has left something behind in it. */
  | { readonly type: "finished"; readonly outcome: Outcome<unknown>; readonly reusable: boolean };
