import { readLetters } from "./letters.ts";

/** A safe integer, a bigint or a string. `undefined` means "not solved yet". */
export type AnswerValue = number | bigint | string | undefined;

/** The text by which answers are compared, so `5n` equals `5`. Throws for a value that is no answer. */
export function answerText(answer: unknown): string | undefined {
  if (answer === undefined || typeof answer === "string") return answer;
  if (typeof answer === "bigint" || Number.isSafeInteger(answer)) return `${answer as number | bigint}`;
  throw new TypeError(`the answer is ${fault(answer)}`);
}

/** An answer's text as it is compared: the letters that it draws, or else itself without the space around a drawing. */
export function comparable(text: string): string {
  if (!text.includes("\n")) return text;
  return (
    readLetters(text) ??
    text
      .split("\n")
      .map((line) => line.trimEnd())
      .join("\n")
      .replace(/^\n+/, "")
      .trimEnd()
  );
}

function fault(answer: unknown): string {
  if (typeof answer !== "number") {
    const kind = answer === null ? "null" : Array.isArray(answer) ? "an array" : `of type ${typeof answer}`;
    return `${kind}; return a whole number, a bigint or a string`;
  }
  if (!Number.isFinite(answer)) return `${answer}, which is not a whole number`;
  if (!Number.isInteger(answer)) return `${answer}, a fraction; round it, or return a string`;
  return `${answer}, which is past 2^53 and may have lost digits; compute it as a bigint`;
}
