import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "node:worker_threads";
import { isInstalled } from "../../model/paths.ts";
import { RUNNER_DIR } from "../../project/home.ts";
import type { Surroundings } from "../protocol.ts";
import { isTypeScript } from "./resolver.ts";

const THREAD = "GRIDMAS_THREAD";
let isExtended = false;

/** Lets `new Worker` start from TypeScript: the thread starts in this program, which loads the file as it does a day. */
export function extendWorker(surroundings: Surroundings): void {
  if (isExtended) return;
  isExtended = true;
  const threads = process.getBuiltinModule("worker_threads");
  const value = class Worker extends threads.Worker {
    constructor(start: string | URL, options: WorkerOptions = {}) {
      const file = start instanceof URL && start.protocol === "file:" ? fileURLToPath(start) : String(start);
      const isOurs = !options.eval && /\.[cm]?[jt]s$/.test(file) && (isTypeScript(file) || !isInstalled(file));
      // A thread takes a copy of this as it is made.
      threads.setEnvironmentData(THREAD, { file: resolve(file), surroundings });
      super(isOurs ? join(RUNNER_DIR, "dist", "thread.cjs") : start, options);
    }
  };
  Object.defineProperty(threads, "Worker", { value });
}

export const threadStart = (): { file: string; surroundings: Surroundings } =>
  process.getBuiltinModule("worker_threads").getEnvironmentData(THREAD) as ReturnType<typeof threadStart>;
