import { existsSync } from "node:fs";
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { type Day, dayId, daysIn, parseDay, unlockTime, whyNoSuchDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import type { Plugin } from "../model/plugin.ts";
import { counted, visible } from "../model/values.ts";
import { discover } from "../project/discover.ts";
import { matching, select } from "../project/select.ts";
import { checkUnlocked, countdown, isUnlocked, waitForUnlock } from "../site/clock.ts";
import { download } from "../site/download.ts";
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
  const named = selectors.flatMap((selector) => daysOf(selector, plugins, cwd));
  const days = [...new Map(named.map((day) => [dayId(day), day])).values()].toSorted(
    (a, b) => unlockTime(a) - unlockTime(b),
  );
  const whyNot = days.map(whyNoSuchDay).find(Boolean);
  if (whyNot) throw new UsageError(whyNot);

  let site: Site | undefined;
  for (const [index, day] of days.entries()) {
    const file = usualInput(project.root, day);
    if (existsSync(file) && !options.force) {
      print(`Kept ${visible(shownPath(file, cwd))}, which is there already; --force fetches it again.`);
      continue;
    }
    if (!options.wait) checkUnlocked(day);
    // Before the wait, so that a missing token is not found out at the last second.
    site ??= new Site(signal);
    await countDown(day, signal);
    printAside(`Fetching ${dayId(day)}${days.length > 1 ? ` (${index + 1} of ${days.length})` : ""}`);
    const fetched = await download(site, project.root, day, options.force ?? false);
    printStored(await fetched.store(), file, cwd);
  }
}

async function countDown(day: Day, signal: AbortSignal): Promise<void> {
  if (isUnlocked(day)) return;
  printAside(`${countdown(day)}. Waiting.`);
  await waitForUnlock(day, signal, () => rewriteLine(countdown(day)));
  rewriteLine();
}

export function printStored(answers: number | undefined, file: string, cwd: string): void {
  if (answers === undefined) return;
  print(`Stored ${visible(shownPath(file, cwd))}${answers > 0 ? `, with ${counted(answers, "known answer")}` : ""}.`);
}

/** A day needs no package, and a year that has none means all its days. */
function daysOf(selector: string, plugins: readonly Plugin[], cwd: string): Day[] {
  const day = parseDay(selector);
  if (day) return [day];
  if (/^\d{4}$/.test(selector) && matching(plugins, selector, cwd).length === 0) {
    const year = Number(selector);
    return Array.from({ length: daysIn(year) }, (_, index) => ({ year, day: index + 1 }));
  }
  return select(plugins, [selector], cwd).flatMap((plugin) => plugin.day ?? []);
}
