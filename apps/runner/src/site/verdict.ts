import { type Answers, isSameAnswer } from "../model/answers.ts";
import { type Day, dayId, timeLeft } from "../model/day.ts";
import type { Part } from "../model/puzzle.ts";
import type { Verdict } from "./pages.ts";

/** What to tell the person, and the exit code. */
export function explainVerdict(
  { kind, hint, isSomeoneElses, waitMs, text }: Verdict,
  day: Day,
  part: Part,
): [message: string, code: number] {
  const wait = waitMs === undefined ? "" : ` Wait ${timeLeft(waitMs)} before the next answer.`;
  if (kind === "right") return ["That is the right answer.", 0];
  if (kind === "wrong") {
    const other = isSomeoneElses ? " It is right for someone else, so check that the input is your own." : "";
    return [`That is the wrong answer${hint ? `: too ${hint}` : ""}.${other}${wait}`, 1];
  }
  if (kind === "too soon") return [`No verdict: an answer was given too recently.${wait}`, 2];
  if (kind === "wrong level") {
    const cause = part === 1 ? "part 1 is solved already" : "part 2 is solved already, or part 1 is still open";
    return [
      `No verdict: the site is not at this level, so ${cause}. \`gridmas fetch ${dayId(day)} --force\` brings its known answers.`,
      2,
    ];
  }
  return [`No verdict. The site said: ${text}`, 2];
}

/** Keeps what the site told. Only a right or a wrong answer is a guess. */
export function recordVerdict(answers: Answers, part: Part, answer: string, { kind, hint, waitMs }: Verdict): void {
  if (waitMs !== undefined && (kind === "wrong" || kind === "too soon"))
    answers.penaltyUntil = new Date(Date.now() + waitMs).toISOString();
  if (kind !== "right" && kind !== "wrong") return;
  const known = (answers.parts[part] ??= {});
  if (kind === "right") known.answer = answer;
  else {
    if (!known.refused?.some((guess) => guess.answer === answer && guess.hint === hint))
      (known.refused ??= []).push({ answer, hint });
    // It was saved locally, and the site knows better.
    if (known.answer !== undefined && isSameAnswer(known.answer, answer)) delete known.answer;
  }
}
