// A plugin and the workspace code that it imports become one module. Installed packages stay where they are.
import { isBuiltin } from "node:module";
import { dirname, extname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildFailure, type Loader, type Plugin, type ResolveResult, build, transform } from "esbuild";
import type { Discovery } from "../discover/discover.ts";
import { isInstalled } from "../files.ts";
import { RUNNER_DIR } from "../home.ts";
import type { Failure } from "../isolate/protocol.ts";
import { SOURCE_CONDITION, isTypeScript } from "./entry.ts";
import type { Snapshot } from "./snapshot.ts";

type Bundle = { files: string[] } & ({ code: Uint8Array } | { failure: Failure });

export async function bundle(entry: string, outDir: string, discovery: Discovery, snapshot: Snapshot): Promise<Bundle> {
  const files = new Set<string>();
  const { root } = discovery.project;
  try {
    const { outputFiles } = await build({
      entryPoints: [entry],
      outfile: join(outDir, "plugin.mjs"),
      absWorkingDir: root,
      write: false,
      bundle: true,
      format: "esm",
      platform: "node",
      target: `node${process.versions.node}`,
      conditions: [SOURCE_CONDITION],
      sourcemap: "inline",
      sourcesContent: false,
      logLevel: "silent",
      banner: { js: `const require = process.getBuiltinModule("module").createRequire(${JSON.stringify(entry)});` },
      plugins: [resolvePackages(discovery), loadFromSnapshot(snapshot, files)],
    });
    return { files: [...files], code: outputFiles[0]!.contents };
  } catch (error) {
    const first = (error as Partial<BuildFailure>).errors?.[0];
    if (!first) throw error;
    const at = first.location;
    const place = at && {
      file: resolve(root, at.file),
      line: at.line,
      column: Buffer.from(at.lineText).toString("utf8", 0, at.column).length + 1,
      lineText: at.lineText,
    };
    return { files: [...files], failure: { kind: "load", message: first.text, ...place } };
  }
}

function resolvePackages({ packages }: Discovery): Plugin {
  /** Where a package that is not linked yet can be found: a workspace package names itself, and the runner has core. */
  const homeOf = (specifier: string): string | undefined => {
    const isFrom = (name: string): boolean => specifier === name || specifier.startsWith(`${name}/`);
    return packages.find(({ name }) => isFrom(name))?.dir ?? (isFrom("@gridmas/core") ? RUNNER_DIR : undefined);
  };
  return {
    name: "resolve-packages",
    setup(builder) {
      builder.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === "nested" || isBuiltin(path) || isAbsolute(path)) return undefined;
        const from = (dir: string): Promise<ResolveResult> =>
          builder.resolve(path, { kind, resolveDir: dir, pluginData: "nested" });
        let found = await from(resolveDir);
        const home = found.errors.length > 0 ? homeOf(path) : undefined;
        if (home !== undefined) found = await from(home);
        if (found.errors.length > 0 || found.external) return undefined;
        const isScript = /\.(node|[cm]?js)$/.test(found.path);
        if (!isInstalled(found.path) || !isScript) return { path: found.path, sideEffects: found.sideEffects };
        return { path: kind.startsWith("require") ? found.path : pathToFileURL(found.path).href, external: true };
      });
    },
  };
}

function loadFromSnapshot(snapshot: Snapshot, files: Set<string>): Plugin {
  return {
    name: "load-from-snapshot",
    setup(builder) {
      builder.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
        files.add(path);
        const contents = snapshot.content(path);
        if (!contents) return undefined;
        const isCode = isTypeScript(path) || /\.[cm]?jsx?$/.test(path);
        const asksWhereItIs =
          isCode && ["import.meta", "__dirname", "__filename"].some((name) => contents.includes(name));
        return asksWhereItIs ? withOwnLocation(contents, path) : { contents, loader: "default" };
      });
    },
  };
}

/** In a bundle, a module would otherwise look for its example files beside the bundle. */
async function withOwnLocation(
  source: Buffer,
  path: string,
): Promise<{ contents: string; loader: Loader } | Pick<BuildFailure, "errors">> {
  const [file, dir] = [JSON.stringify(path), JSON.stringify(dirname(path))];
  const define = {
    "import.meta.url": JSON.stringify(pathToFileURL(path).href),
    "import.meta.filename": file,
    "import.meta.dirname": dir,
    __filename: file,
    __dirname: dir,
  };
  const loader = extname(path).replace(/^\.[cm]?/, "") as Loader;
  try {
    const { code } = await transform(source, { loader, define, sourcefile: path, sourcemap: "inline" });
    return { contents: code, loader: "js" };
  } catch (error) {
    return { errors: (error as BuildFailure).errors };
  }
}
