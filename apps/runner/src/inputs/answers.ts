import { comparable } from "@gridmas/core/host";
import { isRecord, readText } from "../files.ts";
import type { Part } from "../invocation.ts";
import type { Outcome } from "../isolate/protocol.ts";
import { codeOf, messageOf } from "../usage.ts";

const FORMAT_VERSION = 1;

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

export const noAnswers = (sha256: string): Answers => ({ version: FORMAT_VERSION, sha256, parts: {} });

/** What is known for the input with this hash. A missing file knows nothing; any other trouble is a failure. */
export function readAnswers(file: string, sha256: string): Outcome<Answers> {
  const refuse = (cause: string): Outcome<Answers> => ({ failure: { kind: "input", message: cause, file } });
  const replace = "`gridmas run --save --force` sets it aside and starts a new one";
  let stored: unknown;
  try {
    stored = JSON.parse(readText(file));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return { value: noAnswers(sha256) };
    return refuse(
      codeOf(error)
        ? `cannot read the answers file: ${messageOf(error)}`
        : `the answers file is damaged (${messageOf(error)}); ${replace}`,
    );
  }
  if (isRecord(stored) && typeof stored.version === "number" && stored.version > FORMAT_VERSION) {
    return refuse(`the answers file has format version ${stored.version}, from a newer Gridmas; upgrade to use it`);
  }
  const damage = damageIn(stored);
  if (damage) return refuse(`the answers file is damaged (${damage}); ${replace}`);
  const answers = stored as Answers;
  if (answers.sha256 !== sha256)
    return refuse(`the answers file belongs to another input (its hash differs); ${replace}`);
  return { value: answers };
}

function damageIn(stored: unknown): string | undefined {
  if (!isRecord(stored) || stored.version !== FORMAT_VERSION) return 'expected an object with "version": 1';
  if (typeof stored.sha256 !== "string" || !isRecord(stored.parts)) return 'expected "sha256" and "parts"';
  for (const part of ["1", "2"]) {
    const known = stored.parts[part] ?? {};
    if (!isRecord(known)) return `part ${part} is no object`;
    if (known.answer !== undefined && typeof known.answer !== "string")
      return `the answer of part ${part} needs quotes`;
    const refused = known.refused ?? [];
    if (!Array.isArray(refused) || !refused.every((guess) => isRecord(guess) && typeof guess.answer === "string")) {
      return `"refused" of part ${part} is no list of answers`;
    }
  }
  return undefined;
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
