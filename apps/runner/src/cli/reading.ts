// Showing a puzzle, for `read`, `submit` and the watcher.
import { readPuzzle } from "../engine/fetch.ts";
import type { Day } from "../model/day.ts";
import type { Part } from "../model/puzzle.ts";
import type { PuzzleText } from "../site/puzzle-text.ts";
import type { Site } from "../site/site.ts";
import { replacedNotes } from "./fetching.ts";
import { print, printAside, visibleLines } from "./report/output.ts";
import { proseOf } from "./report/prose.ts";

export async function readAloud(site: Site, day: Day, force: boolean): Promise<PuzzleText> {
  const { text, whyStale, news } = await readPuzzle(site, day, force);
  if (news) replacedNotes(news).forEach(printAside);
  if (whyStale) printAside(`This is the stored text, which may lack part 2: ${visibleLines(whyStale)}`);
  return text;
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
