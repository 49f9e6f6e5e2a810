// The messages between the runner and the processes that plugins run in.
import type { FrameChanges, Recording } from "@gridmas/core/host";
import type { Day } from "../model/day.ts";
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
  /** Its frames come as replies. It ends early once it has given the one `frame` that was asked for. */
  trace: {
    request: Tasks["record"]["request"] & { readonly part: Part };
    result: { readonly framesSeen: number; readonly solution?: Solution };
  };
}

/** Where a puzzle's code is. */
export interface Code {
  /** The paths that its main module may have, in the order that they are tried. */
  readonly entries: readonly string[];
  /** For a day of a collection, whose module need not export a puzzle. */
  readonly member?: Day & { readonly adapter: string | undefined };
}

/** What loading needs to know of the project. */
export interface Surroundings {
  /** The folder of each package, by name, for those that are not linked yet. */
  readonly packages: Readonly<Record<string, string>>;
  readonly cacheDir: string;
  /** Whether the runner wants to hear which files were used. */
  readonly isWatched: boolean;
}

export type Request<Name extends keyof Tasks = keyof Tasks> = {
  [Task in Name]: {
    readonly task: Task;
    readonly code: Code;
    /** The day is known to need Node, so no sealed realm is tried. */
    readonly needsNode?: boolean;
    /** Waits for an inspector client before any of the day's code runs. */
    readonly inspect?: boolean;
    /** With the first request to a process. */
    readonly surroundings?: Surroundings;
  } & Tasks[Task]["request"];
}[Name];

/** What a load depended on. */
export interface Usage {
  /** The text of each file as it was read. */
  readonly files: Record<string, string>;
  /** Each import: its importer, its specifier, whether it was a `require`, and the file that it led to. */
  readonly imports: [importer: string, specifier: string, isRequire: boolean, file: string | null][];
}

/** A process whose inspector waits for a client. */
export interface Listening {
  readonly url: string;
  /** The script that the day starts in, unless a `debugger` statement will stop it anyway. */
  readonly entry: string | undefined;
}

export type Reply =
  | { readonly type: "ready" }
  /** The clock starts again, since loading is over or another repetition begins. */
  | { readonly type: "started" }
  | { readonly type: "progress"; readonly fraction: number }
  | { readonly type: "frame"; readonly changes: FrameChanges }
  | { readonly type: "used"; readonly usage: Usage }
  | ({ readonly type: "listening" } & Listening)
  /** A script's source map, for a profile. */
  | { readonly type: "map"; readonly url: string; readonly map: string }
  /** The day reached out of its sealed realm, and has to start again in a process of its own. */
  | { readonly type: "needs node" }
  /** What the process can do next: anything, only the part that follows this description, or nothing. */
  | { readonly type: "finished"; readonly outcome: Outcome<unknown>; readonly next: "any" | "same day" | "none" };
