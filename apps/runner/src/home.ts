import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The runner's own folder. Every chunk of the build lies directly in its dist/. */
export const RUNNER_DIR: string = fileURLToPath(new URL("..", import.meta.url));

export const VERSION: string = (
  JSON.parse(readFileSync(join(RUNNER_DIR, "package.json"), "utf8")) as { version: string }
).version;
