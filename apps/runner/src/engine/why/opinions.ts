// What another solution makes of the same input: the command of `--against`, or else a second solution of the day.
import { isSameAnswer } from "../../model/answers.ts";
import { type Outcome, UsageError } from "../../model/failure.ts";
import type { Part } from "../../model/puzzle.ts";
import type { Row } from "../../model/row.ts";
import type { Question } from "../check.ts";
import type { SessionOptions } from "../session.ts";
import { type Solver, commandSolver, daySolver, runCommand } from "./solvers.ts";

/** A part that has run on a real input. */
export type Solved = Row & Question;

export interface Opinion {
  readonly solver: Solver;
  readonly outcome: Outcome<string | undefined>;
  readonly isDifferent: boolean;
}

export const inputOf = ({ case: { text } }: Solved): string => ("value" in text ? text.value : "");
export const answerOf = (outcome: Opinion["outcome"]): string | undefined =>
  "value" in outcome ? outcome.value : undefined;
export const outcomeOf = ({ failure, answer }: Row): Opinion["outcome"] => (failure ? { failure } : { value: answer });

export async function secondOpinions(
  options: SessionOptions,
  rows: readonly Solved[],
  against: string | undefined,
): Promise<(row: Solved) => Opinion | undefined> {
  const opinion = (row: Solved, solver: Solver, outcome: Opinion["outcome"]): Opinion => {
    const answer = answerOf(outcome);
    return {
      solver,
      outcome,
      isDifferent: answer !== undefined && row.answer !== undefined && !isSameAnswer(answer, row.answer),
    };
  };
  if (against === undefined)
    return (row) => {
      const rivals = rows.filter(
        (other) => other.plugin !== row.plugin && other.part === row.part && other.answer !== undefined,
      );
      const all = rivals.map((rival) => opinion(row, daySolver(options, rival), outcomeOf(rival)));
      return all.find(({ isDifferent }) => isDifferent) ?? all[0];
    };

  const printed = await runCommand(options, against, inputOf(rows[0]!), options.timeout);
  options.signal.throwIfAborted();
  if ("failure" in printed) throw new UsageError(`--against fails on the whole input: ${printed.failure.message}`);
  const { answers, isLabelled } = printed.value;
  const lonePart = isLabelled || answers[2] !== undefined ? undefined : partOf(answers[1] ?? "", rows);
  return (row) => {
    if ((lonePart ?? row.part) !== row.part) return undefined;
    const place = lonePart ? 1 : row.part;
    return opinion(row, commandSolver(options, against, place), { value: answers[place] });
  };
}

/** The part that an answer with no label is for: one that gives it too, or else the first that is in doubt. */
function partOf(answer: string, rows: readonly Solved[]): Part {
  const same = rows.find((row) => row.answer !== undefined && isSameAnswer(row.answer, answer));
  return (same ?? rows.find(({ status }) => status !== "correct" && status !== "unsolved") ?? rows[0]!).part;
}
