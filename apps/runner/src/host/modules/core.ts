// Core has a hundred files, and each part gets a new copy of it. So it is built into one script, which a process compiles
// once and runs for each part. That build is all that is ever cached.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Script as Compiled } from "node:vm";
import { sha256 } from "../../model/values.ts";
import { VERSION } from "../../project/home.ts";
import type { Usage } from "../protocol.ts";
import { type Script, esbuild, refusalOf } from "./transpile.ts";

/** Core's entries, by specifier, with their files below its src/. */
export const CORE_ENTRIES: ReadonlyMap<string, string> = new Map([
  ["@gridmas/core", "index.ts"],
  ["@gridmas/core/geometry", join("geometry", "index.ts")],
  ["@gridmas/core/host", "host.ts"],
]);

/** Gives an entry's exports. An entry is evaluated when it is first asked for. */
export type CoreCopy = Record<string, () => Record<string, unknown>>;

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
  banner: { js: "(function (module, TextEncoder) { 'use strict';" },
  footer: { js: "return module.exports; })" },
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } },
  logLevel: "silent",
} as const;

export function buildCore(dir: string, cacheDir: string): CoreBuild {
  const sources = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((name) =>
    /(?<!\.test)\.ts$/.test(name),
  );
  const hashes = (): Usage["files"] =>
    Object.fromEntries(sources.map((name) => [join(dir, name), sha256(readFileSync(join(dir, name)))]));
  const files = hashes();
  const getters = Array.from(
    CORE_ENTRIES,
    ([name, file]) => `"${name}": () => require(${JSON.stringify(`./${file}`)})`,
  );
  const stdin = { contents: `module.exports = { ${getters.join()} };`, resolveDir: dir };
  const url = pathToFileURL(join(dir, "core.js")).href;

  // One hash covers what went in and what came out, so a stale entry and a damaged one are both misses.
  const recipe = JSON.stringify([VERSION, SETTINGS, stdin, files]);
  const entry = join(cacheDir, sha256(dir));
  const [seal, map = "", ...lines] = (quietly(() => readFileSync(entry, "utf8")) ?? "").split("\n");
  const code = lines.join("\n");
  if (seal === sha256(recipe + map + code)) return { url, files, code, map };

  const [builtMap, built] = bundle(stdin);
  if (JSON.stringify(hashes()) === JSON.stringify(files)) {
    quietly(() => {
      mkdirSync(cacheDir, { recursive: true });
      writeFileSync(entry, [sha256(recipe + builtMap + built), builtMap, built].join("\n"));
    });
  }
  return { url, files, code: built, map: builtMap };
}

function bundle(stdin: { contents: string; resolveDir: string }): [map: string, code: string] {
  try {
    const [map, code] = esbuild().buildSync({ ...SETTINGS, stdin, absWorkingDir: stdin.resolveDir }).outputFiles;
    const { sources, ...rest } = JSON.parse(map!.text) as { sources: string[] };
    const urls = sources.map((source) => pathToFileURL(resolve(stdin.resolveDir, source)).href);
    return [JSON.stringify({ ...rest, sources: urls }), code!.text];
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
