// Delta debugging: make a kind of cut in a large part of the input at once, and in smaller parts when that stops working.
import { sha256 } from "../../model/answers.ts";
import { type Cut, stagesOf } from "./cuts.ts";
import { Format } from "./format.ts";
import { type Block, blocksOf, textOf } from "./layout.ts";

/**
 * Gives smaller and smaller inputs to try, and is told of each whether it still fails. It ends with one that no single cut
 * improves. It runs nothing itself, so its caller may stop at any time with the last input that failed.
 */
export function* shrink(text: string): Generator<string, string, boolean> {
  let best: readonly Block[] = blocksOf(text);
  const format = new Format(best);
  const tried = new Set([sha256(text)]);

  /** Splits the places of a cut into runs, and tries each. Tells whether the runs were as short as they get. */
  function* tryRuns(cut: Cut, runs: number): Generator<string, boolean, boolean> {
    const [base, kept] = [best, new Set<number>()];
    let places = 0;
    cut(base, () => ++places < 0);
    const length = Math.ceil(places / runs);
    for (let run = 0; run * length < places; run++) {
      let place = 0;
      const candidate = cut(base, () => {
        const own = Math.floor(place++ / length);
        return own === run || kept.has(own);
      });
      const smaller = textOf(candidate);
      const key = sha256(smaller);
      if (tried.has(key) || !format.fits(candidate)) continue;
      tried.add(key);
      if (!(yield smaller)) continue;
      kept.add(run);
      best = candidate;
    }
    return length <= 1;
  }

  function* exhaust(cuts: readonly Cut[]): Generator<string, void, boolean> {
    for (let runs = 1; ;) {
      const before = best;
      let isFinest = true;
      for (const cut of cuts) isFinest = (yield* tryRuns(cut, runs)) && isFinest;
      if (best !== before) continue;
      if (isFinest) return;
      runs *= 2;
    }
  }

  for (let before; before !== best;) {
    before = best;
    for (const cuts of stagesOf(format)) yield* exhaust(cuts);
  }
  return textOf(best);
}
