// Bundled, because loading modules one by one would be most of the start-up time. Each command is a chunk of its own.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { main: "src/main.ts", worker: "src/worker/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  conditions: ["gridmas-source"],
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@gridmas/")),
});
