import { createHash } from "node:crypto";
import { comparable } from "@gridmas/core/host";
import type { Part } from "./puzzle.ts";

export interface Refused {
  answer: string;
  /** `low` or `high`, where the site said so. */
  hint?: string;
}

export interface KnownPart {
  answer?: string;
  refused?: Refused[];
}

/** An answers file as it is stored. It may hold more keys at any level, and they are kept. */
export interface Answers {
  version: number;
  /** Of the decoded input. */
  sha256: string;
  parts: Partial<Record<Part, KnownPart>>;
  /** When the site will take another answer, as an ISO date. */
  penaltyUntil?: string;
}

export const isSameAnswer = (a: string, b: string): boolean => comparable(a) === comparable(b);

/** Why the site's earlier verdicts rule an answer out, if they do. */
export function whyRuledOut(answer: string, known: KnownPart | undefined): string | undefined {
  const refused = known?.refused ?? [];
  if (refused.some((guess) => isSameAnswer(guess.answer, answer))) return `${answer} was refused before`;
  const isInteger = (text: string): boolean => /^-?\d+$/.test(text);
  for (const { answer: bound, hint } of refused) {
    if (!isInteger(answer) || !isInteger(bound)) continue;
    if (hint === "low" && BigInt(answer) <= BigInt(bound)) return `${answer} is too low, since ${bound} was`;
    if (hint === "high" && BigInt(answer) >= BigInt(bound)) return `${answer} is too high, since ${bound} was`;
  }
  return undefined;
}

/** What ties answers to their input. */
export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** What is sent, and kept, for the second star of a year's last day, which has no part 2. */
export const LAST_STAR = "0";
