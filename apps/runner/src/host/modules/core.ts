// Core has a hundred files, and each part gets a new copy of it. So it is built into one script, which a process compiles
// once and runs for each part.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSION } from "../../project/home.ts";
import { type Slot, keep, recall, stampOf } from "../cache.ts";
import { rewriteCore } from "./core-rewrite.ts";
import { type Script, esbuild, refusalOf } from "./transpile.ts";

/** Core's entries, by specifier, with their files below its src/. */
export const CORE_ENTRIES: ReadonlyMap<string, string> = new Map([
  ["@gridmas/core", "index.ts"],
  ["@gridmas/core/geometry", join("geometry", "index.ts")],
  ["@gridmas/core/host", "host.ts"],
]);

/** By entry and name, a function that gives the export. It runs only the files that this export needs. */
export type CoreCopy = Record<string, Record<string, () => unknown>>;

export interface CoreBuild extends Required<Script> {
  readonly url: string;
  /** None if the build could not be cached. */
  readonly slot: Slot | undefined;
}

const SETTINGS = {
  bundle: true,
  write: false,
  format: "cjs",
  target: "node20.19",
  outfile: "core.js",
  sourcemap: "external",
  sourcesContent: false,
  minifyWhitespace: true,
  banner: { js: "(function (module, TextEncoder) { 'use strict';" },
  footer: { js: "return module.exports; })" },
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } },
  logLevel: "silent",
} as const;

export function buildCore(dir: string, cacheDir: string): CoreBuild {
  const paths = sourcesIn(dir);
  const url = pathToFileURL(join(dir, "core.js")).href;
  const file = join(cacheDir, `core${dir.replace(/\W+/g, "-").slice(-150)}`);
  const stamp = stampOf(paths);
  const recipe = [VERSION, JSON.stringify(SETTINGS), tableOfExports, rewriteCore, stamp].join("\n");
  let slot = stamp ? { file, recipe } : undefined;
  let built = slot && recall(slot);
  if (!built) {
    built = Buffer.from(bundle({ contents: tableOfExports(dir), resolveDir: dir }).join("\0"));
    if (stampOf(paths) !== stamp) slot = undefined;
    if (slot) keep(slot, built);
  }
  const end = built.indexOf(0);
  return { url, slot, map: built.toString("utf8", 0, end), code: built.toString("utf8", end + 1) };
}

export const sourcesIn = (dir: string): string[] =>
  readdirSync(dir, { withFileTypes: true }).flatMap((item) => {
    const path = dir + sep + item.name;
    return item.isDirectory() ? sourcesIn(path) : /(?<!\.test)\.ts$/.test(path) ? [path] : [];
  });

/** The source of a `CoreCopy`. An entry that only passes names on is bypassed, so that its other files need not run. */
function tableOfExports(dir: string): string {
  const entries = Array.from(CORE_ENTRIES, ([specifier, name]) => {
    const text = readFileSync(join(dir, name), "utf8").replace(/^\/\/.*|^export type \{[^}]*\} from .*/gm, "");
    const passing = /^export \{(?![^}]* as )([\w\s,]*)\} from "(.*)";/gm;
    const required = (path: string): string => `require(${JSON.stringify(resolve(dir, path))})`;
    if (text.replace(passing, "").trim() !== "")
      return `get "${specifier}"() { return Object.fromEntries(Object.entries(${required(name)}).map(([k, v]) => [k, () => v])); }`;
    const getters = [...text.matchAll(passing)].flatMap(([, list, from]) =>
      (list!.replace(/\btype \w+/g, "").match(/\w+/g) ?? []).map(
        (own) => `${own}: () => ${required(join(dirname(name), from!))}.${own}`,
      ),
    );
    // With no prototype it is a hash table, which a new realm fills quicker than it makes a shape for each name.
    return `get "${specifier}"() { return { __proto__: null, ${getters.join()} }; }`;
  });
  return `module.exports = { ${entries.join()} };`;
}

function bundle(stdin: { contents: string; resolveDir: string }): [map: string, code: string] {
  try {
    const [map, code] = esbuild().buildSync({ ...SETTINGS, stdin, absWorkingDir: stdin.resolveDir }).outputFiles;
    const { sources, ...rest } = JSON.parse(map!.text) as { sources: string[] };
    const urls = sources.map((source) => pathToFileURL(resolve(stdin.resolveDir, source)).href);
    return [JSON.stringify({ ...rest, sources: urls }), rewriteCore(code!.text)];
  } catch (error) {
    const location = (error as { errors?: { location?: { file: string } }[] }).errors?.[0]?.location;
    throw refusalOf(error, location && resolve(stdin.resolveDir, location.file));
  }
}
