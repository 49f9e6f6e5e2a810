import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { type Day, dayId, daysOfYear, namedDay, unlockTime, whyNoSuchDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import type { Plugin } from "../model/plugin.ts";
import { counted, visible } from "../model/values.ts";
import { discover } from "../project/discover.ts";
import { matching, select } from "../project/select.ts";
import { checkUnlocked, countdown, isUnlocked, waitForUnlock } from "../site/clock.ts";
import { downloadInput, downloadPage, hasInput, isPageDue, storedPage } from "../site/download.ts";
import { type PuzzleText, readPuzzleText } from "../site/puzzle-text.ts";
import { Site } from "../site/site.ts";
import { SELECTORS, type Terminal, pluginFlag } from "./flags.ts";
import { print, printAside } from "./report/output.ts";
import { rewriteLine } from "./report/status-line.ts";

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("fetch")
    .description("download inputs and known answers from Advent of Code")
    .argument("<selector...>")
    .addOption(pluginFlag)
    .option("--wait", "count down to a day that has not unlocked")
    .option("--force", "download again, and replace the stored input")
    .addHelpText("after", `${SELECTORS} A day needs no package.`)
    .action((selectors, flags) => fetchInputs(selectors, flags, terminal));

/** Stops at the first failure, since the next request would most likely meet the same. */
async function fetchInputs(
  selectors: readonly string[],
  options: { plugin?: string[]; wait?: boolean; force?: boolean },
  { cwd, signal }: Terminal,
): Promise<void> {
  const { project, plugins } = discover(cwd, options.plugin);
  const named = selectors.flatMap((selector) => namedDay(selector, options.wait) ?? daysOf(selector, plugins, cwd));
  const days = [...new Map(named.map((day) => [dayId(day), day])).values()].toSorted(
    (a, b) => unlockTime(a) - unlockTime(b),
  );
  const whyNot = days.map(whyNoSuchDay).find(Boolean);
  if (whyNot) throw new UsageError(whyNot);

  for (const [index, day] of days.entries()) {
    const needsInput = options.force || !hasInput(project.root, day);
    if (!needsInput && storedPage(project.root, day) !== "") {
      print(
        `Kept ${visible(shownPath(usualInput(project.root, day), cwd))}, which is there already; --force fetches it again.`,
      );
      continue;
    }
    const site = await siteFor(project.root, day, options.wait ?? false, signal);
    printAside(`Fetching ${dayId(day)}${days.length > 1 ? ` (${index + 1} of ${days.length})` : ""}`);
    await download(site, project.root, day, { needsInput, force: options.force ?? false, cwd });
  }
}

/** Whatever a new day still lacks. */
export async function fetchForNewDay(
  root: string,
  day: Day,
  wait: boolean,
  { cwd, signal }: Pick<Terminal, "cwd" | "signal">,
): Promise<PuzzleText> {
  const needsInput = !hasInput(root, day);
  if (needsInput || isPageDue(root, day))
    await download(await siteFor(root, day, wait, signal), root, day, { needsInput, force: false, cwd });
  return readPuzzleText(storedPage(root, day)!);
}

async function siteFor(root: string, day: Day, wait: boolean, signal: AbortSignal): Promise<Site> {
  if (!wait) checkUnlocked(day);
  // Before the wait, so that a missing token is not found out at the last second.
  const site = new Site(root, signal);
  await countDown(day, signal);
  return site;
}

async function download(
  site: Site,
  root: string,
  day: Day,
  { needsInput, force, cwd }: { needsInput: boolean; force: boolean; cwd: string },
): Promise<void> {
  if (needsInput) {
    await downloadInput(site, root, day, force);
    print(`Stored ${visible(shownPath(usualInput(root, day), cwd))}.`);
  }
  const answers = await downloadPage(site, root, day, needsInput || undefined);
  print(`Stored the puzzle's text${answers > 0 ? `, and ${counted(answers, "known answer")}` : ""}.`);
}

async function countDown(day: Day, signal: AbortSignal): Promise<void> {
  if (isUnlocked(day)) return;
  printAside(`${countdown(day)}. Waiting.`);
  await waitForUnlock(day, signal, () => rewriteLine(countdown(day)));
  rewriteLine();
}

/** A day needs no package, and a year that has none means all its days. */
function daysOf(selector: string, plugins: readonly Plugin[], cwd: string): Day[] {
  if (/^\d{4}$/.test(selector) && matching(plugins, selector, cwd).length === 0) return daysOfYear(Number(selector));
  return select(plugins, [selector], cwd).flatMap((plugin) => plugin.day ?? []);
}
