// Looks at one part on one input: its arithmetic, the code that only this input runs, and how it differs from the examples.
import type { Case, Row } from "../../model/row.ts";
import type { Question } from "../check.ts";
import type { Session } from "../session.ts";
import { arithmeticFindings } from "./arithmetic.ts";
import type { Finding } from "./finding.ts";
import { novelties } from "./novelties.ts";
import { canProbe, probed } from "./probed.ts";
import { untested } from "./untested.ts";

const NO_EXAMPLE = "not compared, since there is no example. A file example.txt beside the input will do";

/** What came of looking in one way. */
export interface Look {
  readonly at: "arithmetic" | "coverage" | "input";
  readonly findings: readonly Finding[];
  /** Why it was not done, or not in full. */
  readonly caveat?: string;
  /** All that it found has been told of an earlier part. */
  readonly isRepeat?: boolean;
}

export interface Examination {
  readonly looks: readonly Look[];
  /** The examples that do not pass after all. */
  readonly failedExamples: readonly Row[];
}

export async function examine(
  session: Session,
  row: Row & Question,
  allExamples: readonly Case[],
): Promise<Examination> {
  const own = allExamples.filter(({ source, known }) => source !== "example" || known[row.part]?.answer !== undefined);
  const input = compareInput(row, own.length > 0 ? own : allExamples);
  if (!canProbe(row)) {
    const caveat = "not checked, since another program than Node runs this day";
    return {
      looks: [{ at: "arithmetic", findings: [], caveat }, { at: "coverage", findings: [], caveat }, input],
      failedExamples: [],
    };
  }
  const [arithmetic, [coverage, exampleRows]] = await Promise.all([
    checkArithmetic(session, row),
    compareCoverage(session, row, own),
  ]);
  return {
    looks: [arithmetic, coverage, input],
    failedExamples: exampleRows.filter(
      ({ status, expected, failure }) => status !== "correct" && (expected ?? failure),
    ),
  };
}

const textsOf = (cases: readonly Case[]): string[] =>
  cases.flatMap(({ text }) => ("value" in text ? [text.value] : []));

function compareInput({ case: input }: Question, examples: readonly Case[]): Look {
  if (examples.length === 0) return { at: "input", findings: [], caveat: NO_EXAMPLE };
  const found = novelties(textsOf([input])[0]!, textsOf(examples));
  return { at: "input", findings: found.map((finding) => ({ ...finding, file: input.file })) };
}

async function checkArithmetic(session: Session, plain: Row & Question): Promise<Look> {
  const { row, notes } = await probed(session, plain, "arithmetic");
  const look: Look = { at: "arithmetic", findings: arithmeticFindings(notes) };
  if (row.status === "timeout") return { ...look, caveat: "the checks ran out of time, and --timeout allows more" };
  if (plain.status === "timeout" || (row.answer === plain.answer && !row.failure === !plain.failure)) return look;
  const result = row.failure ? `failed (${row.failure.message.split("\n")[0]})` : `gave ${row.answer}`;
  return {
    ...look,
    caveat: `with the checks, the part ${result}, so it may depend on chance, on time or on its own source`,
  };
}

async function compareCoverage(
  session: Session,
  plain: Row & Question,
  examples: readonly Case[],
): Promise<[Look, Row[]]> {
  const skipped = (caveat: string): Look => ({ at: "coverage", findings: [], caveat });
  if (examples.length === 0) return [skipped(`not compared, since part ${plain.part} has no example`), []];
  const [real, ...tried] = await Promise.all([
    plain.status === "timeout" ? undefined : probed(session, plain, "coverage"),
    ...examples.map((example) => probed(session, { ...plain, case: example }, "coverage")),
  ]);
  const rows = tried.map(({ row }) => row);
  if (!real || [real, ...tried].some(({ notes }) => notes.length === 0))
    return [skipped("not compared, since the part did not finish"), rows];
  return [
    {
      at: "coverage",
      findings: untested(
        session.loading,
        real.notes,
        tried.map(({ notes }) => notes),
      ),
    },
    rows,
  ];
}
