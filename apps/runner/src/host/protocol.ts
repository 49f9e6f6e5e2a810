// The messages between the runner and the processes that plugins run in.
import type { Recording } from "@gridmas/core/host";
import type { Outcome } from "../model/failure.ts";
import type { Description, ParamTexts, Part, Solution } from "../model/puzzle.ts";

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
