// Start-up is most of the time that a run takes. So each process has a small entry, which loads one CommonJS file, far
// faster than many ES modules. A command's code and its libraries are still evaluated only when the command is run.

import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { build } from "esbuild";
import { buildCore } from "./build-core.js";

/** The libraries that every run needs go into those files too. The others stay dependencies. */
const BUILT_IN =
  /^(@gridmas\/|(@commander-js\/extra-typings|commander|js-yaml|picomatch|ansis|string-argv|string-width|wrap-ansi|tinyglobby|resolve\.exports|oxc-(resolver|transform))$)/;

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const shared = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20.19",
  conditions: ["gridmas-source"],
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@gridmas/")),
};

const builtIn = {
  name: "built-in",
  setup(builder) {
    // These load a native add-on from beside themselves, so they are told where they were.
    builder.onLoad({ filter: /oxc-\w+.index\.js$/ }, ({ path }) => {
      const [helper, name] = [resolve("src/host/modules/add-on.ts"), basename(dirname(path))].map((text) =>
        JSON.stringify(text),
      );
      const code = readFileSync(path, "utf8")
        .replace(/^const require = .*/m, "")
        .replaceAll(/\brequire(?=[(.])/g, "requireBeside");
      return { contents: `const requireBeside = require(${helper}).requireOf(${name});\n${code}` };
    });
    // This one's ES build hides an import from the bundler.
    builder.onResolve({ filter: /^tinyglobby$/ }, ({ path, importer }) => ({
      path: createRequire(importer).resolve(path),
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...shared,
  entryPoints: {
    main: "src/main.ts",
    program: "src/cli/program.ts",
    worker: "src/host/worker/main.ts",
    serve: "src/host/worker/serve.ts",
    thread: "src/host/node/thread.ts",
    register: "src/host/node/register.ts",
    hooks: "src/host/node/hooks-thread.ts",
    "why-rewrite": "src/host/why/rewrite.ts",
    "why-probe": "src/host/why/probe.ts",
  },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  external: shared.external.filter((name) => !BUILT_IN.test(name)),
  define: { "import.meta.dirname": "__dirname" },
  plugins: [builtIn],
  logOverride: { "require-resolve-not-external": "silent" },
  minifyWhitespace: true,
  // Node prints the line where an uncaught error was thrown.
  lineLimit: 200,
  metafile: true,
});
await build({
  ...shared,
  entryPoints: { index: "src/index.ts", aocrunner: "src/host/worker/aocrunner-stand-in.ts" },
  format: "esm",
  splitting: true,
  outExtension: { ".js": ".mjs" },
});
await buildCore();
copyFileSync(new URL(import.meta.resolve("@gridmas/viewer")), "dist/viewer.html");

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licences = [...libraries].flatMap((dir) =>
  readdirSync(dir)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${dir.split("node_modules/").at(-1)}\n\n${readFileSync(`${dir}/${name}`, "utf8")}`),
);
writeFileSync("dist/licences.txt", licences.join("\n\n"));
