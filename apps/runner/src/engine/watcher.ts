import { basename } from "node:path";
import { FSWatcher } from "chokidar";
import { messageOf } from "../model/failure.ts";

/** Long enough for an editor's truncate and write, or its rename, to count as one change. */
const SETTLE_MS = 8;

/** Tells, soon after, that something may have changed below some folders. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly onChange: (paths: string[]) => void;
  private readonly onError: (message: string) => void;
  private paths: string[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(onChange: (paths: string[]) => void, onError: (message: string) => void) {
    this.onError = onError;
    this.onChange = onChange;
  }

  /** Watches a folder's own files, or with `deep` all below it. */
  add(dir: string, deep: boolean): void {
    const key = `${deep} ${dir}`;
    if (this.watchers.has(key)) return;
    const ignored = (path: string): boolean => path !== dir && /^(node_modules|\.git|\.turbo)$/.test(basename(path));
    const watcher = new FSWatcher({ ignoreInitial: true, ignored, atomic: false, depth: deep ? undefined : 0 });
    // Raw events too, since the others leave out a second change that follows closely. And once it is ready, for a
    // change that came before.
    watcher.on("all", (_, path) => this.notice(path)).on("raw", (_, path) => this.notice(path ?? ""));
    watcher
      .on("ready", () => this.lookAgain())
      .on("error", (error) => this.onError(`cannot watch ${dir}: ${messageOf(error)}`));
    this.watchers.set(key, watcher.add(dir));
  }

  /** Calls back as if something had happened. */
  lookAgain(): void {
    this.notice("");
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.watchers.values(), (watcher) => watcher.close()));
    clearTimeout(this.timer);
  }

  private notice(path: string): void {
    this.paths.push(path);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange(this.paths.splice(0));
    }, SETTLE_MS);
  }
}
