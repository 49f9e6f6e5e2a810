import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Command, type CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import { sceneAsPage } from "../engine/page.ts";
import { withSession } from "../engine/session.ts";
import { record } from "../engine/show.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import { puzzleId } from "../model/plugin.ts";
import { exitCodeOf, failedRow, inputLabels } from "../model/row.ts";
import { counted, visible } from "../model/values.ts";
import {
  EXIT_CODES,
  SELECTORS,
  type Terminal,
  inputFlag,
  numeric,
  outputFile,
  paramFlag,
  pluginFlag,
  settingOf,
  timeoutFlag,
} from "./flags.ts";
import { printFailures } from "./report/failure.ts";
import { paint, print, printAside } from "./report/output.ts";
import { sceneAsText } from "./report/slices.ts";
import writeAtomically from "write-file-atomic";

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("show")
    .description("draw a puzzle in the terminal, or as a page")
    .argument("<selector>")
    .addOption(inputFlag)
    .addOption(paramFlag)
    .addOption(timeoutFlag)
    .addOption(pluginFlag)
    .addOption(new Option("--example <name>", "draw this example").conflicts("input"))
    .option("--frame <n>", "only this frame, counting from 0", numeric("a whole number", Number.isSafeInteger))
    .option("--html <file>", "write a page that works offline")
    .addHelpText("after", `${SELECTORS}\n${EXIT_CODES}`)
    .action(async (selector, flags) => {
      const { cwd } = terminal;
      const page = flags.html === undefined ? undefined : outputFile("--html", flags.html, cwd, [".html", ".htm"]);
      await withSession(settingOf(terminal, [selector], flags), async (session) => {
        const { plugin, case: input, choices, recording, failure } = await record(session, flags);
        if (input?.source === "example" && flags.example === undefined) {
          const place = shownPath(usualInput(session.root, plugin.day!), cwd);
          const note = `There is no ${place}, so this is the example "${input.name}". --example takes: ${choices!.join(", ")}`;
          printAside(paint("dim", visible(note), process.stderr));
        }
        if (recording && page === undefined) print(sceneAsText(recording));
        else if (recording && page) {
          const subtitle = [puzzleId(plugin), ...inputLabels(input!)].join(" · ");
          mkdirSync(dirname(page), { recursive: true });
          writeAtomically.sync(page, sceneAsPage(recording, plugin.title || plugin.name, subtitle));
          print(`Wrote ${visible(shownPath(page, cwd))}, with ${counted(recording.frames.length, "frame")}.`);
        }
        const failed = failure ? [failedRow({ plugin, case: input }, failure)] : [];
        printFailures(failed, cwd);
        terminal.finish(exitCodeOf(failed));
      });
    });
