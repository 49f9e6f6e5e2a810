import { type Candidate, storeOf } from "../engine/offer.ts";
import type { Answers } from "../model/answers.ts";
import { type Day, dayId, isLastDay, whyNoSuchDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import type { Part } from "../model/puzzle.ts";
import { checkUnlocked } from "../site/clock.ts";
import { storedPage } from "../site/download.ts";
import { readVerdict } from "../site/pages.ts";
import { runningPenalty, whyNotSend } from "../site/refusal.ts";
import { Site } from "../site/site.ts";
import { explainVerdict, recordVerdict } from "../site/verdict.ts";
import { readAnswers } from "../store/answers.ts";
import { updateAnswers, whileLocked } from "../store/update.ts";
import { printPuzzle, puzzleText } from "./read.ts";
import { print, printAside, printError, visibleLines } from "./report/output.ts";

export interface Manner {
  readonly cwd: string;
  readonly signal: AbortSignal;
  /** Sends what the checks refuse. */
  readonly force?: boolean;
  readonly confirm: (question: string) => Promise<boolean>;
  /** Shows part 2 after a right answer, even if the person has not been reading the puzzle here. */
  readonly readsOn?: boolean;
}

export interface Sent {
  readonly code: number;
  /** The part that the site called right. */
  readonly solved?: Part;
}

/** Checks an answer, asks, sends it and keeps the verdict. */
export async function send(candidate: Candidate, { cwd, signal, force, confirm, readsOn }: Manner): Promise<Sent> {
  const { root, day, part, answer, isClaim } = candidate;
  const whyNot = whyNoSuchDay(day);
  if (whyNot) throw new UsageError(whyNot);
  checkUnlocked(day);
  const store = storeOf(root, day, cwd);
  const refusal = (): Sent | undefined => {
    const stored = readAnswers(store.file, store.sha256);
    if ("failure" in stored) throw new UsageError(`${store.file}: ${stored.failure.message}`);
    return force ? undefined : refuse(candidate, stored.value);
  };

  const refused = refusal();
  if (refused) return refused;
  const site = new Site(root, signal);
  const question = isClaim
    ? `Claim the last star of ${day.year}?`
    : `Send ${visibleLines(answer)} for ${dayId(day)} part ${part}?`;
  if (!(await confirm(`${question} [y/N] `))) {
    print("Nothing was sent.");
    return { code: 0 };
  }
  // Checked again under a lock, since another command may have spent this guess meanwhile.
  const sent = await whileLocked(`${store.file}.submit`, async () => refusal() ?? exchange(site, candidate, store));
  if (sent.solved === 1 && (readsOn || storedPage(root, day) !== undefined)) await readOn(root, day, signal);
  if (sent.solved === 1 && isLastDay(day))
    print(`Once you hold all other stars, \`gridmas submit ${dayId(day)} --part 2\` claims the last.`);
  return sent;
}

async function exchange(
  site: Site,
  { day, part, answer, isClaim }: Candidate,
  store: { file: string; sha256: string },
): Promise<Sent> {
  const heard = readVerdict(await site.answer(day, part, answer));
  const verdict =
    isClaim && heard.kind === "unknown" && heard.text.includes("Congratulations")
      ? { ...heard, kind: "right" as const }
      : heard;
  const [message, code] = explainVerdict(verdict, day, part);
  print(isClaim && code === 0 ? "The last star is yours." : message);
  // A claim that came too early is no wasted guess, and has to be made again.
  await updateAnswers(store, (answers) =>
    recordVerdict(
      answers,
      part,
      answer,
      isClaim && verdict.kind === "wrong" ? { ...verdict, kind: "too soon" } : verdict,
    ),
  );
  return { code, solved: code === 0 ? part : undefined };
}

/** The answer was right whatever becomes of this. */
async function readOn(root: string, day: Day, signal: AbortSignal): Promise<void> {
  try {
    const text = await puzzleText(root, day, true, signal);
    print("");
    printPuzzle(text, 2);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    printAside(`Part 2 could not be fetched: ${visibleLines(error.message)}`);
  }
}

function refuse({ part, answer, examples, isClaim }: Candidate, answers: Answers): Sent | undefined {
  const isKnown = answers.parts[part]?.answer !== undefined;
  const doubt = isKnown
    ? "the part's answer became known meanwhile"
    : isClaim
      ? undefined
      : whyNotSend(answer, part, answers, examples);
  const cause = doubt ?? runningPenalty(answers);
  if (cause === undefined) return undefined;
  printError(`nothing was sent: ${cause}. --force sends it all the same`);
  return { code: doubt ? 1 : 2 };
}
