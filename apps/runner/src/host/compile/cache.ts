import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";

/** An outdated build is kept this long, since another run may still be using it. */
const KEEP_MS = 3_600_000;

/** What the last build of something was made from. */
export interface Recipe {
  readonly files: readonly string[];
  /** The folders of the copies of core that it imports. */
  readonly cores: readonly string[];
}

/** The builds of one thing: a folder for each, named by a digest of all that went into it. */
export class Shelf {
  readonly dir: string;

  constructor(dir: string) {
    this.dir = dir;
  }

  lastRecipe(): Recipe | undefined {
    try {
      const { files, cores } = JSON.parse(readFileSync(join(this.dir, "recipe.json"), "utf8")) as Recipe;
      return { files: files.map(String), cores: cores.map(String) };
    } catch {
      return undefined;
    }
  }

  has(digest: string): boolean {
    return existsSync(join(this.dir, digest));
  }

  /** A build appears whole or not at all. */
  put(digest: string, recipe: Recipe, outputs: readonly { path: string; contents: Uint8Array }[]): void {
    mkdirSync(this.dir, { recursive: true });
    this.prune(digest);
    const draft = mkdtempSync(join(this.dir, "draft-"));
    try {
      for (const { path, contents } of outputs) writeFileSync(join(draft, basename(path)), contents);
      renameSync(draft, join(this.dir, digest));
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      if (!this.has(digest)) throw error;
    }
    writeFileSync(join(this.dir, "recipe.json"), JSON.stringify(recipe));
  }

  private prune(except: string): void {
    for (const name of readdirSync(this.dir).filter((other) => other !== except)) {
      const stats = statSync(join(this.dir, name), { throwIfNoEntry: false });
      if (stats && Date.now() - stats.mtimeMs > KEEP_MS) rmSync(join(this.dir, name), { recursive: true, force: true });
    }
  }
}
