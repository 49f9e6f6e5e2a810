import { type Answers, isSameAnswer, whyRuledOut } from "../model/answers.ts";
import { timeLeft } from "../model/day.ts";
import type { Part } from "../model/puzzle.ts";
import type { Row } from "../model/row.ts";

/** Why this answer would be a wasted guess, if it would. */
export function whyNotSend(answer: string, part: Part, answers: Answers, examples: readonly Row[]): string | undefined {
  const failed = examples
    .filter((row) => !row.case?.isGuess)
    .find((row) => (row.expected !== undefined ? row.status !== "correct" : row.failure));
  if (failed) {
    const how =
      failed.failure?.message ?? `it gives ${failed.answer ?? "no answer"}, and ${failed.expected} is expected`;
    return `the example "${failed.case?.name}" fails: ${how}`;
  }
  if (answer.includes("\n")) return "the answer is a drawing whose letters could not be read";
  if (answer.trim() === "") return "the answer is empty";
  const first = answers.parts[1]?.answer;
  if (part === 2 && first !== undefined && isSameAnswer(first, answer)) return `${answer} repeats the answer of part 1`;
  return whyRuledOut(answer, answers.parts[part]);
}

export function runningPenalty({ penaltyUntil }: Answers): string | undefined {
  const left = Date.parse(String(penaltyUntil)) - Date.now();
  return left > 0 ? `the site's penalty has ${timeLeft(left)} left to run` : undefined;
}
