// Core has a hundred files, and each part gets a new copy of it. So it is built into one script, which a process compiles
// once and runs for each part. That build is all that is ever cached.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { Script as Compiled } from "node:vm";
import { VERSION } from "../../project/home.ts";
import type { Usage } from "../protocol.ts";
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
  readonly files: Usage["files"];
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
  const read = (): Usage["files"] => Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  const files = read();
  const url = pathToFileURL(join(dir, "core.js")).href;

  // An entry holds all that went into it, and the code twice. So a stale one and a damaged one are both misses.
  const recipeOf = (texts: object): string =>
    [VERSION, JSON.stringify([SETTINGS, paths]), String([tableOfExports, rewriteCore]), ...Object.values(texts)].join(
      "\n",
    );
  const recipe = recipeOf(files);
  const entry = join(cacheDir, `core${dir.replace(/\W+/g, "-").slice(-150)}`);
  // It is compared as bytes, since decoding all of it takes longer than reading it.
  const [used, map = "", code = "", copy] = (quietly(() => readFileSync(entry, "latin1")) ?? "").split("\0");
  const decoded = (bytes: string): string => Buffer.from(bytes, "latin1").toString();
  if (used === Buffer.from(recipe).toString("latin1") && code === copy)
    return { url, files, code: decoded(code), map: decoded(map) };

  const [builtMap, built] = bundle({ contents: tableOfExports(dir, files), resolveDir: dir });
  quietly(() => {
    mkdirSync(cacheDir, { recursive: true });
    if (recipeOf(read()) === recipe) writeFileSync(entry, [recipe, builtMap, built, built].join("\0"));
  });
  return { url, files, code: built, map: builtMap };
}

const sourcesIn = (dir: string): string[] =>
  readdirSync(dir, { withFileTypes: true }).flatMap((item) => {
    const path = dir + sep + item.name;
    return item.isDirectory() ? sourcesIn(path) : /(?<!\.test)\.ts$/.test(path) ? [path] : [];
  });

/** The source of a `CoreCopy`. An entry that only passes names on is bypassed, so that its other files need not run. */
function tableOfExports(dir: string, files: Usage["files"]): string {
  const entries = Array.from(CORE_ENTRIES, ([specifier, name]) => {
    const text = (files[join(dir, name)] ?? "").replace(/^\/\/.*|^export type \{[^}]*\} from .*/gm, "");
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

/** A cache that cannot be read or written only costs time. */
function quietly<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export const compileCore = ({ url }: CoreBuild, code: string): Compiled => new Compiled(code, { filename: url });
