import { basename, dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { NapiResolveOptions, ResolveResult, ResolverFactory, TsconfigResult } from "oxc-resolver";
import { Refusal, messageOf } from "../../model/failure.ts";
import { isInstalled } from "../../model/paths.ts";
import { RUNNER_DIR } from "../../project/home.ts";
import type { Loading } from "../protocol.ts";
import { native } from "./add-on.ts";
import { SOURCE_CONDITION } from "./entry.ts";

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);

export const library = native("oxc-resolver", () => require("oxc-resolver") as typeof import("oxc-resolver"));

const SCRIPTS = [".js", ".jsx"];
const SOURCES = [".ts", ".tsx"];

/** TypeScript takes `./a.js` and `./a` for `a.ts` where there is one. Node takes the script. */
function optionsFor(prefersSource: boolean, isRequire: boolean): NapiResolveOptions {
  const inOrder = (scripts: string[], sources: string[]): string[] =>
    prefersSource ? [...sources, ...scripts] : [...scripts, ...sources];
  return {
    tsconfig: "auto",
    moduleType: true,
    conditionNames: [SOURCE_CONDITION, "node", "node-addons", "module-sync", isRequire ? "require" : "import"],
    extensions: [...inOrder(SCRIPTS, SOURCES), ".json", ".node"],
    extensionAlias: {
      ".js": inOrder([".js"], SOURCES),
      ".mjs": inOrder([".mjs"], [".mts"]),
      ".cjs": inOrder([".cjs"], [".cts"]),
    },
  };
}

/** Finds the file behind a specifier. It remembers what it saw of the disk, and stores nothing on it. */
export class Resolver {
  private readonly packages: Loading["packages"];
  private readonly first = new (library().ResolverFactory)(optionsFor(false, false));
  private readonly variants = new Map<string, ResolverFactory>();

  constructor(packages: Loading["packages"]) {
    this.packages = packages;
  }

  resolve(importer: string, specifier: string, isRequire: boolean): ResolveResult {
    const isPath = /^(\.\.?(\/|$)|\/|file:)/.test(specifier);
    const resolver = this.variant(isPath && isTypeScript(importer), isRequire);
    // To `import`, a path is a URL.
    if (isPath && !isRequire) return atPath(resolver, fileURLToPath(new URL(specifier, pathToFileURL(importer))));
    if (isPath) return atPath(resolver, resolve(dirname(importer), specifier));
    const found = resolver.resolveFileSync(importer, specifier);
    if (found.path !== undefined) return found;

    // A package that is not linked yet is found by its name, and the runner has core.
    const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier) ?? [];
    const home = Object.hasOwn(this.packages, name) ? this.packages[name] : undefined;
    const others = [
      // Without the tsconfig.json, which may extend one that is not installed.
      () => resolver.sync(dirname(importer), specifier),
      () => (home === undefined ? {} : resolver.sync(home, specifier)),
      () => (home === undefined ? {} : resolver.sync(home, `.${subpath || "/"}`)),
      () => (name === "@gridmas/core" ? resolver.sync(RUNNER_DIR, specifier) : {}),
    ];
    for (const attempt of others) {
      const other: ResolveResult = attempt();
      if (other.path !== undefined) return other;
    }
    return found;
  }

  /** A file that is named by its path, which may lack its extension or be a folder. */
  file(path: string): ResolveResult {
    return atPath(this.first, path);
  }

  /** The tsconfig.json that a file belongs to, with all that it extends. */
  configOf(file: string): TsconfigResult | undefined {
    try {
      return (!isInstalled(file) && this.first.findTsconfigSync(file)) || undefined;
    } catch (error) {
      // One that extends a package which is not installed is passed over, so that a fresh clone runs.
      if (/not found/i.test(messageOf(error))) return undefined;
      throw new Refusal("load", messageOf(error));
    }
  }

  private variant(prefersSource: boolean, isRequire: boolean): ResolverFactory {
    const key = [prefersSource, isRequire].join();
    if (!this.variants.has(key))
      this.variants.set(key, this.first.cloneWithOptions(optionsFor(prefersSource, isRequire)));
    return this.variants.get(key)!;
  }
}

/** From its own folder, since a # or a ? in a request would start a fragment or a query. */
const atPath = (resolver: ResolverFactory, path: string): ResolveResult =>
  resolver.sync(dirname(path), `./${basename(path)}`);
