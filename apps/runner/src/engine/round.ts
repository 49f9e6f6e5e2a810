import { mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Compiler } from "../host/compile/compiler.ts";
import { answersFileOf, inputsFolder, isInstalled } from "../model/paths.ts";
import { storedInputs } from "../store/inputs.ts";
import type { Origin } from "../store/read.ts";
import type { Session } from "./session.ts";
import type { Watcher } from "./watcher.ts";

function stamp(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.mtimeMs].join();
}

/** What one round of watching depends on. */
export class Round {
  hasFailed = false;
  private readonly watcher: Watcher;
  private readonly changeTests: (() => boolean)[] = [];
  private compiler: Compiler | undefined;

  constructor(watcher: Watcher) {
    this.watcher = watcher;
  }

  /** Given the paths where something happened. After a failure, any source or settings file may be the cure. */
  isOutdated(paths: readonly string[]): boolean {
    if (this.hasFailed && paths.some((path) => /\.([cm]?[jt]sx?|json|yaml)$/.test(path))) return true;
    return this.compiler?.isOutdated() === true || this.changeTests.some((hasChanged) => hasChanged());
  }

  /** Watches the session's inputs, sources and example files. */
  async follow(session: Session, input: Origin | undefined): Promise<void> {
    if (input && "file" in input) this.watchFile(resolve(session.setting.cwd, input.file));
    this.watchInputs(session);
    await this.watchSources(session);
    for (const { outcome } of await session.describeAll()) {
      for (const example of "value" in outcome ? outcome.value.examples : [])
        if ("file" in example.input) this.watchFile(example.input.file);
    }
  }

  private async watchSources({ compiler, discovery, selected }: Session): Promise<void> {
    for (const { dir } of selected) this.watchFile(join(dir, "package.json"));
    const modules = await Promise.all(selected.map((plugin) => compiler.moduleOf(plugin)));
    this.compiler = compiler;
    this.hasFailed = modules.some((module) => "failure" in module);
    const { root } = discovery.project;
    const own = discovery.packages.map(({ dir }) => dir).filter((dir) => dir !== root);
    for (const file of [...compiler.sources, ...selected.map(({ dir }) => join(dir, "package.json"))]) {
      const home = own.find((dir) => file.startsWith(dir + sep));
      if (!isInstalled(file) && !root.startsWith(dirname(file) + sep))
        this.watcher.add(home ?? dirname(file), home !== undefined);
    }
    // A save during the compile was noticed before there was anything to compare it with.
    this.watcher.lookAgain();
  }

  private watchInputs({ root, selected }: Session): void {
    const days = selected.flatMap(({ day }) => day ?? []);
    for (const day of days) mkdirSync(inputsFolder(root, day), { recursive: true });
    this.watcher.add(join(root, "inputs"), true);
    this.watchValue(() =>
      days
        .flatMap((day) => storedInputs(root, day))
        .flatMap(({ file }) => [stamp(file), stamp(answersFileOf(file))])
        .join(),
    );
  }

  private watchFile(file: string): void {
    this.watcher.add(dirname(file), false);
    this.watchValue(() => stamp(file));
  }

  private watchValue(read: () => string): void {
    const before = read();
    this.changeTests.push(() => read() !== before);
  }
}
