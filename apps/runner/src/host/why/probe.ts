// Watches a day from inside its process. What it sees goes to a file at once, so that it outlives a part that hangs.
import { appendFileSync } from "node:fs";
import { Session } from "node:inspector";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { installHooks } from "../node/install.ts";
import { createChecks } from "./checks.ts";
import { Judge } from "./judge.ts";
import { CHECKS, type Coverage, type Notes, type Probe, type Sighting } from "./notes.ts";

export interface Running {
  /** The built file that has to rewrite the day as it loads. */
  readonly rewrite: string | undefined;
  readonly finish: () => void;
}

// A day may replace this.
const { stringify } = JSON;

/** Comes before any of the day is loaded. */
export function startProbe({ kind, file }: Probe): Running {
  const write = (notes: Notes[keyof Notes]): void => appendFileSync(file, `${stringify(notes)}\n`);
  return kind === "arithmetic" ? checkArithmetic(write) : measureCoverage(write);
}

/** A script under Node has this in place of the usual preload. */
export function probeScript(probe: Probe): void {
  const { rewrite, finish } = startProbe(probe);
  installHooks({ packages: {}, rewrite });
  process.on("exit", finish);
}

function checkArithmetic(write: (sightings: Sighting[]) => void): Running {
  // Every operator is now a call, and V8 would stop inlining them after a few. It should leave the Judge out, though,
  // or compiling takes longer than the part.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=10000 --max-inlined-bytecode-size=150");
  const judge = new Judge();
  judge.tally.onChange = write;
  Object.defineProperty(globalThis, CHECKS, { value: createChecks(judge) });
  return { rewrite: "./dist/why-rewrite.cjs", finish: () => write(judge.finish()) };
}

function measureCoverage(write: (scripts: Coverage[]) => void): Running {
  const session = new Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  const finish = (): void =>
    session.post("Profiler.takePreciseCoverage", (_, { result }) => {
      const files = result.filter(({ url }) => url.startsWith("file:"));
      write(
        files.map(({ url, functions }) => ({
          file: fileURLToPath(url),
          ranges: functions.flatMap(({ ranges }) => ranges),
        })),
      );
    });
  return { rewrite: undefined, finish };
}
