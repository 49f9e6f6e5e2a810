import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Discovery } from "../discover/discover.ts";
import type { Plugin } from "../discover/manifest.ts";
import { ancestors, isInstalled, writeAtomically } from "../files.ts";
import { RUNNER_DIR, VERSION } from "../home.ts";
import type { Outcome } from "../isolate/protocol.ts";
import { messageOf } from "../usage.ts";
import { entryOf, isTypeScript } from "./entry.ts";
import { Snapshot, sha256 } from "./snapshot.ts";

const LOCKFILES = ["pnpm-lock.yaml", "package-lock.json", "yarn.lock"];
/** An outdated bundle is kept this long, since another run may still be using it. */
const KEEP_MS = 3_600_000;

/** Turns plugins into modules that Node can import. It sees the files as they were when it first read them. */
export class Compiler {
  /** Every file that went into the modules so far. */
  readonly sources: Set<string> = new Set();
  private readonly discovery: Discovery;
  private readonly snapshot = new Snapshot();
  private readonly modules = new Map<Plugin, Promise<Outcome<string>>>();
  private readonly cacheDir: string;

  constructor(discovery: Discovery) {
    this.discovery = discovery;
    const installed = join(discovery.project.root, "node_modules");
    this.cacheDir = join(existsSync(installed) ? installed : homedir(), ".cache", "gridmas");
  }

  /** The URL to import a plugin from. */
  moduleOf(plugin: Plugin): Promise<Outcome<string>> {
    if (!this.modules.has(plugin)) {
      this.modules.set(
        plugin,
        this.compile(plugin).catch((error) => ({ failure: { kind: "load", message: messageOf(error) } })),
      );
    }
    return this.modules.get(plugin)!;
  }

  /** Whether any of the sources has changed since it was read. */
  isOutdated(): boolean {
    return new Snapshot().digest([...this.sources]) !== this.snapshot.digest([...this.sources]);
  }

  private async compile(plugin: Plugin): Promise<Outcome<string>> {
    const entry = entryOf(plugin);
    if (isInstalled(entry) && !isTypeScript(entry)) return { value: pathToFileURL(entry).href };

    const dir = join(this.cacheDir, sha256([VERSION, RUNNER_DIR, entry].join("\n")).slice(0, 24));
    const listFile = join(dir, "sources.json");
    const bundleOf = (files: readonly string[]): string => join(dir, `${this.snapshot.digest(files)}.mjs`);
    let files = readList(listFile);

    if (!files || !existsSync(bundleOf(files))) {
      const { bundle } = await import("./bundle.ts");
      const result = await bundle(entry, dir, this.discovery, this.snapshot);
      for (const file of result.files) this.sources.add(file);
      if ("failure" in result) return { failure: result.failure };
      files = [...result.files, ...this.settingsFor(result.files)];
      mkdirSync(dir, { recursive: true });
      prune(dir);
      writeAtomically(bundleOf(files), result.code, { durable: false });
      writeAtomically(listFile, JSON.stringify(files), { durable: false });
    }
    for (const file of files) this.sources.add(file);
    return { value: pathToFileURL(bundleOf(files)).href };
  }

  /** The files that decide how imports resolve and how source compiles. */
  private settingsFor(files: readonly string[]): string[] {
    const { root } = this.discovery.project;
    const folders = new Set([...new Set(files.map((file) => dirname(file)))].flatMap(ancestors));
    const settings = [...folders].flatMap((dir) =>
      ["package.json", "tsconfig.json", "tsconfig.base.json"].map((name) => join(dir, name)),
    );
    return [...settings.filter((file) => this.snapshot.content(file)), ...LOCKFILES.map((name) => join(root, name))];
  }
}

function readList(path: string): string[] | undefined {
  try {
    return (JSON.parse(readFileSync(path, "utf8")) as unknown[]).map(String);
  } catch {
    return undefined;
  }
}

function prune(dir: string): void {
  for (const name of readdirSync(dir)) {
    const stats = statSync(join(dir, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > KEEP_MS) rmSync(join(dir, name), { force: true });
  }
}
