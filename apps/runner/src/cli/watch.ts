import { type Choice, isPlaceholder } from "../engine/cases.ts";
import { type Described, Session, type Setting } from "../engine/session.ts";
import { collected, solve } from "../engine/solve.ts";
import { typeErrors } from "../engine/typecheck.ts";
import { watch } from "../engine/watch.ts";
import type { Plugin } from "../model/plugin.ts";
import type { Row } from "../model/row.ts";
import { counted } from "../model/values.ts";
import { storedInputs } from "../store/inputs.ts";
import { Controls } from "./controls.ts";
import { hasKeys } from "./keys.ts";
import { printFailures } from "./report/failure.ts";
import { paint, print, printError, visibleLines } from "./report/output.ts";
import { missingInputsNote, printResults } from "./report/results.ts";
import { newScreen } from "./report/status-line.ts";

/** The examples and then the inputs, again on every change. Ends on Ctrl-C. */
export async function watchRuns(setting: Setting, choice: Choice): Promise<void> {
  const controls = hasKeys() ? new Controls(setting, choice) : undefined;
  try {
    await watch(controls?.setting ?? setting, {
      input: choice.input,
      work: (session) => runRound(session, controls?.choice ?? choice, controls?.help() ?? "Ctrl-C stops."),
      onStart: (interrupt) => controls?.start(interrupt),
      onRound: newScreen,
      onError: printError,
    });
  } finally {
    controls?.stop();
  }
}

async function runRound(session: Session, choice: Choice, help: string): Promise<void> {
  const { cwd, signal } = session.setting;
  const show = async (stream: AsyncIterable<Row>): Promise<Row[]> => {
    const began = performance.now();
    const rows = await collected(stream);
    if (rows.length === 0 || signal.aborted) return rows;
    await printResults(rows, began);
    printFailures(rows, cwd);
    print("");
    return rows;
  };
  const described = await session.describeAll();
  const hasInput = ({ plugin, outcome }: Described): boolean =>
    "value" in outcome &&
    !choice.examples &&
    (choice.input ?? storedInputs(session.root, plugin.day!)[0]) !== undefined;
  const hasExample = ({ outcome }: Described): boolean =>
    "value" in outcome && !outcome.value.examples.every(isPlaceholder);
  const those = (holds: (one: Described) => boolean): Plugin[] => described.filter(holds).map(({ plugin }) => plugin);

  const examples = await show(
    solve(
      session,
      { part: choice.part, examples: true, allParts: true },
      those((one) => !hasInput(one) || hasExample(one)),
    ),
  );
  await show(solve(session, choice, those(hasInput)));
  const lacking = those((one) => !choice.examples && !hasInput(one));
  const note = missingInputsNote(
    examples.filter(({ plugin }) => lacking.includes(plugin)),
    session.root,
    cwd,
  );
  if (!signal.aborted) print(paint("dim", `${note ? `${note}\n` : ""}Watching for changes. ${help}`));
  printTypeErrors(await typeErrors(session), signal);
}

const MAX_TYPE_ERRORS = 8;

function printTypeErrors(errors: readonly string[], signal: AbortSignal): void {
  if (errors.length === 0 || signal.aborted) return;
  print(`\n${paint("yellow", `${counted(errors.length, "type error")}:`)}`);
  print(visibleLines(errors.slice(0, MAX_TYPE_ERRORS).join("\n")));
}
