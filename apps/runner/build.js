// Start-up is most of the time that a run takes. So each process loads one CommonJS file, which Node does far faster
// than many ES modules. A command's code and its libraries are still evaluated only when the command is run.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const shared = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20.19",
  conditions: ["gridmas-source"],
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@gridmas/")),
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: { main: "src/main.ts", worker: "src/host/worker/main.ts", thread: "src/host/worker/thread.ts" },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  define: { "import.meta.dirname": "__dirname" },
});
await build({
  ...shared,
  entryPoints: ["src/index.ts"],
  format: "esm",
  splitting: true,
  outExtension: { ".js": ".mjs" },
});
copyFileSync(new URL(import.meta.resolve("@gridmas/viewer")), "dist/viewer.html");
