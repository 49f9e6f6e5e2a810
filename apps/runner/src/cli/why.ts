import { Command, type CommandUnknownOpts, InvalidArgumentError } from "@commander-js/extra-typings";
import {
  SELECTORS,
  type Terminal,
  inputFlag,
  jsonFlag,
  outputFile,
  paramFlag,
  partFlag,
  pluginFlag,
  sessionOptions,
  timeoutFlag,
} from "./flags.ts";
import { explain } from "./report/why.ts";

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("why")
    .description("look for the cause when the example passes and the answer is wrong")
    .argument("<selector>")
    .addOption(inputFlag)
    .addOption(partFlag)
    .addOption(paramFlag)
    .option("--against <command>", "compare with a program that reads stdin, or the file {input}", (text) => {
      if (text.trim() === "") throw new InvalidArgumentError('Expected a command, such as "python3 theirs.py".');
      return text;
    })
    .option("--out <file>", "write the smallest input that fails")
    .addOption(timeoutFlag)
    .addOption(pluginFlag)
    .addOption(jsonFlag)
    .addHelpText(
      "after",
      `\n--timeout is also the time for shrinking.${SELECTORS}\nExit codes: 0 it could look, whatever it found; 1 the day does not load; 2 bad usage or bad input.`,
    )
    .action(async (selector, flags) => {
      const out = flags.out === undefined ? undefined : outputFile("--out", flags.out, terminal.cwd, [".txt"]);
      terminal.finish(await explain(sessionOptions(terminal, [selector], flags), { ...flags, out }));
    });
