import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Resolver } from "../host/modules/resolver.ts";
import type { Usage } from "../host/protocol.ts";
import { answersFileOf, isInstalled } from "../model/paths.ts";
import { makeInputsFolder, storedInputs } from "../store/inputs.ts";
import type { Origin } from "../store/read.ts";
import { Session } from "./session.ts";
import { Watcher } from "./watcher.ts";

function stamp(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.mtimeMs].join();
}

/** What one round of watching depends on. */
export class Round {
  hasFailed = false;
  private readonly watcher: Watcher;
  private readonly changeTests: (() => boolean)[] = [];
  private session: Session | undefined;

  constructor(watcher: Watcher) {
    this.watcher = watcher;
  }

  /** Given the paths where something happened. After a failure, any source or settings file may be the cure. */
  isOutdated(paths: readonly string[]): boolean {
    if (this.hasFailed && paths.some((path) => /\.([cm]?[jt]sx?|json|yaml)$/.test(path))) return true;
    return this.changeTests.some((hasChanged) => hasChanged());
  }

  /** Watches the session's packages, inputs and example files. */
  async follow(session: Session, input: Origin | undefined): Promise<void> {
    this.session = session;
    if (input && "file" in input) this.watchFile(resolve(session.setting.cwd, input.file));
    this.watchInputs(session);
    for (const { dir } of session.selected) {
      this.watchFile(join(dir, "package.json"));
      this.watchFile(join(dir, "tsconfig.json"));
      if (dir !== session.root && !isInstalled(dir)) this.watcher.add(dir, true);
    }
    for (const { outcome } of await session.describeAll()) {
      this.hasFailed ||= "failure" in outcome;
      for (const example of "value" in outcome ? outcome.value.examples : [])
        if ("file" in example.input) this.watchFile(example.input.file);
    }
  }

  /** Watches what a day was loaded from: the files, and where each import leads. */
  used({ files, imports }: Usage): void {
    const { root, surroundings } = this.session!;
    const homes = Object.values(surroundings.packages).filter((dir) => dir !== root);
    for (const [file, text] of Object.entries(files).filter(([path]) => !isInstalled(path))) {
      const home = homes.find((dir) => file.startsWith(dir + sep));
      if (!root.startsWith(dirname(file) + sep)) this.watcher.add(home ?? dirname(file), home !== undefined);
      this.changeTests.push(() => !existsSync(file) || readFileSync(file, "utf8") !== text);
    }
    if (imports.length === 0 && Object.keys(files).length === 0) return;
    this.changeTests.push(() => {
      const resolver = new Resolver(surroundings.packages);
      return imports.some(
        ([importer, specifier, isRequire, file]) =>
          (resolver.resolve(importer, specifier, isRequire).path ?? null) !== file,
      );
    });
    // A save during the load was noticed before there was anything to compare it with.
    this.watcher.lookAgain();
  }

  private watchInputs({ root, selected }: Session): void {
    const days = selected.flatMap(({ day }) => day ?? []);
    for (const day of days) makeInputsFolder(root, day);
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
