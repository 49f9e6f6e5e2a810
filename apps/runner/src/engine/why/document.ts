// What `why --json` prints. Programs rely on these fields, so later versions only add to them.
import { relative, sep } from "node:path";
import type { Part } from "../../model/puzzle.ts";
import type { Finding } from "./finding.ts";
import { answerOf } from "./opinions.ts";
import type { Clue } from "./why.ts";

export interface WhyDocument {
  readonly findings: readonly (Finding & { readonly part: Part })[];
  /** What could not be looked at, or not in full. */
  readonly notes: readonly string[];
  readonly smallest?: {
    readonly input: string;
    /** The day's own, which is null where it throws, and then the other solution's, if there is one. */
    readonly answers: readonly (string | null)[];
    readonly error?: string;
    readonly part: Part;
    /** False if time ran out, or Ctrl-C came first. */
    readonly finished: boolean;
  };
}

export function whyDocument(clues: readonly Clue[], cwd: string): WhyDocument {
  const examined = clues.filter((clue) => clue.type === "examined");
  const shown = (file: string): string => relative(cwd, file).replaceAll(sep, "/");
  const findings = examined.flatMap(({ row, looks }) =>
    looks
      .flatMap((look) => look.findings)
      .map(({ file, others, ...finding }) => ({
        ...finding,
        file: file && shown(file),
        others: others?.map((other) => ({ ...other, file: shown(other.file) })),
        part: row.part,
      })),
  );
  const notes = examined.flatMap(({ row, looks, failedExamples }) => [
    ...failedExamples.map((example) => `part ${row.part}: the example "${example.case!.name}" does not pass`),
    ...looks.flatMap(({ at, caveat }) => (caveat ? `part ${row.part}, ${at}: ${caveat}` : [])),
  ]);
  const last = clues.findLast((clue) => clue.type === "shrunk");
  const smallest = last && {
    input: last.input,
    answers: last.outcomes.map((outcome) => answerOf(outcome) ?? null),
    error: last.outcomes.flatMap((outcome) => ("failure" in outcome ? outcome.failure.message : []))[0],
    part: last.row.part,
    finished: last.state === "finished",
  };
  return { findings, notes, smallest };
}
