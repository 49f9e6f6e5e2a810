import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { Session, type Setting, withSession } from "../engine/session.ts";
import { collected, solve } from "../engine/solve.ts";
import type { Answers } from "../model/answers.ts";
import { whyNoSuchDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import type { Part } from "../model/puzzle.ts";
import { type Row, exitCodeOf, failedRow, labelOf } from "../model/row.ts";
import { onlyOne } from "../project/select.ts";
import { checkUnlocked } from "../site/clock.ts";
import { readVerdict } from "../site/pages.ts";
import { runningPenalty, whyNotSend } from "../site/refusal.ts";
import { Site } from "../site/site.ts";
import { explainVerdict, recordVerdict } from "../site/verdict.ts";
import { readAnswers } from "../store/answers.ts";
import { updateAnswers, whileLocked } from "../store/update.ts";
import { SELECTORS, type Terminal, partFlag, pluginFlag, settingOf, timeoutFlag } from "./flags.ts";
import { printFailures } from "./report/failure.ts";
import { print, printError, printPrompt, visibleLines } from "./report/output.ts";
import { printResults } from "./report/results.ts";

interface SubmitFlags {
  readonly part?: Part;
  readonly yes?: boolean;
  readonly force?: boolean;
}

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("submit")
    .description("solve the first open part and send its answer to Advent of Code")
    .argument("<selector>")
    .addOption(partFlag)
    .addOption(timeoutFlag)
    .addOption(pluginFlag)
    .option("--yes", "send without asking")
    .option("--force", "send an answer that the local checks refuse")
    .addHelpText(
      "after",
      `${SELECTORS}\nExit codes: 0 right; 1 wrong or refused; 2 a penalty, no verdict or bad usage.`,
    )
    .action(async (selector, flags) => terminal.finish(await submit(settingOf(terminal, [selector], flags), flags)));

async function submit(setting: Setting, options: SubmitFlags): Promise<number> {
  const { cwd, signal } = setting;
  const { rows, examples } = await withSession(setting, (session) => solveOpenPart(session, options.part));
  await printResults(rows);
  printFailures(rows, cwd);
  const row = rows[0]!;
  if (rows.some(({ failure }) => failure)) return exitCodeOf(rows);
  if (row.expected !== undefined && !(options.force && options.part)) {
    print("Nothing was sent: the answer is known, so it was compared here. --part with --force sends it all the same.");
    return exitCodeOf(rows);
  }
  if (row.answer === undefined) throw new UsageError(`${labelOf(row.plugin, row.part)} has no answer to send yet`);
  return send(row, examples, options, signal);
}

/** The part that was asked for, or the first with no known answer, or else all of them. */
async function solveOpenPart(session: Session, asked: Part | undefined): Promise<{ rows: Row[]; examples: Row[] }> {
  const { plugin, outcome } = await session.describe(onlyOne(session.selected, "submit"));
  if ("failure" in outcome) return { rows: [failedRow({ plugin }, outcome.failure)], examples: [] };
  const file = usualInput(session.root, plugin.day!);
  if (!existsSync(file))
    throw new UsageError(
      `there is no ${shownPath(file, session.setting.cwd)} to solve; \`gridmas fetch\` downloads it`,
    );
  const [input] = await session.reader.casesFor(plugin.day!, outcome.value, { input: { file } });
  const part = asked ?? input!.parts.find((open) => input!.known[open]?.answer === undefined);
  const [examples, rows] = await Promise.all([
    part ? collected(solve(session, { examples: true, part })) : [],
    collected(solve(session, { input: { file }, part })),
  ]);
  session.setting.signal.throwIfAborted();
  return { rows, examples };
}

async function send(row: Row, examples: readonly Row[], options: SubmitFlags, signal: AbortSignal): Promise<number> {
  const [day, part, answer, store] = [row.plugin.day!, row.part!, row.answer!, row.case!.store!];
  const whyNot = whyNoSuchDay(day);
  if (whyNot) throw new UsageError(whyNot);
  checkUnlocked(day);

  /** The exit code, if the answer is refused here. */
  const refusal = (): number | undefined => {
    const stored = readAnswers(store.file, store.sha256);
    if ("failure" in stored) throw new UsageError(`${store.file}: ${stored.failure.message}`);
    return options.force ? undefined : refuse(row, stored.value, examples);
  };
  const refused = refusal();
  if (refused !== undefined) return refused;
  const site = new Site(signal);
  if (
    !options.yes &&
    !(await confirm(`Send ${visibleLines(answer)} for ${labelOf(row.plugin, part)}? [y/N] `, signal))
  ) {
    print("Nothing was sent.");
    return 0;
  }

  // Checked again under a lock, since another command may have spent this guess meanwhile.
  return whileLocked(`${store.file}.submit`, async () => {
    const refusedNow = refusal();
    if (refusedNow !== undefined) return refusedNow;
    const verdict = readVerdict(await site.answer(day, part, answer));
    const [message, code] = explainVerdict(verdict, part);
    print(message);
    await updateAnswers(store, (answers) => recordVerdict(answers, part, answer, verdict));
    return code;
  });
}

function refuse(row: Row, answers: Answers, examples: readonly Row[]): number | undefined {
  const isKnown = answers.parts[row.part!]?.answer !== undefined;
  const doubt = isKnown
    ? "the part's answer became known meanwhile"
    : whyNotSend(row.answer!, row.part!, answers, examples);
  const cause = doubt ?? runningPenalty(answers);
  if (cause === undefined) return undefined;
  printError(`nothing was sent: ${cause}. --force sends it all the same`);
  return doubt ? 1 : 2;
}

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
