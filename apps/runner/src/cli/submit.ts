import { createInterface } from "node:readline";
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { typedOffer } from "../engine/offer.ts";
import { UsageError } from "../model/failure.ts";
import { discover } from "../project/discover.ts";
import { openSite } from "./fetching.ts";
import { SELECTORS, type Terminal, partFlag, pluginFlag, settingOf, timeoutFlag } from "./flags.ts";
import { printPrompt } from "./report/output.ts";
import { sendAloud, solveAloud } from "./sending.ts";

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("submit")
    .description("solve the first open part and send its answer to Advent of Code")
    .argument("<selector>")
    .addOption(partFlag)
    .addOption(timeoutFlag)
    .addOption(pluginFlag)
    .option("--answer <text>", "send this answer, through the same checks; the day needs no package")
    .option("--yes", "send without asking")
    .option("--force", "send an answer that the local checks refuse")
    .addHelpText(
      "after",
      `${SELECTORS}\nExit codes: 0 right; 1 wrong or refused; 2 a penalty, no verdict or bad usage.`,
    )
    .action(async (selector, { yes, ...flags }) => {
      const { cwd, signal } = terminal;
      const discovery = discover(cwd, flags.plugin);
      const offer =
        typedOffer(discovery, selector, cwd, flags) ??
        (await solveAloud(settingOf(terminal, [selector], flags), flags));
      const manner = { ...flags, cwd, confirm: async (question: string) => yes ?? confirm(question, signal) };
      terminal.finish(await sendAloud(openSite(discovery.project.root, signal), offer, manner));
    });

async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  printPrompt(question);
  const lines = createInterface({ input: process.stdin, signal });
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
  } finally {
    lines.close();
    process.stdin.destroy();
  }
  throw new UsageError("nothing was sent, since no reply came; --yes sends without asking");
}
