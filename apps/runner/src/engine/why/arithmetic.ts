import type { Sighting, Slip } from "../../host/why/notes.ts";
import { groupBy } from "../../model/values.ts";
import type { Finding } from "./finding.ts";

const ADVICE: Readonly<Record<Slip, readonly [kind: Finding["kind"], fix: string]>> = {
  overflow: ["overflow", "A number is exact only up to 2^53, so use bigints here: BigInt(a) * BigInt(b)."],
  "long number": ["overflow", "A number is exact only up to 2^53, so keep this one as a bigint: BigInt(text)."],
  "lost bits": [
    "truncation",
    "Bitwise operators cut a number to 32 bits with a sign, so use bigints, or Math.floor to round down.",
  ],
  "long shift": ["truncation", "A shift counts only from 0 to 31, so use bigints (1n << 35n), or a power of 2."],
  remainder: ["remainder", "% keeps the sign of its left side, so use mod(a, n) from @gridmas/core."],
  undefined: ["nan", "A value was missing, so check the index or the key, or give it a default: (value ?? 0)."],
  "no number": ["nan", "That NaN was used later, so check how the text is split; integers(text) finds its numbers."],
  nan: ["nan", "Look for a missing value, a text that is no number, or 0 / 0."],
  sort: ["sort", "With no comparator, numbers are sorted as text, so pass one: (a, b) => a - b."],
};

/** The first place of each kind, in the order that they happened. */
export function arithmeticFindings(sightings: readonly Sighting[]): Finding[] {
  const byKind = groupBy(sightings, ({ slip }) => ADVICE[slip][0]);
  return Array.from(byKind, ([kind, all]) => {
    const { slip, ...first } = all[0]!;
    const lines = new Map(all.map(({ file, line }) => [`${line}:${file}`, { file, line }]));
    return { kind, ...first, fix: ADVICE[slip][1], others: [...lines.values()].slice(1) };
  });
}
