// Each file is a module of its own, under its own URL, which the engine links and runs as it does Node's. Nothing is
// bundled, so names, `import.meta`, cycles and top-level `await` need no imitation.
import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type Module,
  type Script as Compiled,
  SourceTextModule,
  SyntheticModule,
  compileFunction,
  constants,
} from "node:vm";
import { Refusal, messageOf } from "../../model/failure.ts";
import { exportNamesOf, extendRequire, namespaceOf, requireFile } from "./commonjs.ts";
import type { CoreCopy } from "./core.ts";
import { SealedRealm, mentionsNode } from "./realm.ts";
import { type Source, Sources } from "./sources.ts";
import { extendWorker } from "./threads.ts";
import { placeIn } from "./transpile.ts";

/** A day needs more than a sealed realm has. None of its code has run. */
export class NeedsNode extends Error {}

type Exports = Record<string, unknown>;

/** Loads modules into a sealed realm, or without one into this process. */
export class Loader {
  readonly sources: Sources;
  private readonly realm: SealedRealm | undefined;
  private readonly modules = new Map<string, Module>();
  /** Node 20 lets a linked synthetic module be collected, and then crashes when the engine runs it. */
  private readonly synthetics: Module[] = [];
  private readonly cores = new Map<Compiled, CoreCopy>();
  /** By file, the types that another file exports again as if they were values. */
  private readonly types = new Map<string, string[]>();
  private linking: Promise<unknown> = Promise.resolve();
  /** Hears of an import that came late. */
  onImport = (): void => {};

  constructor(sources: Sources, realm?: SealedRealm) {
    this.sources = sources;
    this.realm = realm;
    if (!realm) extendRequire(sources, (specifier, file) => this.coreExports(specifier, file));
  }

  /** Finds and compiles a file and all that it imports. Gives a function that runs them, and gives the exports. */
  async prepare(file: string): Promise<() => Promise<{ exports: Exports }>> {
    if (!this.sources.source(file).isModule) {
      if (this.realm) throw new NeedsNode();
      return async () => ({ exports: namespaceOf(requireFile(file)) });
    }
    const module = await this.linked(() => this.fileModule(file, ""));
    return async () => {
      await module.evaluate();
      return { exports: module.namespace as Exports };
    };
  }

  /** One graph at a time, since two may share modules. A graph that fails is forgotten. */
  private linked(make: () => Module): Promise<Module> {
    const attempt = async (): Promise<Module> => {
      const known = new Set(this.modules.keys());
      try {
        const module = make();
        if (module.status === "unlinked")
          await module.link((specifier, { identifier }) => this.imported(specifier, identifier));
        return module;
      } catch (error) {
        for (const url of this.modules.keys()) if (!known.has(url)) this.modules.delete(url);
        if (this.learnType(error)) return attempt();
        throw error;
      }
    };
    const module = this.linking.then(attempt);
    this.linking = module.catch(() => {});
    return module;
  }

  /** In `export { Shape } from "./shape.ts"`, only the other file tells that Shape is a type. */
  private learnType(error: unknown): boolean {
    const name = /does not provide an export named '(\w+)'/.exec(messageOf(error))?.[1];
    if (name === undefined) return false;
    const files = this.sources.declaring(name).filter((file) => !this.types.get(file)?.includes(name));
    for (const file of files) this.types.set(file, [...(this.types.get(file) ?? []), name]);
    return files.length > 0;
  }

  private imported(specifier: string, importerUrl: string): Module {
    if (isBuiltin(specifier)) return this.builtinModule(specifier, importerUrl);
    const importer = fileURLToPath(importerUrl);
    const file = this.sources.resolve(importer, specifier);
    if (file === undefined) throw notFound(specifier, this.sources.source(importer));
    if (this.sources.core(specifier, file)) {
      const names = onlyNamesImported(this.sources.source(importer), specifier);
      const make = (): Module => this.synthetic(specifier, this.coreExports(specifier, file, names)!);
      return names ? make() : this.once(`${specifier} ${file}`, make);
    }
    if (this.sources.source(file).isModule) return this.fileModule(file, /^[./].*?([?#].*)/.exec(specifier)?.[1] ?? "");
    if (this.realm) throw new NeedsNode();
    const names = [
      ...exportNamesOf(file, this.sources),
      ...namesImported(this.sources.source(importer).code, specifier),
    ];
    return this.lazy(pathToFileURL(file).href, [...new Set(["default", ...names])], () =>
      namespaceOf(requireFile(file)),
    );
  }

  private fileModule(file: string, query: string): Module {
    const url = pathToFileURL(file).href + query;
    return this.once(url, () => {
      const { realm, sources } = this;
      const source = sources.source(file);
      if (realm && mentionsNode(source.code)) throw new NeedsNode();
      const types = (this.types.get(file) ?? []).map((name) => `\nlet $${name}; export { $${name} as ${name} };`);
      return new SourceTextModule(sources.runnable(url, { ...source, code: source.code + types.join("") }), {
        identifier: url,
        context: realm?.world,
        initializeImportMeta: (meta) => {
          const resolve = realm?.tripwire() ?? ((specifier: string) => this.urlOf(specifier, file));
          Object.assign(meta, { dirname: dirname(file), filename: file, resolve, url });
          Object.defineProperty(meta, "require", { value: realm?.tripwire() ?? createRequire(file) });
        },
        importModuleDynamically: (specifier) =>
          realm ? (realm.tripwire()() as never) : this.importLate(specifier, url),
      });
    });
  }

  private async importLate(specifier: string, importerUrl: string): Promise<Module> {
    const byNode = { importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
    if (specifier.startsWith("data:"))
      return compileFunction("return import(url)", ["url"], byNode)(specifier) as Module;
    const module = await this.linked(() => this.imported(specifier, importerUrl)).finally(() => this.onImport());
    await module.evaluate();
    return module;
  }

  /** `import.meta.resolve`, to which a path need not exist. */
  private urlOf(specifier: string, importer: string): string {
    if (isBuiltin(specifier)) return specifier.replace(/^(node:)?/, "node:");
    if (/^\.*\/|^\w+:/.test(specifier)) return new URL(specifier, pathToFileURL(importer)).href;
    const file = this.sources.resolve(importer, specifier);
    if (file === undefined) throw notFound(specifier, this.sources.source(importer));
    return pathToFileURL(file).href;
  }

  /** In a sealed realm, a day may import functions of Node's for as long as it does not use them. */
  private builtinModule(specifier: string, importerUrl: string): Module {
    const { realm, sources } = this;
    const exports = process.getBuiltinModule(specifier) as Exports;
    if (!realm) {
      if (specifier.endsWith("worker_threads")) extendWorker(sources.surroundings);
      return this.once(specifier, () => this.synthetic(specifier, namespaceOf(exports)));
    }
    const names = onlyNamesImported(sources.source(fileURLToPath(importerUrl)), specifier);
    if (!names?.every((name) => typeof exports[name] === "function")) throw new NeedsNode();
    return this.synthetic(specifier, Object.fromEntries(names.map((name) => [name, realm.tripwire()])));
  }

  private coreExports(specifier: string, file: string, wanted?: readonly string[]): Exports | undefined {
    const script = this.sources.core(specifier, file);
    if (script && !this.cores.has(script)) {
      const make: unknown = this.realm ? script.runInContext(this.realm.world) : script.runInThisContext();
      // Core keeps its encoder to itself, so it may have this process's.
      this.cores.set(script, (make as (module: object, encoder: unknown) => CoreCopy)({}, TextEncoder));
    }
    if (!script) return undefined;
    const getters = this.cores.get(script)![specifier]!;
    const names = wanted?.filter((name) => Object.hasOwn(getters, name)) ?? Object.keys(getters);
    return Object.fromEntries(names.map((name) => [name, getters[name]!()]));
  }

  private synthetic(identifier: string, exports: Exports): Module {
    return this.lazy(identifier, Object.keys(exports), () => exports);
  }

  private lazy(identifier: string, names: string[], load: () => Exports): Module {
    const evaluate = (): void => {
      const exports = load();
      for (const name of names) module.setExport(name, exports[name]);
    };
    const module = new SyntheticModule(names, evaluate, { identifier, context: this.realm?.world });
    this.synthetics.push(module);
    return module;
  }

  private once(key: string, make: () => Module): Module {
    if (!this.modules.has(key)) this.modules.set(key, make());
    return this.modules.get(key)!;
  }
}

/** The names in braces that code imports from a specifier. */
function namesImported(code: string, specifier: string): string[] {
  const statements = [...code.matchAll(/\b(?:import|export)[\s\w$,]*\{([^{}]*)\}\s*from\s*["']([^"']+)["']/g)];
  const lists = statements.filter(([, , from]) => from === specifier).map(([, list]) => list!);
  return lists.join().match(/(?<=(^|,)\s*)[\w$]+/g) ?? [];
}

/** The same, if one plain statement is the only place that names the specifier, so that no other export can be seen. */
function onlyNamesImported({ code }: Source, specifier: string): string[] | undefined {
  const [before = "", ...after] = code.split(`"${specifier}"`);
  const isPlain =
    after.length === 1 &&
    /(^|\n)import \{[\w$\s,]*\} from $/.test(before) &&
    !/\bimport\s*\(|'(node:|@gridmas)/.test(code);
  return isPlain ? namesImported(code, specifier) : undefined;
}

function notFound(specifier: string, { file, text }: Source): Error {
  const offset = Math.max(text.indexOf(`"${specifier}"`), text.indexOf(`'${specifier}'`));
  const error = new Refusal(
    "load",
    `cannot find "${specifier}"`,
    offset === -1 ? { file } : placeIn(file, text, offset),
  );
  return Object.assign(error, { code: "ERR_MODULE_NOT_FOUND" });
}
