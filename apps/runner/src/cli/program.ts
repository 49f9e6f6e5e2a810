import { Command, type CommandUnknownOpts, CommanderError } from "@commander-js/extra-typings";
import { VERSION } from "../project/home.ts";
import { SELECTORS_OR_ALL, type Terminal } from "./flags.ts";

type CommandFile = () => Promise<{ command: (terminal: Terminal) => CommandUnknownOpts }>;

/** A command's file, with the libraries that it needs, is loaded only to run it or to list it in the help. */
const COMMANDS = new Map<string, CommandFile>([
  ["run", () => import("./run.ts")],
  ["list", () => import("./list.ts")],
  ["new", () => import("./new.ts")],
  ["bench", () => import("./bench.ts")],
  ["show", () => import("./show.ts")],
  ["fetch", () => import("./fetch.ts")],
  ["submit", () => import("./submit.ts")],
]);

/** Runs a command line, and gives its exit code. */
export async function runCommandLine(args: string[], terminal: Omit<Terminal, "finish">): Promise<number> {
  let exitCode = 0;
  const program = new Command("gridmas")
    .description("Runs, checks, times and draws Advent of Code style puzzles.")
    .version(VERSION)
    .showHelpAfterError()
    .exitOverride()
    .addHelpText("after", (): string => {
      const flagsOfRun = program.commands[0]!.helpInformation().split("Options:")[1];
      return `\nOptions of run:${flagsOfRun}${SELECTORS_OR_ALL}`;
    });
  const wantsHelp = args.some((arg) => ["help", "-h", "--help"].includes(arg));
  const files = wantsHelp ? COMMANDS.values() : [COMMANDS.get(args[0] ?? "") ?? COMMANDS.get("run")!];
  for (const load of files) {
    const command = (await load()).command({ ...terminal, finish: (code) => (exitCode = code) });
    program.addCommand(command.copyInheritedSettings(program), { isDefault: command.name() === "run" });
  }

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return exitCode;
}
