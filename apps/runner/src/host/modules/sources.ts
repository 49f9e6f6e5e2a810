import { readFileSync } from "node:fs";
import { sep } from "node:path";
import { type Script as Compiled, compileFunction } from "node:vm";
import { decodeText } from "@gridmas/core/host";
import { isInstalled } from "../../model/paths.ts";
import { compile } from "../bytecode.ts";
import type { Surroundings, Usage } from "../protocol.ts";
import { CORE_ENTRIES, buildCore, sourcesIn } from "./core.ts";
import { Resolver, isTypeScript } from "./resolver.ts";
import { inlineSourceMap, noteSourceMap } from "./stacks.ts";
import { type Script, lowered, transpile } from "./transpile.ts";

/** A file that was read, ready to run. */
export interface Source extends Script {
  readonly file: string;
  readonly text: string;
  /** Whether it is an ES module. Anything else is left to `require`. */
  readonly isModule: boolean;
}

/** A process's view of the project's code. It holds text and compiled scripts, and nothing that a day can reach. */
export class Sources {
  readonly resolver: Resolver;
  /** Whether scripts carry their source maps, for a debugger. */
  isInspected = false;
  private usage: Usage = { files: {}, imports: [] };
  readonly surroundings: Surroundings;
  private readonly read = new Map<string, Source>();
  private readonly cores = new Map<string, Compiled>();

  constructor(surroundings: Surroundings) {
    this.resolver = new Resolver(surroundings.packages);
    this.surroundings = surroundings;
  }

  /** What was looked at since the last call. */
  takeUsage(): Usage {
    const { usage } = this;
    this.usage = { files: {}, imports: [] };
    return usage;
  }

  resolve(importer: string, specifier: string, isRequire = false): string | undefined {
    const { path } = this.resolver.resolve(importer, specifier, isRequire);
    if (!isInstalled(importer)) this.usage.imports.push([importer, specifier, isRequire, path ?? null]);
    return path;
  }

  /** Core's script, if the specifier led to the source of one of its entries. */
  core(specifier: string, file: string): Compiled | undefined {
    const entry = CORE_ENTRIES.get(specifier);
    if (entry === undefined || !file.endsWith(sep + entry)) return undefined;
    const dir = file.slice(0, -entry.length - 1);
    if (!this.cores.has(dir)) {
      // A cached build reads none of core's files, and the watcher needs their text.
      if (this.surroundings.isWatched && !isInstalled(dir)) for (const path of sourcesIn(dir)) this.bytesOf(path);
      const build = buildCore(dir, this.surroundings.cacheDir);
      const slot = this.isInspected ? undefined : build.slot;
      this.cores.set(dir, compile(this.runnable(build.url, build), build.url, slot));
    }
    return this.cores.get(dir);
  }

  source(file: string): Source {
    if (!this.read.has(file)) this.read.set(file, this.prepare(file));
    return this.read.get(file)!;
  }

  /** A TypeScript file for `require`. */
  asCommonJs(file: string): string {
    return this.runnable(file, lowered(file, this.source(file).text, this.configOf(file), "cjs"));
  }

  /** The code to compile under this name, whose stack frames then point at the source. */
  runnable(name: string, { code, map }: Script): string {
    if (map === undefined) return code;
    noteSourceMap(name, map);
    return this.isInspected ? `${code}\n${inlineSourceMap(map)}` : code;
  }

  /** The files that were read, and export a type of this name. */
  declaring(type: string): string[] {
    const declaration = new RegExp(`\\bexport\\s+(declare\\s+)?(interface|type)\\s+(\\{[^}]*)?\\b${type}\\b`);
    return [...this.read.values()].filter(({ text }) => declaration.test(text)).map(({ file }) => file);
  }

  private prepare(file: string): Source {
    const bytes = this.bytesOf(file);
    if (!/\.[cm]?[jt]sx?$/.test(file)) return { file, text: "", code: "", isModule: false };
    const text = decodeText(bytes);
    const isAsItIs = isInstalled(file) && !isTypeScript(file);
    const script = (isModule: boolean): Script =>
      isAsItIs ? { code: text } : transpile(file, text, this.configOf(file), isModule);
    if (String(this.resolver.file(file).moduleType) === "module")
      return { file, text, isModule: true, ...script(true) };
    const plain = script(false);
    const isModule = !/\.c[jt]s$/.test(file) && !compilesAsCommonJs(plain.code);
    return { file, text, isModule, ...(isModule ? script(true) : plain) };
  }

  private configOf(file: string): Parameters<typeof transpile>[2] {
    const { tsconfig, tsconfigFilePaths = [] } = this.resolver.configOf(file) ?? {};
    for (const path of tsconfigFilePaths) this.bytesOf(path);
    return tsconfig?.compilerOptions ?? {};
  }

  private bytesOf(file: string): Buffer {
    const bytes = readFileSync(file);
    if (!isInstalled(file)) this.usage.files[file] = bytes.toString();
    return bytes;
  }
}

/** This is how Node tells the two apart, where no package.json does. */
function compilesAsCommonJs(code: string): boolean {
  try {
    compileFunction(code, ["exports", "require", "module", "__filename", "__dirname"]);
    return true;
  } catch {
    return false;
  }
}
