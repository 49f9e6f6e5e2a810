import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Plugin, puzzleId } from "../discover/manifest.ts";
import { onlyOne } from "../discover/select.ts";
import { shownPath, writeAtomically } from "../files.ts";
import { usualInput } from "../inputs/store.ts";
import type { Invocation, SolveOptions } from "../invocation.ts";
import type { Description, Failure } from "../isolate/protocol.ts";
import { printFailures } from "../report/failure.ts";
import { counted, paint, print, printAside, visible } from "../report/output.ts";
import { sceneAsPage } from "../show/page.ts";
import { sceneAsText } from "../show/slices.ts";
import type { Case } from "../solve/cases.ts";
import { withSession } from "../solve/open.ts";
import { exitCodeOf, failedRow, inputLabels } from "../solve/row.ts";
import type { Session } from "../solve/session.ts";
import { UsageError } from "../usage.ts";

interface ShowOptions extends SolveOptions {
  readonly example?: string;
  readonly frame?: number;
  readonly html?: string;
}

export function show(invocation: Invocation<ShowOptions>): Promise<number> {
  const { options, cwd } = invocation;
  const page = options.html === undefined ? undefined : pageFile(options.html, cwd);
  return withSession(invocation, async (session, selected) => {
    const plugin = onlyOne(selected, "show");
    const fail = (failure: Failure, input?: Case): number => {
      if (failure.kind === "usage") throw new UsageError(failure.message);
      const rows = [failedRow({ plugin, case: input }, failure)];
      printFailures(rows, cwd);
      return exitCodeOf(rows);
    };

    const { outcome } = (await session.describe([plugin], options.param))[0]!;
    if ("failure" in outcome) return fail(outcome.failure);
    if (!outcome.value.hasScene)
      throw new UsageError(`${plugin.name} has no scene to show: give its puzzle a visualize function`);
    const input = await inputToShow(session, plugin, outcome.value, invocation);
    if ("failure" in input.text) return fail(input.text.failure, input);
    const recorded = await session.call(plugin, "record", {
      text: input.text.value,
      params: input.settings.texts,
      frame: options.frame,
    });
    if ("failure" in recorded) return fail(recorded.failure, input);

    if (page === undefined) print(sceneAsText(recorded.value));
    else {
      const subtitle = [puzzleId(plugin), ...inputLabels(input)].join(" · ");
      mkdirSync(dirname(page), { recursive: true });
      writeAtomically(page, sceneAsPage(recorded.value, plugin.title || plugin.name, subtitle));
      print(`Wrote ${visible(shownPath(page, cwd))}, with ${counted(recorded.value.frames.length, "frame")}.`);
    }
    return 0;
  });
}

/** A slip such as `--html input.txt` must not cost an input. */
function pageFile(typed: string, cwd: string): string {
  const file = resolve(cwd, typed);
  if (existsSync(file) && (!/\.html?$/i.test(file) || !statSync(file).isFile())) {
    throw new UsageError(`--html ${typed}: that exists and is no .html file, so it was left alone`);
  }
  return file;
}

async function inputToShow(
  session: Session,
  plugin: Plugin,
  puzzle: Description,
  { options, cwd }: Invocation<ShowOptions>,
): Promise<Case> {
  const cases = await session.reader.casesFor(plugin.day!, puzzle, {
    input: options.input,
    examples: options.example !== undefined,
  });
  const names = cases.map(({ name }) => name).join(", ") || "none";
  const chosen = cases.find(({ name }) => (options.example ?? name) === name);
  if (options.example !== undefined && !chosen)
    throw new UsageError(`there is no example "${options.example}". The puzzle has: ${names}`);
  const place = visible(shownPath(usualInput(session.discovery.project.root, plugin.day!), cwd));
  if (!chosen) throw new UsageError(`there is nothing to show: no example, and no input in ${place}`);
  if (chosen.source === "example" && options.example === undefined) {
    printAside(
      paint(
        "dim",
        `There is no ${place}, so this is the example "${visible(chosen.name)}". --example takes: ${visible(names)}`,
        process.stderr,
      ),
    );
  }
  return chosen;
}
