// Runs `why` and prints each clue as it comes, for the command and for the watcher's key.
import { type SessionOptions, withSession } from "../../engine/session.ts";
import { whyDocument } from "../../engine/why/document.ts";
import { checkReplaceable, writeInput } from "../../engine/why/out.ts";
import { type Clue, type Inquiry, why } from "../../engine/why/why.ts";
import { shownPath } from "../../model/paths.ts";
import { exitCodeOf } from "../../model/row.ts";
import { counted, visible } from "../../model/values.ts";
import { examinedText, sizeOf, smallestText, suspectText } from "./clues.ts";
import { printFailures } from "./failure.ts";
import { paint, print, printAside, printJson } from "./output.ts";
import { rewriteLine } from "./status-line.ts";

export interface Explaining extends Inquiry {
  readonly json?: boolean;
  /** The file for the smallest input. */
  readonly out?: string;
}

/** Gives the exit code. */
export function explain(options: SessionOptions, { json, out, ...inquiry }: Explaining): Promise<number> {
  const { cwd } = options;
  const say = json ? () => {} : print;
  // The day runs many times over, so what it prints would bury the clues.
  const observer = { output: () => {}, begin: options.observer.begin?.bind(options.observer) };
  return withSession({ ...options, observer, jobs: 2 }, async (session) => {
    const clues: Clue[] = [];
    for await (const clue of why(session, inquiry)) {
      if (clue.type === "shrunk" && clue.state === "going") {
        if (clue.tries === 0)
          printAside(paint("dim", `\nShrinking ${sizeOf(clue.input)}. Ctrl-C gives the best so far.`, process.stderr));
        rewriteLine(`${sizeOf(clue.input)} after ${counted(clue.tries, "run")}`);
        continue;
      }
      if (clue.type === "blocked") {
        printFailures(clue.rows, cwd);
        return exitCodeOf(clue.rows);
      }
      rewriteLine();
      if (clue.type === "suspect" && out) checkReplaceable(out, session.root, [clue.row.case, ...clue.examples]);
      if (clue.type === "suspect") say(`${clues.length > 0 ? "\n" : ""}${suspectText(clue)}`);
      else say(clue.type === "examined" ? examinedText(clue, cwd) : smallestText(clue));
      clues.push(clue);
    }

    const document = whyDocument(clues, cwd);
    if (json) printJson(document);
    if (document.smallest && out) {
      writeInput(out, document.smallest.input);
      (json ? printAside : print)(`Wrote ${visible(shownPath(out, cwd))}.`);
    } else if (out) printAside("No input was shrunk, so --out wrote nothing.");
    if (!document.smallest && inquiry.against === undefined)
      say(
        paint(
          "dim",
          '\nWith a second solution, as in --against "python3 theirs.py", it finds a small input that shows the fault.',
        ),
      );
    return 0;
  });
}
