import { readLetters } from "@gridmas/core/host";
import { isSameAnswer, whyRuledOut } from "../model/answers.ts";
import { puzzleId } from "../model/plugin.ts";
import type { Solution } from "../model/puzzle.ts";
import type { Row } from "../model/row.ts";
import { groupBy } from "../model/values.ts";

export type Question = Required<Pick<Row, "plugin" | "case" | "part">>;

/** Holds a solution against what is known for its input. */
export function check(base: Question, solution: Solution): Row {
  const known = base.case.known[base.part];
  const expected = known?.answer === undefined ? undefined : (readLetters(known.answer) ?? known.answer);
  if (solution.answer === undefined) return { ...base, solution, expected, status: "unsolved" };
  const letters = readLetters(solution.answer);
  const answer = letters ?? solution.answer;
  const row = { ...base, solution, expected, answer, drawing: letters === undefined ? undefined : solution.answer };
  if (expected !== undefined) return { ...row, status: isSameAnswer(answer, expected) ? "correct" : "wrong" };
  const note = whyRuledOut(answer, known);
  return { ...row, note, status: note ? "wrong" : "unchecked" };
}

/** Marks the unchecked answers on which two solutions of one day disagree. */
export function markConflicts(rows: readonly Row[]): Row[] {
  const questionOf = ({ plugin, case: input, part }: Row): string =>
    JSON.stringify([puzzleId(plugin), input?.file, input?.settings.changed, part]);
  const isShared = (row: Row): boolean => row.answer !== undefined && row.case?.source !== "example";
  const groups = groupBy(rows.filter(isShared), questionOf);

  return rows.map((row) => {
    if (row.status !== "unchecked" || !isShared(row)) return row;
    const rival = groups.get(questionOf(row))!.find((other) => !isSameAnswer(other.answer!, row.answer!));
    return rival ? { ...row, status: "conflict", note: `${rival.plugin.name} gives ${rival.answer}` } : row;
  });
}
