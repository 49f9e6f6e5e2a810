import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The runner's own folder. The build lies directly in its dist/. */
export const RUNNER_DIR: string = dirname(import.meta.dirname);

export const VERSION: string = (
  JSON.parse(readFileSync(join(RUNNER_DIR, "package.json"), "utf8")) as { version: string }
).version;
