// CommonJS, JSON and add-ons are left to Node's own `require`, which only has to learn of TypeScript and the workspace.
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { sep } from "node:path";
import { decodeText } from "@gridmas/core/host";
import { isInstalled } from "../../model/paths.ts";
import { RUNNER_DIR, runnerRequire } from "../../project/home.ts";
import { CORE_ENTRIES } from "./core.ts";
import { isTypeScript } from "./resolver.ts";
import { Sources } from "./sources.ts";
import Module from "node:module";

interface Internals {
  _resolveFilename: (request: string, parent?: NodeJS.Module, ...rest: unknown[]) => string;
  _load: (request: string, parent?: NodeJS.Module, ...rest: unknown[]) => unknown;
  _extensions: Record<
    string,
    (module: NodeJS.Module & { _compile(code: string, file: string): void }, file: string) => void
  >;
}

export const requireFile = (file: string): unknown => createRequire(file)(file);

/** What `import` makes of `module.exports`. */
export const namespaceOf = (exports: unknown): Record<string, unknown> => ({
  ...(typeof exports === "string" ? {} : (exports as object)),
  default: exports,
});

export function extendRequire(sources: Sources, coreExports: (specifier: string, file: string) => unknown): void {
  const internals = Module as unknown as Internals;
  const { _resolveFilename: resolveFilename, _load: load, _extensions: extensions } = internals;
  const find = (request: string, parent?: NodeJS.Module): string | undefined => {
    const importer = parent?.filename;
    const isNodes = !importer || isBuiltin(request) || importer.startsWith(RUNNER_DIR + sep);
    return isNodes || (isInstalled(importer) && !CORE_ENTRIES.has(request))
      ? undefined
      : sources.resolve(importer, request, true);
  };
  internals._resolveFilename = (request, parent, ...rest) =>
    find(request, parent) ?? resolveFilename.call(Module, request, parent, ...rest);
  internals._load = (request, parent, ...rest) => {
    const file = find(request, parent);
    const core = file && coreExports(request, file);
    // Read here too, so that a watcher knows of it.
    if (file && !core && !isInstalled(file)) sources.source(file);
    return core ?? load.call(Module, request, parent, ...rest);
  };
  for (const extension of [".ts", ".cts", ".mts", ".tsx"])
    extensions[extension] = (module, file) => module._compile(sources.asCommonJs(file), file);
  extensions[".txt"] = (module, file) => (module.exports = decodeText(readFileSync(file)));
}

/** The names that Node would find in a CommonJS file, without running it. */
export function exportNamesOf(file: string, sources: Sources): string[] {
  const { parse } = runnerRequire()("cjs-module-lexer") as typeof import("cjs-module-lexer");
  const names: string[] = [];
  const files = new Set([file]);
  for (const one of files) {
    const { isModule, code } = sources.source(one);
    if (isModule) continue;
    const { exports, reexports } = parse(isTypeScript(one) ? sources.asCommonJs(one) : code);
    names.push(...exports);
    for (const other of reexports.flatMap((specifier) => sources.resolve(one, specifier, true) ?? [])) files.add(other);
  }
  return names;
}
