import { setTimeout } from "node:timers/promises";
import { type Day, dayId, timeLeft, unlockTime } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";

export const countdown = (day: Day): string => `${dayId(day)} unlocks in ${timeLeft(unlockTime(day) - Date.now())}`;

export const isUnlocked = (day: Day): boolean => Date.now() >= unlockTime(day);

export function checkUnlocked(day: Day): void {
  if (!isUnlocked(day))
    throw new UsageError(`${countdown(day)}; \`gridmas fetch ${dayId(day)} --wait\` counts down to it`);
}

/** Allows for a clock that is a little ahead of the site's. */
const MARGIN_MS = 2000;

export async function waitForUnlock(day: Day, signal: AbortSignal, onTick: () => void): Promise<void> {
  // In short steps and by the calendar, so that a computer that slept wakes to the right time.
  while (!isUnlocked(day)) {
    onTick();
    await setTimeout(Math.min(1000, unlockTime(day) - Date.now()), undefined, { signal });
  }
  await setTimeout(MARGIN_MS, undefined, { signal });
}
