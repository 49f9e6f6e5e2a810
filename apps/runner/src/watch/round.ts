import { mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Compiler } from "../compile/compiler.ts";
import type { Plugin } from "../discover/manifest.ts";
import { isInstalled } from "../files.ts";
import { answersFileOf, inputsFolder, storedInputs } from "../inputs/store.ts";
import type { Invocation, SolveOptions } from "../invocation.ts";
import type { Pool } from "../isolate/pool.ts";
import type { ExampleDescription } from "../isolate/protocol.ts";
import { printFailures } from "../report/failure.ts";
import { paint, print } from "../report/output.ts";
import { missingInputsNote, printResults } from "../report/results.ts";
import { clearScreen, isTerminal } from "../report/status-line.ts";
import { isPlaceholder } from "../solve/cases.ts";
import { withSession } from "../solve/open.ts";
import type { Row } from "../solve/row.ts";
import type { Described, Session } from "../solve/session.ts";
import type { Watcher } from "./watcher.ts";

/** A file is missing for a moment while some editors save it, so a failure to load waits this long to be shown. */
const DOUBT_MS = 60;

function stamp(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.mtimeMs].join();
}

/** One pass over the examples and then the inputs, which remembers what it depended on. */
export class Round {
  private readonly invocation: Invocation<SolveOptions>;
  private readonly watcher: Watcher;
  private readonly cancelled = new AbortController();
  private readonly changeTests: (() => boolean)[] = [];
  private compiler: Compiler | undefined;
  private hasFailed = false;

  constructor(invocation: Invocation<SolveOptions>, watcher: Watcher) {
    this.invocation = { ...invocation, signal: AbortSignal.any([invocation.signal, this.cancelled.signal]) };
    this.watcher = watcher;
  }

  cancel(): void {
    this.cancelled.abort();
  }

  /** Given the paths where something happened. After a failure, any source or settings file may be the cure. */
  isOutdated(paths: readonly string[]): boolean {
    if (this.hasFailed && paths.some((path) => /\.([cm]?[jt]sx?|json|yaml)$/.test(path))) return true;
    return this.compiler?.isOutdated() === true || this.changeTests.some((hasChanged) => hasChanged());
  }

  async run(pool: Pool, isFirst: boolean): Promise<void> {
    if (isTerminal(process.stdout)) clearScreen();
    else if (!isFirst) print(`\n${"-".repeat(40)}\n`);
    try {
      await withSession(this.invocation, (session, selected) => this.solve(session, selected), pool);
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  private async solve(session: Session, selected: Plugin[]): Promise<void> {
    const { options, cwd, signal } = this.invocation;
    const { root } = session.discovery.project;
    this.watchInputs(root, selected);
    await this.watchSources(session, selected);
    const described = await session.describe(selected, options.param);
    const examples = (one: Described): readonly ExampleDescription[] =>
      "value" in one.outcome ? one.outcome.value.examples : [];
    for (const { input } of described.flatMap(examples)) if ("file" in input) this.watchFile(input.file);

    const hasInput = ({ plugin, outcome }: Described): boolean =>
      "value" in outcome &&
      !options.examples &&
      (options.input !== undefined || storedInputs(root, plugin.day!).length > 0);
    const first = described.filter((one) => !hasInput(one) || !examples(one).every(isPlaceholder));
    if (described.some(({ outcome }) => "failure" in outcome)) await setTimeout(DOUBT_MS);
    const exampleRows = await session.solve(first, { part: options.part, examples: true });
    await this.report(exampleRows);
    await this.report(await session.solve(described.filter(hasInput), options));

    const lacking = new Set(described.filter((one) => !options.examples && !hasInput(one)).map(({ plugin }) => plugin));
    const note = missingInputsNote(
      exampleRows.filter(({ plugin }) => lacking.has(plugin)),
      root,
      cwd,
    );
    if (!signal.aborted) print(paint("dim", `${note ? `${note}\n` : ""}Watching for changes. Ctrl-C stops.`));
  }

  private async report(rows: Row[]): Promise<void> {
    if (rows.length === 0 || this.invocation.signal.aborted) return;
    await printResults(rows);
    printFailures(rows, this.invocation.cwd);
    print("");
  }

  private async watchSources({ compiler, discovery }: Session, selected: readonly Plugin[]): Promise<void> {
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

  private watchInputs(root: string, selected: readonly Plugin[]): void {
    const { options, cwd } = this.invocation;
    if (options.input !== undefined) this.watchFile(resolve(cwd, options.input));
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
