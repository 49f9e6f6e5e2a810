import type { Invocation, SolveOptions } from "../invocation.ts";
import { printFailures } from "../report/failure.ts";
import { jsonRow } from "../report/json.ts";
import { paint, print, printAside, printJson } from "../report/output.ts";
import { missingInputsNote, printResults } from "../report/results.ts";
import { withSession } from "../solve/open.ts";
import { type Row, exitCodeOf } from "../solve/row.ts";
import { UsageError } from "../usage.ts";

interface RunOptions extends SolveOptions {
  readonly save?: boolean;
  readonly force?: boolean;
  readonly watch?: boolean;
}

export async function run(invocation: Invocation<RunOptions>): Promise<number> {
  const { options, cwd } = invocation;
  if (options.force && !options.save) throw new UsageError("--force goes with --save");
  if (options.watch) return (await import("./watch.ts")).watch(invocation);

  return withSession(invocation, async (session, selected) => {
    let rows = await session.solve(await session.describe(selected, options.param), options);
    if (options.save) rows = await save(rows, options);

    if (options.json) printJson({ results: rows.map(jsonRow) });
    else await printResults(rows);
    const note = options.examples ? undefined : missingInputsNote(rows, session.discovery.project.root, cwd);
    if (note && options.json) printAside(note);
    else if (note) print(paint("dim", note));
    printFailures(rows, cwd);
    return exitCodeOf(rows);
  });
}

async function save(rows: Row[], options: RunOptions): Promise<Row[]> {
  const isStored = (row: Row): boolean => row.case?.store !== undefined;
  if (!rows.some((row) => isStored(row) || row.failure)) {
    throw new UsageError(
      "there is nothing to save: --save records the answers for files in a day's folder under inputs/",
    );
  }
  const { saveAnswers } = await import("../solve/save.ts");
  return saveAnswers(rows, options.force ?? false);
}
