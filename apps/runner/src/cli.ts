import { availableParallelism } from "node:os";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { VERSION } from "./home.ts";
import type { Invocation } from "./invocation.ts";

const MAX_TIMEOUT_SECONDS = 2_000_000;

function numeric(expected: string, isValid: (value: number) => boolean): (text: string) => number {
  return (text) => {
    if (/^(\d+\.?\d*|\.\d+)$/.test(text) && isValid(Number(text))) return Number(text);
    throw new InvalidArgumentError(`Expected ${expected}.`);
  };
}

function addParam(text: string, params: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Expected NAME=VALUE; `gridmas list` shows the names.");
  return { ...params, [text.slice(0, at)]: text.slice(at + 1) };
}

function onlyOnce(text: string, before: string | undefined): string {
  if (before !== undefined)
    throw new InvalidArgumentError("Give one file; several inputs go in the day's inputs/ folder.");
  return text;
}

const SHARED = {
  input: () => new Option("--input <file>", "use this file as the input; - is stdin").argParser(onlyOnce),
  examples: () => new Option("--examples", "use the examples, and not the files in inputs/").conflicts("input"),
  part: () => new Option("--part <n>", "only part 1 or part 2").argParser(numeric("1 or 2", (n) => n === 1 || n === 2)),
  param: () => new Option("--param <name=value>", "set one of a puzzle's params; may be repeated").argParser(addParam),
  timeout: () =>
    new Option("--timeout <seconds>", "the time allowed for each part")
      .default(60)
      .argParser(
        numeric(`seconds, above 0 and at most ${MAX_TIMEOUT_SECONDS}`, (n) => n > 0 && n <= MAX_TIMEOUT_SECONDS),
      ),
  plugin: () =>
    new Option("--plugin <dir>", "also use the plugin in this folder; may be repeated").argParser(
      (dir, dirs: string[] | undefined) => [...(dirs ?? []), dir],
    ),
  json: () => new Option("--json", "print one JSON document"),
};

const SOLVING = ["input", "examples", "part", "param", "timeout", "plugin", "json"] as const;

const SELECTORS = `
Selectors: 2020/17, 2020, 17, day17, or a package's folder or name. None means all.
Exit codes: 0 nothing failed; 1 a wrong answer, a conflict or a failed plugin; 2 bad usage, bad input or a limit.`;

type Handler = (invocation: Invocation<never>) => Promise<number>;

/** Runs the command, which is loaded only now, and gives its exit code. */
export async function runCommandLine(
  args: string[],
  setting: Pick<Invocation<never>, "cwd" | "signal" | "child">,
): Promise<number> {
  let exitCode = 0;
  const program = new Command("gridmas")
    .description("Runs, checks, times and draws Advent of Code style puzzles.")
    .version(VERSION)
    .showHelpAfterError()
    .exitOverride();

  const command = (usage: string, load: () => Promise<Handler>, shared: readonly (keyof typeof SHARED)[]): Command => {
    const made = program.command(usage, { isDefault: usage.startsWith("run") });
    for (const name of shared) made.addOption(SHARED[name]());
    if (usage.includes("selector")) made.addHelpText("after", SELECTORS);
    return made.action(async () => {
      const handler = await load();
      exitCode = await handler({ selectors: made.args, options: made.opts() as never, ...setting });
    });
  };

  const run = command("run [selector...]", async () => (await import("./commands/run.ts")).run, SOLVING)
    .description("solve puzzles and check their answers (the default command)")
    .addOption(
      new Option("--save", "record the answers, for later runs to check").conflicts(["param", "examples", "watch"]),
    )
    .option("--force", "with --save: replace a known answer")
    .addOption(new Option("--watch", "run again whenever the source or an input changes").conflicts("json"))
    .option(
      "--jobs <n>",
      "how many parts run at once",
      numeric("a whole number from 1 to 256", (n) => Number.isInteger(n) && n >= 1 && n <= 256),
      Math.min(availableParallelism(), 4),
    );

  command("list [selector...]", async () => (await import("./commands/list.ts")).list, [
    "timeout",
    "plugin",
    "json",
  ]).description("show the puzzles with their packages, inputs and params");

  command("new <day>", async () => (await import("./commands/new.ts")).create, [])
    .description("make the package for a day, such as 2023/22")
    .option("--title <text>", "the puzzle's title")
    .option("--name <name>", "make a second solution of the day, with this suffix")
    .option("--fetch", "also fetch the input and the title");

  command("bench [selector...]", async () => (await import("./commands/bench.ts")).bench, SOLVING)
    .description("time parse and each part, warm and cold")
    .addOption(new Option("--markdown", "print a Markdown table").conflicts("json"));

  command("show <selector>", async () => (await import("./commands/show.ts")).show, [
    "input",
    "param",
    "timeout",
    "plugin",
  ])
    .description("draw a puzzle in the terminal, or as a page")
    .addOption(new Option("--example <name>", "draw this example").conflicts("input"))
    .option("--frame <n>", "only this frame, counting from 0", numeric("a whole number", Number.isSafeInteger))
    .option("--html <file>", "write a page that works offline");

  command("fetch <selector...>", async () => (await import("./commands/fetch.ts")).fetchInputs, ["plugin"])
    .description("download inputs and known answers from Advent of Code")
    .option("--wait", "count down to a day that has not unlocked")
    .option("--force", "download again, and replace the stored input");

  command("submit <selector>", async () => (await import("./commands/submit.ts")).submit, ["part", "timeout", "plugin"])
    .description("solve the first open part and send its answer to Advent of Code")
    .option("--yes", "send without asking")
    .option("--force", "send an answer that the local checks refuse");

  program.addHelpText("after", () => `\nOptions of run:${run.helpInformation().split("Options:")[1]}${SELECTORS}`);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return exitCode;
}
