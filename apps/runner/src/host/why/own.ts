import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors, isInstalled } from "../../model/paths.ts";
import { RUNNER_DIR } from "../../project/home.ts";

/** Whether the solver wrote a file. Core and the runner may be linked, and so lie outside any node_modules. */
export function isOwn(file: string): boolean {
  const folders = ancestors(dirname(file));
  if (isInstalled(file) || folders.includes(RUNNER_DIR)) return false;
  const manifest = folders.map((dir) => join(dir, "package.json")).find((path) => existsSync(path));
  return !manifest || !/"name":\s*"@gridmas\/core"/.test(readFileSync(manifest, "utf8"));
}
