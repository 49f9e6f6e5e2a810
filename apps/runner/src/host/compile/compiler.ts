// A day, with the workspace libraries that it imports, becomes one module, which is loaded afresh for each part. Core
// keeps no state, so it is built apart and loaded once: all days then share its warmed-up code.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Outcome, messageOf } from "../../model/failure.ts";
import { ancestors, isInstalled } from "../../model/paths.ts";
import type { Plugin } from "../../model/plugin.ts";
import { sha256 } from "../../model/values.ts";
import type { Discovery } from "../../project/discover.ts";
import { RUNNER_DIR, VERSION } from "../../project/home.ts";
import { type Recipe, Shelf } from "./cache.ts";
import { entryOf, isTypeScript } from "./entry.ts";
import { Snapshot } from "./snapshot.ts";

const LOCKFILES = ["pnpm-lock.yaml", "package-lock.json", "yarn.lock"];
const SETTINGS = ["package.json", "tsconfig.json", "tsconfig.base.json"];

/** Turns plugins into modules that Node can import. It sees the files as they were when it first read them. */
export class Compiler {
  /** Every file that went into the modules so far. */
  readonly sources: Set<string> = new Set();
  private readonly discovery: Discovery;
  private readonly snapshot = new Snapshot();
  private readonly builds = new Map<string, Promise<Outcome<string>>>();
  private readonly cacheDir: string;

  constructor(discovery: Discovery) {
    this.discovery = discovery;
    const installed = join(discovery.project.root, "node_modules");
    this.cacheDir = join(existsSync(installed) ? installed : homedir(), ".cache", "gridmas");
  }

  /** The URL to import a plugin from. */
  async moduleOf(plugin: Plugin): Promise<Outcome<string>> {
    try {
      const entry = entryOf(plugin);
      if (isInstalled(entry) && !isTypeScript(entry)) return { value: pathToFileURL(entry).href };
      const built = await this.build({ plugin: entry });
      return "value" in built ? { value: pathToFileURL(join(built.value, "plugin.mjs")).href } : built;
    } catch (error) {
      return { failure: { kind: "load", message: messageOf(error) } };
    }
  }

  /** Whether any of the sources has changed since it was read. */
  isOutdated(): boolean {
    return new Snapshot().digest([...this.sources]) !== this.snapshot.digest([...this.sources]);
  }

  private buildCore(sourceDir: string): Promise<Outcome<string>> {
    return this.build({ core: join(sourceDir, "index.ts"), geometry: join(sourceDir, "geometry", "index.ts") });
  }

  /** The folder that holds a module for each entry. */
  private build(entries: Record<string, string>): Promise<Outcome<string>> {
    const key = JSON.stringify([VERSION, process.version, RUNNER_DIR, entries]);
    if (!this.builds.has(key))
      this.builds.set(key, this.reuseOrBuild(entries, new Shelf(join(this.cacheDir, sha256(key).slice(0, 24)))));
    return this.builds.get(key)!;
  }

  private async reuseOrBuild(entries: Record<string, string>, shelf: Shelf): Promise<Outcome<string>> {
    let recipe = shelf.lastRecipe();
    let digest = recipe && (await this.digestOf(recipe));
    if (!recipe || !digest || !shelf.has(digest)) {
      const { bundle } = await import("./bundle.ts");
      const { discovery, snapshot } = this;
      // Source maps hold relative paths, so the output has to be as deep as the folder that it will lie in.
      const result = await bundle({
        entries,
        outDir: join(shelf.dir, "draft"),
        discovery,
        snapshot,
        buildCore: (dir) => this.buildCore(dir),
      });
      recipe = { files: [...result.files, ...this.settingsFor(result.files)], cores: result.cores };
      for (const file of recipe.files) this.sources.add(file);
      if ("failure" in result) return { failure: result.failure };
      digest = await this.digestOf(recipe);
      shelf.put(digest, recipe, result.outputs);
    }
    for (const file of recipe.files) this.sources.add(file);
    return { value: join(shelf.dir, digest) };
  }

  private async digestOf({ files, cores }: Recipe): Promise<string> {
    const builtCores = await Promise.all(cores.map((dir) => this.buildCore(dir)));
    return this.snapshot.digest(files, JSON.stringify(builtCores));
  }

  /** The files that decide how imports resolve and how source compiles. */
  private settingsFor(files: readonly string[]): string[] {
    const folders = new Set([...new Set(files.map((file) => dirname(file)))].flatMap(ancestors));
    const settings = [...folders].flatMap((dir) => SETTINGS.map((name) => join(dir, name)));
    const lockfiles = LOCKFILES.map((name) => join(this.discovery.project.root, name));
    return [...settings.filter((file) => this.snapshot.content(file)), ...lockfiles];
  }
}
