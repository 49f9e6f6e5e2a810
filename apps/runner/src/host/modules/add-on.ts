import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runnerRequire } from "../../project/home.ts";

/**
 * The `require` of a library that is bundled without its native add-on; build.js puts this in. The library is found by
 * its folder, since an export map would make Node load its whole resolver for ES modules.
 */
export function requireOf(library: string): NodeJS.Require {
  const folders = runnerRequire().resolve.paths(library)!;
  const main = folders.map((dir) => join(dir, library, "index.js")).find(existsSync);
  if (main === undefined) throw new Error(`${library} is not installed beside Gridmas`);
  return createRequire(realpathSync.native(main));
}
