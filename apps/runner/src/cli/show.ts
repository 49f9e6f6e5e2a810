import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Command, type CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import type { Recording } from "@gridmas/core/host";
import writeAtomically from "write-file-atomic";
import { PageServer } from "../engine/page-server.ts";
import { asHtml, pageOf, thinningNote } from "../engine/page.ts";
import { type Session, type Setting, withSession } from "../engine/session.ts";
import { type Shown, type Subject, record } from "../engine/show.ts";
import { UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import { type Row, exitCodeOf, failedRow } from "../model/row.ts";
import { counted, visible } from "../model/values.ts";
import {
  EXIT_CODES,
  SELECTORS,
  type Terminal,
  inputFlag,
  numeric,
  outputFile,
  paramFlag,
  partFlag,
  pluginFlag,
  settingOf,
  timeoutFlag,
} from "./flags.ts";
import { hasKeys } from "./keys.ts";
import { Player } from "./picture/player.ts";
import { sceneAsText } from "./picture/slices.ts";
import { printFailures } from "./report/failure.ts";
import { paint, print, printAside, printError, visibleLines } from "./report/output.ts";
import { newScreen } from "./report/status-line.ts";

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("show")
    .description("draw a puzzle, or what a part traces, in the terminal or as a page")
    .argument("<selector>")
    .addOption(
      new Option(partFlag.flags, "run this part, and draw what it traces").argParser(
        partFlag.parseArg! as (text: string) => 1 | 2,
      ),
    )
    .addOption(inputFlag)
    .addOption(paramFlag)
    .addOption(timeoutFlag)
    .addOption(pluginFlag)
    .addOption(new Option("--example <name>", "draw this example").conflicts("input"))
    .option("--frame <n>", "only this frame, counting from 0", numeric("a whole number", Number.isSafeInteger))
    .option("--html <file>", "write a page that works offline")
    .addOption(new Option("--play", "animate in the terminal, with keys to pause and step").conflicts("html"))
    .option("--watch", "draw again on every save; with --html, an open page follows")
    .addHelpText("after", `${SELECTORS}\n${EXIT_CODES}`)
    .action(async (selector, { html, play, watch, ...flags }) => {
      if (play && !hasKeys()) throw new UsageError("--play needs a terminal, for its picture and its keys");
      const file = html === undefined ? undefined : outputFile("--html", html, terminal.cwd, [".html", ".htm"]);
      const setting = settingOf(terminal, [selector], flags);
      if (watch) return play ? watchPlaying(setting, flags) : watchDrawing(setting, flags, file);
      const { shown, root } = await withSession(setting, async (session) => ({
        shown: await record(session, flags),
        root: session.root,
      }));
      if (shown.recording && play)
        await Player.during(terminal.signal, (player) => player.load(shown.recording!, notesOn(shown, flags)));
      else if (shown.recording) draw(shown, shown.recording, flags, file, terminal.cwd);
      terminal.finish(exitCodeOf(explain(shown, flags, root, terminal.cwd)));
    });

function draw(shown: Shown, recording: Recording, { part }: Subject, file: string | undefined, cwd: string): void {
  if (file === undefined) return print(sceneAsText(recording));
  mkdirSync(dirname(file), { recursive: true });
  writeAtomically.sync(file, asHtml(pageOf(shown, recording, part)));
  print(`Wrote ${visible(shownPath(file, cwd))}, with ${counted(recording.frames.length, "frame")}.`);
}

function notesOn({ recording, solution, failure }: Shown, { part }: Subject): string[] {
  const ending = failure?.message ?? (solution && `Part ${part} gave ${solution.answer ?? "no answer"}.`);
  return [...(ending ? [ending] : []), ...(recording ? thinningNote(recording) : [])];
}

/** Says what was drawn, and what failed. */
function explain(shown: Shown, subject: Subject, root: string, cwd: string): Row[] {
  const { plugin, case: input, choices, failure } = shown;
  const notes = notesOn({ ...shown, failure: undefined }, subject);
  if (input?.source === "example" && subject.example === undefined) {
    const place = shownPath(usualInput(root, plugin.day!), cwd);
    notes.unshift(
      `There is no ${place}, so this is the example "${input.name}". --example takes: ${choices!.join(", ")}`,
    );
  }
  for (const note of notes) printAside(paint("dim", visibleLines(note), process.stderr));
  const failed = failure ? [failedRow({ plugin, case: input, part: subject.part }, failure)] : [];
  printFailures(failed, cwd);
  return failed;
}

async function watchDrawing(setting: Setting, subject: Subject, file: string | undefined): Promise<void> {
  const server = new PageServer();
  let address: string | undefined;
  const work = async (session: Session): Promise<void> => {
    const shown = await record(session, subject);
    const { recording, failure } = shown;
    if (recording) draw(shown, recording, subject, file, setting.cwd);
    if (recording && file) address = await server.show(pageOf(shown, recording, subject.part));
    if (failure) server.warn(recording ? failure.message : `This picture is from an earlier save. ${failure.message}`);
    explain(shown, subject, session.root, setting.cwd);
    if (address) print(`Open ${address} for a page that follows each save.`);
    print(paint("dim", "Watching for changes. Ctrl-C stops."));
  };
  const onError = (message: string): void => {
    printError(message);
    server.warn(message);
  };
  const { watch } = await import("../engine/watch.ts");
  await watch(setting, { input: subject.input, work, onRound: newScreen, onError }).finally(() => server.close());
}

async function watchPlaying(setting: Setting, subject: Subject): Promise<void> {
  const { watch } = await import("../engine/watch.ts");
  await Player.during(setting.signal, (player) =>
    watch(
      // What the day prints would land in the middle of the picture.
      { ...setting, signal: player.signal, observer: { output: () => {} } },
      {
        input: subject.input,
        async work(session) {
          const shown = await record(session, subject);
          player.load(shown.recording, notesOn(shown, subject));
        },
        onRound: () => {},
        onError: (message) => player.load(undefined, [message]),
      },
    ),
  );
}
