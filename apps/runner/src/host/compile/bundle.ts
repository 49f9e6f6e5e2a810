import { isBuiltin } from "node:module";
import { dirname, extname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type BuildFailure,
  type Loader,
  type OnResolveResult,
  type OutputFile,
  type Plugin,
  type ResolveResult,
  build,
  transform,
} from "esbuild";
import type { Failure, Outcome } from "../../model/failure.ts";
import { isInstalled } from "../../model/paths.ts";
import type { Discovery } from "../../project/discover.ts";
import { RUNNER_DIR } from "../../project/home.ts";
import type { Recipe } from "./cache.ts";
import { SOURCE_CONDITION, isTypeScript } from "./entry.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Job {
  /** Source files, by the name of the module that each becomes. */
  readonly entries: Record<string, string>;
  readonly outDir: string;
  readonly discovery: Discovery;
  readonly snapshot: Snapshot;
  /** Gives the folder of core's own build, from the folder of its source. */
  readonly buildCore: (sourceDir: string) => Promise<Outcome<string>>;
}

type Bundle = Recipe & ({ outputs: OutputFile[] } | { failure: Failure });

export async function bundle(job: Job): Promise<Bundle> {
  const files = new Set<string>();
  const cores = new Map<string, Outcome<string>>();
  const { root } = job.discovery.project;
  const recipe = (): Recipe => ({ files: [...files].toSorted(), cores: [...cores.keys()].toSorted() });
  const { plugin } = job.entries;
  try {
    const { outputFiles } = await build({
      entryPoints: job.entries,
      outdir: job.outDir,
      outExtension: { ".js": ".mjs" },
      absWorkingDir: root,
      write: false,
      bundle: true,
      splitting: plugin === undefined,
      format: "esm",
      platform: "node",
      target: `node${process.versions.node}`,
      conditions: [SOURCE_CONDITION],
      sourcemap: "external",
      sourcesContent: false,
      minifyWhitespace: true,
      logLevel: "silent",
      // For the CommonJS files among a plugin's sources.
      banner: {
        js: plugin
          ? `const require = process.getBuiltinModule("module").createRequire(${JSON.stringify(plugin)});`
          : "",
      },
      plugins: [resolvePackages(job, cores), loadFromSnapshot(job.snapshot, files)],
    });
    const brokenCore = [...cores.values()].find((core) => "failure" in core);
    return { ...recipe(), ...(brokenCore ?? { outputs: outputFiles }) };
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
    return { ...recipe(), failure: { kind: "load", message: first.text, ...place } };
  }
}

/** Installed packages stay where they are, and core is taken from its own build. */
function resolvePackages({ discovery, buildCore }: Job, cores: Map<string, Outcome<string>>): Plugin {
  /** Where a package that is not linked yet can be found: a workspace package names itself, and the runner has core. */
  const homeOf = (specifier: string): string | undefined => {
    const isFrom = (name: string): boolean => specifier === name || specifier.startsWith(`${name}/`);
    return (
      discovery.packages.find(({ name }) => isFrom(name))?.dir ?? (isFrom("@gridmas/core") ? RUNNER_DIR : undefined)
    );
  };
  const builtCore = async (name: "core" | "geometry", entry: string): Promise<string> => {
    const sourceDir = name === "core" ? dirname(entry) : dirname(dirname(entry));
    const built = await buildCore(sourceDir);
    cores.set(sourceDir, built);
    return join("value" in built ? built.value : sourceDir, `${name}.mjs`);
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

        const external = (file: string): OnResolveResult => ({
          path: kind.startsWith("require") ? file : pathToFileURL(file).href,
          external: true,
        });
        const coreEntry = /^@gridmas\/(?:(core)|core\/(geometry))$/.exec(path)?.slice(1).find(Boolean);
        if (coreEntry && isTypeScript(found.path))
          return external(await builtCore(coreEntry as "core" | "geometry", found.path));
        const isInstalledScript = isInstalled(found.path) && /\.(node|[cm]?js)$/.test(found.path);
        return isInstalledScript ? external(found.path) : { path: found.path, sideEffects: found.sideEffects };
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
