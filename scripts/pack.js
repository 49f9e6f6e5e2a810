// Writes the tarballs of the runner and of everything under packages/ to release/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, packageManager } from "./package-manager.js";

const release = join(ROOT, "release");
rmSync(release, { recursive: true, force: true });
packageManager(["run", "build", "--output-logs=errors-only"]);
packageManager(["--filter=./packages/*", "--filter=@gridmas/runner", "pack", "--pack-destination", release], {
  stdio: ["ignore", "ignore", "inherit"],
});
console.log(`Wrote the tarballs to ${release}`);
