// Shrinks a real input for as long as the same thing goes wrong.
import { isSameAnswer } from "../../model/answers.ts";
import type { Failure, Outcome } from "../../model/failure.ts";
import type { SessionOptions } from "../session.ts";
import { shrink } from "./shrink.ts";
import type { Solver } from "./solvers.ts";

/** An input, and what each solver made of it. */
export interface Trial {
  readonly input: string;
  readonly outcomes: readonly Outcome<string | undefined>[];
}

export interface Shrunk extends Trial {
  readonly tries: number;
  readonly state: "going" | "finished" | "stopped";
}

/** A smaller input that takes this much longer than the last one that failed is taken to hang. */
const hangsAfter = (seconds: number): number => 0.5 + 3 * seconds;

/** Gives the best so far before each try, and at the end. `seconds` is what the whole input took. */
export async function* smallest(
  { timeout, signal }: SessionOptions,
  solvers: readonly Solver[],
  whole: Trial,
  seconds: number,
): AsyncGenerator<Shrunk> {
  const now = (): number => performance.now() / 1000;
  const deadline = now() + timeout;
  const candidates = shrink(whole.input);
  let [best, limit, tries] = [whole, hangsAfter(seconds), 0];
  let next = candidates.next();
  try {
    while (!next.done && now() < deadline && !signal.aborted) {
      yield { ...best, tries, state: "going" };
      const [input, began] = [next.value, now()];
      const outcomes = await Promise.all(
        solvers.map((solver) => solver.solve(input, Math.min(limit, deadline - began))),
      );
      const isKept = failsAlike(whole, { input, outcomes });
      if (isKept) [best, limit] = [{ input, outcomes }, hangsAfter(now() - began)];
      tries++;
      next = candidates.next(isKept);
    }
  } finally {
    await Promise.all(solvers.map(async (solver) => solver.close?.()));
  }
  yield { ...best, tries, state: next.done ? "finished" : "stopped" };
}

/** Each solver throws as it did, or still answers. Where both answer, they still differ. */
export function failsAlike(whole: Trial, smaller: Trial): boolean {
  const answers = smaller.outcomes.flatMap((outcome) => ("value" in outcome ? (outcome.value ?? []) : []));
  const inputWords = (): Set<string> => new Set(wordsOf(`${whole.input} ${smaller.input}`));
  const isAlike = whole.outcomes.every((before, index) => {
    const after = smaller.outcomes[index]!;
    if ("value" in before) return "value" in after && (after.value === undefined) === (before.value === undefined);
    return "failure" in after && essence(before.failure, inputWords()) === essence(after.failure, inputWords());
  });
  return isAlike && (answers.length < 2 || !isSameAnswer(answers[0]!, answers[1]!));
}

const wordsOf = (text: string): string[] => text.match(/\p{L}{2,}/gu) ?? [];

/** Where it was thrown, and its message without what that quotes from the input. */
function essence({ kind, message, stack = message }: Failure, inputWords: ReadonlySet<string>): string {
  const unquoted = message.replace(/(["'`]).*?\1|\S*[/\\]\S*/g, "");
  return [kind, /^\s+at .*/m.exec(stack)?.[0], ...wordsOf(unquoted).filter((word) => !inputWords.has(word))].join();
}
