import { existsSync } from "node:fs";
import { type Day, dayId, daysIn, parseDay, unlockTime, whyNoSuchDay } from "../calendar.ts";
import { discover } from "../discover/discover.ts";
import type { Plugin } from "../discover/manifest.ts";
import { matching, select } from "../discover/select.ts";
import { shownPath } from "../files.ts";
import { usualInput } from "../inputs/store.ts";
import type { Invocation } from "../invocation.ts";
import { print, printAside, visible } from "../report/output.ts";
import { checkUnlocked, waitForUnlock } from "../site/clock.ts";
import { download } from "../site/download.ts";
import { Site } from "../site/site.ts";
import { UsageError } from "../usage.ts";

interface FetchOptions {
  readonly plugin?: readonly string[];
  readonly wait?: boolean;
  readonly force?: boolean;
}

/** Stops at the first failure, since the next request would most likely meet the same. */
export async function fetchInputs({ selectors, options, cwd, signal }: Invocation<FetchOptions>): Promise<number> {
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
    await waitForUnlock(day, signal);
    printAside(`Fetching ${dayId(day)}${days.length > 1 ? ` (${index + 1} of ${days.length})` : ""}`);
    const fetched = await download(site, project.root, day, options.force ?? false);
    await fetched.store(print, cwd);
  }
  return 0;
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
