import type { Invocation, SolveOptions } from "../invocation.ts";
import type { Timing } from "../isolate/protocol.ts";
import { printFailures } from "../report/failure.ts";
import { jsonRow } from "../report/json.ts";
import { duration, paint, print, printAside, printJson } from "../report/output.ts";
import { answerCell, missingInputsNote, sideBySide, subjectColumns, verdictCell } from "../report/results.ts";
import { type Cell, type Table, alignedTable, markdownTable } from "../report/table.ts";
import { withSession } from "../solve/open.ts";
import { type Row, exitCodeOf } from "../solve/row.ts";

interface BenchOptions extends SolveOptions {
  readonly markdown?: boolean;
}

/** One part at a time, each in a new process, so that nothing else runs beside it or has warmed it. */
export function bench(invocation: Invocation<BenchOptions>): Promise<number> {
  const { options, cwd } = invocation;
  return withSession(invocation, async (session, selected) => {
    const rows = await session.solve(await session.describe(selected, options.param), options, "bench");
    if (options.json) printJson({ results: rows.map(jsonRow) });
    else if (options.markdown) print(markdownTable(timingTable(rows, true)));
    else print(await alignedTable(timingTable(rows, false)));
    const note = options.examples ? undefined : missingInputsNote(rows, session.discovery.project.root, cwd);
    if (note) printAside(paint("dim", note, process.stderr));
    printFailures(rows, cwd);
    return exitCodeOf(rows);
  });
}

const FIGURES = ["Median", "Spread", "Cold", "Samples"];

const figures = (timing: Timing | undefined): Cell[] =>
  timing
    ? [duration(timing.medianMs), `±${duration(timing.spreadMs)}`, duration(timing.coldMs), String(timing.samples)]
    : FIGURES.map(() => "");

function timingTable(rows: readonly Row[], repeat: boolean): Table {
  // Parse is shown once for each input, as a row with no part, above the first part that timed it.
  const timed = rows.filter((row) => row.solution?.timings);
  const isFirstTimed = (row: Row): boolean => timed.find((other) => other.case === row.case) === row;
  const parses = new Map(timed.filter(isFirstTimed).map((row) => [row, { ...row, part: undefined }]));
  const isParse = new Set<Row>(parses.values());
  const steps = sideBySide(rows.flatMap((row) => (parses.has(row) ? [parses.get(row)!, row] : [row])));
  const { headings, cells } = subjectColumns(
    steps.map((row) => (isParse.has(row) ? { ...row, part: 1 } : row)),
    repeat,
  );
  return {
    headings: [...headings, "Step", ...FIGURES, "Answer", "Verdict"],
    alignRight: FIGURES,
    rows: steps.map((row, i) =>
      isParse.has(row)
        ? [...cells[i]!, "parse", ...figures(row.solution?.timings?.parse), "", ""]
        : [
            ...cells[i]!,
            row.part ? `part ${row.part}` : "",
            ...figures(row.solution?.timings?.part),
            answerCell(row),
            verdictCell(row),
          ],
    ),
  };
}
