import { type Day, dayId, unlockTime } from "../calendar.ts";
import { printAside } from "../report/output.ts";
import { rewriteLine } from "../report/status-line.ts";
import { UsageError } from "../usage.ts";

/** `3m 30s`, rounded up. */
export function timeLeft(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const amounts = { d: seconds / 86_400, h: (seconds / 3600) % 24, m: (seconds / 60) % 60, s: seconds % 60 };
  const parts = Object.entries(amounts).filter(([, amount]) => amount >= 1);
  return parts.map(([unit, amount]) => `${Math.floor(amount)}${unit}`).join(" ") || "0s";
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = (): void => {
      clearTimeout(timer);
      reject(new UsageError("interrupted"));
    };
    const timer = setTimeout(
      () => {
        signal.removeEventListener("abort", stop);
        resolve();
      },
      Math.max(ms, 0),
    );
    signal.addEventListener("abort", stop);
  });
}

const countdown = (day: Day): string => `${dayId(day)} unlocks in ${timeLeft(unlockTime(day) - Date.now())}`;

const isUnlocked = (day: Day): boolean => Date.now() >= unlockTime(day);

export function checkUnlocked(day: Day): void {
  if (!isUnlocked(day))
    throw new UsageError(`${countdown(day)}; \`gridmas fetch ${dayId(day)} --wait\` counts down to it`);
}

/** Allows for a clock that is a little ahead of the site's. */
const MARGIN_MS = 2000;

export async function waitForUnlock(day: Day, signal: AbortSignal): Promise<void> {
  if (isUnlocked(day)) return;
  printAside(`${countdown(day)}. Waiting.`);
  // In short steps and by the calendar, so that a computer that slept wakes to the right time.
  while (!isUnlocked(day)) {
    rewriteLine(countdown(day));
    await sleep(Math.min(1000, unlockTime(day) - Date.now()), signal);
  }
  rewriteLine();
  await sleep(MARGIN_MS, signal);
}
