import { type CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import { withSession } from "../engine/session.ts";
import { solve } from "../engine/solve.ts";
import type { Timing } from "../model/documents.ts";
import type { Row } from "../model/row.ts";
import { type Terminal, settingOf, solvingCommand } from "./flags.ts";
import { duration, print } from "./report/output.ts";
import { jsonReporter, report } from "./report/reporter.ts";
import { answerCell, sideBySide, subjectColumns, verdictCell } from "./report/results.ts";
import { type Cell, type Table, alignedTable, markdownTable } from "./report/table.ts";

/** One part at a time, each in a new process, so that nothing else runs beside it or has warmed it. */
export const command = (terminal: Terminal): CommandUnknownOpts =>
  solvingCommand("bench")
    .description("time parse and each part, warm and cold")
    .addOption(new Option("--markdown", "print a Markdown table").conflicts("json"))
    .action((selectors, { json, markdown, ...flags }) =>
      withSession(settingOf(terminal, selectors, flags), async (session) => {
        const end = async (rows: readonly Row[]): Promise<void> =>
          print(markdown ? markdownTable(timingTable(rows, true)) : await alignedTable(timingTable(rows, false)));
        const rows = solve(session, { ...flags, task: "bench" });
        terminal.finish(await report(session, rows, json ? jsonReporter : { end }, flags));
      }),
    );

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
