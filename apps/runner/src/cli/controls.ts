import { once } from "node:events";
import type { Choice } from "../engine/cases.ts";
import type { Setting } from "../engine/session.ts";
import { dayId } from "../model/day.ts";
import { UsageError, messageOf } from "../model/failure.ts";
import type { Part } from "../model/puzzle.ts";
import { groupBy } from "../model/values.ts";
import { discover } from "../project/discover.ts";
import { findProject } from "../project/project.ts";
import { select } from "../project/select.ts";
import type { Site } from "../site/site.ts";
import { listenForKeys } from "./keys.ts";
import { printAside, printError, printPrompt } from "./report/output.ts";
import { newScreen } from "./report/status-line.ts";

type Interrupt = (action?: () => Promise<void>) => void;

/** The keys of `run --watch`. */
export class Controls {
  readonly setting: Setting;
  choice: Choice;
  stop = (): void => {};
  private readonly quitting = new AbortController();
  /** Takes the keys while an action is under way. */
  private listener: ((key: string) => void) | undefined;
  private session: Site | undefined;

  constructor(setting: Setting, choice: Choice) {
    this.setting = { ...setting, signal: AbortSignal.any([setting.signal, this.quitting.signal]) };
    this.choice = choice;
  }

  help(): string {
    const { examples, part } = this.choice;
    const now = [examples && "examples only", part && `part ${part} only`].filter(Boolean).join(", ");
    return `${now && `Now: ${now}.`}\nr run again · e examples only · 1 2 one part · d read · s submit · q quit`;
  }

  start(interrupt: Interrupt): void {
    const choose = (change: Choice): void => {
      this.choice = { ...this.choice, ...change };
      interrupt();
    };
    const act = (action: () => Promise<void>): void => {
      this.listener = () => {};
      interrupt(() => this.perform(action));
    };
    this.stop = listenForKeys((key) => {
      if (this.listener) this.listener(key);
      else if (key === "r") interrupt();
      else if (key === "e") choose({ examples: !this.choice.examples });
      else if (key === "1" || key === "2")
        choose({ part: this.choice.part === Number(key) ? undefined : (Number(key) as Part) });
      else if (key === "d") act(() => this.read());
      else if (key === "s") act(() => this.submit());
      else if (key === "q") this.quitting.abort();
    });
  }

  private async perform(action: () => Promise<void>): Promise<void> {
    newScreen(false);
    try {
      await action();
    } catch (error) {
      if (!this.setting.signal.aborted) printError(messageOf(error));
    }
    this.listener = undefined;
  }

  private async read(): Promise<void> {
    const { cwd, selectors, plugins: folders } = this.setting;
    const { plugins } = discover(cwd, folders);
    const days = groupBy(
      select(plugins, selectors, cwd).flatMap(({ day }) => day ?? []),
      dayId,
    );
    if (days.size !== 1) throw new UsageError("reading needs one day, so start the watcher with a selector");
    const { printPuzzle, readAloud } = await import("./reading.ts");
    printPuzzle(await readAloud(await this.site(), [...days.values()][0]![0]!, false), 1);
  }

  private async submit(): Promise<void> {
    const { cwd, params = {} } = this.setting;
    if (this.choice.input || Object.keys(params).length > 0)
      throw new UsageError(
        "submit takes your own input and the default params, so start the watcher without --input or --param",
      );
    const { sendAloud, solveAloud } = await import("./sending.ts");
    const offer = await solveAloud({ ...this.setting, child: undefined }, this.choice);
    await sendAloud(await this.site(), offer, {
      cwd,
      confirm: (question) => this.confirm(question),
      onSolved: (part) => (this.choice = { ...this.choice, part: part === 1 ? 2 : undefined }),
    });
  }

  private async site(): Promise<Site> {
    const { openSite } = await import("./fetching.ts");
    return (this.session ??= openSite(findProject(this.setting.cwd).root, this.setting.signal));
  }

  private async confirm(question: string): Promise<boolean> {
    printPrompt(question);
    const key = await Promise.race([
      new Promise<string>((resolve) => (this.listener = resolve)),
      once(this.setting.signal, "abort"),
    ]);
    printAside(key === "y" ? "y" : "n");
    return key === "y";
  }
}
