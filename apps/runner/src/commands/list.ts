import { puzzleId } from "../discover/manifest.ts";
import { storedInputs } from "../inputs/store.ts";
import type { Invocation, SolveOptions } from "../invocation.ts";
import { printFailures } from "../report/failure.ts";
import { print, printJson, visible } from "../report/output.ts";
import { alignedTable } from "../report/table.ts";
import { withSession } from "../solve/open.ts";
import { exitCodeOf, failedRow } from "../solve/row.ts";

/** Identities come from manifests alone. Params and examples are code, so they come from an isolated process. */
export const list = (invocation: Invocation<SolveOptions>): Promise<number> =>
  withSession(invocation, async (session, selected) => {
    const described = await session.describe(selected);
    const puzzles = described.map(({ plugin, outcome }) => {
      const [puzzle, failure] = "value" in outcome ? [outcome.value, undefined] : [undefined, outcome.failure];
      return {
        puzzle: puzzleId(plugin),
        title: plugin.title,
        package: plugin.name,
        folder: plugin.dir,
        inputs: plugin.day ? storedInputs(session.discovery.project.root, plugin.day).map(({ name }) => name) : [],
        examples: puzzle?.examples.map(({ name }) => name) ?? [],
        params: puzzle?.params ?? [],
        error: failure && { kind: failure.kind === "timeout" ? "load" : failure.kind, message: failure.message },
      };
    });

    if (invocation.options.json) printJson({ puzzles });
    else {
      const rows = puzzles.map(({ puzzle, title, package: name, inputs, params, error }) => [
        visible(`${puzzle ?? "?"} ${title}`),
        visible(name),
        inputs.map(visible).join("\n") || "none",
        error
          ? { text: "failed to load", style: "red" as const }
          : params
              .map(
                (param) =>
                  `${param.name}${param.default === undefined ? "" : `=${param.default}`}: ${param.description}`,
              )
              .join("\n"),
      ]);
      print(await alignedTable({ headings: ["Puzzle", "Package", "Inputs", "Params"], rows }));
    }
    const failed = described.flatMap(({ plugin, outcome }) =>
      "failure" in outcome ? [failedRow({ plugin }, outcome.failure)] : [],
    );
    printFailures(failed, invocation.cwd);
    return exitCodeOf(failed);
  });
