// What to ask the site for, so that nothing is asked for twice.
import { type Day, byDate, dayId, daysOfYear, namedDay, unlockTime, whyNoSuchDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import type { Plugin } from "../model/plugin.ts";
import { matching, select } from "../project/select.ts";
import { checkUnlocked, waitUntil } from "../site/clock.ts";
import { downloadInput, downloadPage, hasInput, isPageDue, storedPage } from "../site/download.ts";
import { type PuzzleText, readPuzzleText } from "../site/puzzle-text.ts";
import type { Site } from "../site/site.ts";

/** In order. A day needs no package, and a year that has none means all its days. */
export function daysToFetch(
  plugins: readonly Plugin[],
  selectors: readonly string[],
  cwd: string,
  wait = false,
): Day[] {
  const daysOf = (selector: string): Day[] =>
    /^\d{4}$/.test(selector) && matching(plugins, selector, cwd).length === 0
      ? daysOfYear(Number(selector))
      : select(plugins, [selector], cwd).flatMap((plugin) => plugin.day ?? []);
  const named = selectors.flatMap((selector) => namedDay(selector, wait) ?? daysOf(selector));
  const whyNot = named.map(whyNoSuchDay).find(Boolean);
  if (whyNot) throw new UsageError(whyNot);
  return [...new Map(named.map((day) => [dayId(day), day])).values()].toSorted(byDate);
}

export const needOf = (root: string, day: Day): boolean => !hasInput(root, day) || storedPage(root, day) === "";

export const isNewDayDue = (root: string, day: Day): boolean => !hasInput(root, day) || isPageDue(root, day);

export async function reachDay(site: Site, day: Day, wait: boolean, onTick: (left: string) => void): Promise<void> {
  if (!wait) checkUnlocked(day);
  // Before the wait, so that a missing token is not found out at the last second.
  site.prepare();
  await waitUntil(unlockTime(day), site.signal, onTick);
}

export type Fetched = { readonly kind: "input" } | { readonly kind: "page"; readonly answers: number };

/** Gives each thing once it is stored. */
export async function* fetchDay(site: Site, day: Day, force: boolean): AsyncGenerator<Fetched> {
  const needsInput = force || !hasInput(site.root, day);
  if (needsInput) {
    await downloadInput(site, day, force);
    yield { kind: "input" };
  }
  yield { kind: "page", answers: await downloadPage(site, day, needsInput || undefined) };
}

/** The stored text, brought up to date if the site may have more. Offline, what is stored will do. */
export async function readPuzzle(
  site: Site,
  day: Day,
  force: boolean,
): Promise<{ text: PuzzleText; whyStale?: string }> {
  let whyStale: string | undefined;
  try {
    if (force || isPageDue(site.root, day)) {
      checkUnlocked(day);
      await downloadPage(site, day);
    }
  } catch (error) {
    if (force || !(error instanceof UsageError) || !storedPage(site.root, day)) throw error;
    whyStale = error.message;
  }
  return { text: readPuzzleText(storedPage(site.root, day)!), whyStale };
}
