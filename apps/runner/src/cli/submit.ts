import { createInterface } from "node:readline";
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { type Candidate, isClaimDue, solveOpenPart } from "../engine/offer.ts";
import { type Setting, withSession } from "../engine/session.ts";
import { LAST_STAR, isSameAnswer } from "../model/answers.ts";
import { type Day, dayId, isLastDay, namedDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import type { Part } from "../model/puzzle.ts";
import { exitCodeOf, labelOf } from "../model/row.ts";
import { visible } from "../model/values.ts";
import { discover } from "../project/discover.ts";
import { matching, oneDay } from "../project/select.ts";
import { usualAnswers } from "../store/answers.ts";
import { SELECTORS, type Terminal, partFlag, pluginFlag, settingOf, timeoutFlag } from "./flags.ts";
import { printFailures } from "./report/failure.ts";
import { print, printPrompt } from "./report/output.ts";
import { printResults } from "./report/results.ts";
import { type Manner, type Sent, send } from "./sending.ts";

const KNOWN =
  "Nothing was sent: the answer is known, so it was compared here. --part with --force sends it all the same.";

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
    .action(async (selector, { answer, part, yes, force, ...flags }) => {
      const { cwd, signal } = terminal;
      const manner = { cwd, signal, force, confirm: async (question: string) => yes ?? confirm(question, signal) };
      const { project, plugins } = discover(cwd, flags.plugin);
      const date = namedDay(selector);
      const isBareClaim = date && matching(plugins, selector, cwd).length === 0 && isClaimDue(project.root, date, part);
      const sent =
        answer !== undefined || isBareClaim
          ? await submitTyped(project.root, oneDay(plugins, selector, cwd, "submit"), answer?.trim(), part, manner)
          : await submitSolved(settingOf(terminal, [selector], flags), part, manner);
      terminal.finish(sent.code);
    });

const claim = (root: string, day: Day): Candidate => ({
  root,
  day,
  part: 2,
  answer: LAST_STAR,
  examples: [],
  isClaim: true,
});

export async function submitSolved(setting: Setting, asked: Part | undefined, manner: Manner): Promise<Sent> {
  const began = performance.now();
  const { root, rows, examples } = await withSession(setting, async (session) => ({
    root: session.root,
    ...(await solveOpenPart(session, asked)),
  }));
  const row = rows[0]!;
  const isSettled = !row.failure && (row.part === 2 ? row.answer === undefined : row.expected !== undefined);
  if (isSettled && isClaimDue(root, row.plugin.day!, asked)) return send(claim(root, row.plugin.day!), manner);

  await printResults(rows, began);
  printFailures(rows, setting.cwd);
  if (rows.some(({ failure }) => failure)) return { code: exitCodeOf(rows) };
  if (row.expected !== undefined && !(manner.force && asked)) {
    print(KNOWN);
    return { code: exitCodeOf(rows) };
  }
  if (row.answer === undefined) throw new UsageError(`${labelOf(row.plugin, row.part)} has no answer to send yet`);
  for (const { case: example, answer = "no answer", expected, note } of examples.filter(
    (one) => one.case?.isGuess && one.note,
  ))
    print(
      visible(
        `The example "${example!.name}" gives ${answer}${expected === undefined ? "" : `, and not ${expected}`}, but ${note}.`,
      ),
    );
  return send({ root, day: row.plugin.day!, part: row.part!, answer: row.answer, examples }, manner);
}

async function submitTyped(
  root: string,
  day: Day,
  answer: string | undefined,
  asked: Part | undefined,
  manner: Manner,
): Promise<Sent> {
  if (answer === undefined) return send(claim(root, day), manner);
  const stored = usualAnswers(root, day);
  const known = (part: Part): string | undefined => ("value" in stored ? stored.value.parts[part]?.answer : undefined);
  const part = asked ?? (known(1) === undefined ? 1 : 2);
  if (part === 2 && isLastDay(day) && answer !== LAST_STAR && !manner.force)
    throw new UsageError(
      `${dayId(day)} has no part 2 to answer; \`gridmas submit ${dayId(day)} --part 2\` claims its star`,
    );
  if (known(part) === undefined || (manner.force && asked))
    return send(
      { root, day, part, answer, examples: [], isClaim: part === 2 && isLastDay(day) && answer === LAST_STAR },
      manner,
    );
  const isSame = isSameAnswer(known(part)!, answer);
  print(`${visible(answer)} is ${isSame ? "" : "not "}the answer of part ${part}. ${KNOWN}`);
  return { code: isSame ? 0 : 1 };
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
