// Makes the README's animation: `gridmas show` on the recipe for sand.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./package-manager.js";

const SHELVES = `494,6 -> 501,6
503,9 -> 503,12 -> 510,12 -> 510,10
486,11 -> 486,13 -> 495,13 -> 495,11
496,18 -> 504,18
510,19 -> 516,19
480,20 -> 488,20`;

const day = mkdtempSync(join(tmpdir(), "gridmas-picture-"));
try {
  copyFileSync(join(ROOT, "packages/core/recipes/sand.ts"), join(day, "index.ts"));
  writeFileSync(join(day, "package.json"), JSON.stringify({ name: "sand", gridmas: { year: 2022, day: 14 } }));
  const show = ["show", "sand", "--plugin", day, "--input", "-", "--part", "2", "--image", "docs/scenes.gif"];
  execFileSync(process.execPath, ["apps/runner/bin/gridmas.js", ...show], {
    cwd: ROOT,
    input: SHELVES,
    stdio: ["pipe", "inherit", "inherit"],
  });
} finally {
  rmSync(day, { recursive: true });
}
