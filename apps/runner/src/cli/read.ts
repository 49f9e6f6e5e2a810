import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import type { Day } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import type { Part } from "../model/puzzle.ts";
import { discover } from "../project/discover.ts";
import { oneDay } from "../project/select.ts";
import { checkUnlocked } from "../site/clock.ts";
import { downloadPage, isPageDue, storedPage } from "../site/download.ts";
import { type PuzzleText, readPuzzleText } from "../site/puzzle-text.ts";
import { Site } from "../site/site.ts";
import { SELECTORS, type Terminal, jsonFlag, pluginFlag } from "./flags.ts";
import { print, printAside, printJson, visibleLines } from "./report/output.ts";
import { proseOf } from "./report/prose.ts";

export const command = ({ cwd, signal }: Terminal): CommandUnknownOpts =>
  new Command("read")
    .description("show a puzzle's text, which is asked for once for each part")
    .argument("<selector>")
    .option("--force", "ask the site again, as after solving part 1 in a browser")
    .addOption(pluginFlag)
    .addOption(jsonFlag)
    .addHelpText("after", `${SELECTORS} A day needs no package.`)
    .action(async (selector, { force = false, json, plugin }) => {
      const { project, plugins } = discover(cwd, plugin);
      const text = await puzzleText(project.root, oneDay(plugins, selector, cwd, "read"), force, signal);
      if (json)
        printJson({
          title: text.title,
          parts: text.parts.map((part) => proseOf(part, undefined)),
          examples: text.examples,
        });
      else printPuzzle(text, 1);
    });

/** The stored text, brought up to date if the site may have more. Offline, what is stored will do. */
export async function puzzleText(root: string, day: Day, force: boolean, signal: AbortSignal): Promise<PuzzleText> {
  try {
    if (force || isPageDue(root, day)) {
      checkUnlocked(day);
      await downloadPage(new Site(root, signal), root, day);
    }
  } catch (error) {
    if (force || !(error instanceof UsageError) || !storedPage(root, day)) throw error;
    printAside(`This is the stored text, which may lack part 2: ${visibleLines(error.message)}`);
  }
  return readPuzzleText(storedPage(root, day)!);
}

/** From a part on, with what its example's answer seems to be. */
export function printPuzzle({ parts, examples }: PuzzleText, from: Part): void {
  print(
    parts
      .slice(from - 1)
      .map((part) => proseOf(part, process.stdout))
      .join("\n\n"),
  );
  const guess = examples.find(({ part2 }) => part2 !== undefined);
  const which = guess === examples[0] ? "the same example" : "its own example";
  const note = guess && `A guess from the page: for part 2, ${which} gives ${guess.part2}.`;
  const text =
    parts.length < 2
      ? "Part 2 appears once part 1 is solved. If you solved it elsewhere, read --force asks again."
      : note;
  if (text)
    print(
      `\n${proseOf([{ kind: "paragraph", depth: 0, runs: [{ text, isStrong: false, isCode: false }] }], process.stdout)}`,
    );
}
