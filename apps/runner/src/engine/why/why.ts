// Picks the parts that may be wrong, examines each, and shrinks the input if a second opinion or a crash can guide that.
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../model/failure.ts";
import { USUAL_NAME, shownPath, usualInput } from "../../model/paths.ts";
import { puzzleId } from "../../model/plugin.ts";
import type { Part } from "../../model/puzzle.ts";
import { type Case, type Row, labelOf } from "../../model/row.ts";
import type { Origin } from "../../store/read.ts";
import type { Session } from "../session.ts";
import { collected, solve } from "../solve.ts";
import { type Examination, type Look, examine } from "./examine.ts";
import type { Finding } from "./finding.ts";
import { type Opinion, type Solved, answerOf, inputOf, outcomeOf, secondOpinions } from "./opinions.ts";
import { type Shrunk, smallest } from "./smallest.ts";
import { daySolver } from "./solvers.ts";

export interface Inquiry {
  readonly input?: Origin;
  readonly part?: Part;
  /** A command that solves the same puzzle. */
  readonly against?: string;
}

/** A part that may be wrong. */
export interface Suspect {
  readonly row: Solved;
  readonly opinion: Opinion | undefined;
}

export type Clue =
  /** The day cannot be loaded, or its input read. */
  | { readonly type: "blocked"; readonly rows: readonly Row[] }
  | ({ readonly type: "suspect"; readonly examples: readonly Case[] } & Suspect)
  | ({ readonly type: "examined" } & Suspect & Examination)
  | ({ readonly type: "shrunk" } & Suspect & Shrunk);

export async function* why(session: Session, inquiry: Inquiry): AsyncGenerator<Clue> {
  const began = performance.now();
  const everyRow = await solveAll(session, inquiry);
  const isSelected = ({ plugin }: Row): boolean => session.selected.includes(plugin);
  const rows = onOneInput(
    everyRow.filter(isSolved).filter((row) => inquiry.input ?? !isExampleFile(row.case)),
    isSelected,
  );
  if (!rows.some(isSelected)) return yield blocked(session, everyRow.filter(isSelected));

  const opinionOf = await secondOpinions(session.options, rows, inquiry.against);
  const seconds = (performance.now() - began) / 1000;
  const suspects = likeliest(rows.filter(isSelected).map((row) => ({ row, opinion: opinionOf(row) })));
  const told = new Set<string>();
  for (const suspect of suspects.filter(isNoEcho)) {
    const examples = await examplesOf(session, suspect.row);
    yield { type: "suspect", ...suspect, examples };
    const { looks, failedExamples } = await examine(session, suspect.row, examples);
    yield { type: "examined", ...suspect, failedExamples, looks: looks.map((look) => untold(look, told)) };
  }

  const failing = suspects.find(canShrink);
  if (!failing) return;
  const { row, opinion } = failing;
  const others = opinion && answerOf(opinion.outcome) !== undefined ? [opinion] : [];
  const solvers = [daySolver(session.options, row), ...others.map(({ solver }) => solver)];
  const whole = { input: inputOf(row), outcomes: [outcomeOf(row), ...others.map(({ outcome }) => outcome)] };
  for await (const shrunk of smallest(session.options, solvers, whole, seconds))
    yield { type: "shrunk", ...failing, ...shrunk };
}

/** The selected solutions of one day, and its others. */
async function solveAll(session: Session, { input, part, against }: Inquiry): Promise<Row[]> {
  const days = [...new Set(session.selected.map((plugin) => puzzleId(plugin) ?? plugin.name))];
  if (days.length !== 1)
    throw new UsageError(`why is for one day, and this matches ${days.length}: ${days.slice(0, 10).join(", ")}`);
  const others = session.discovery.plugins.filter((plugin) => puzzleId(plugin) === days[0] && against === undefined);
  const rows = await collected(solve(session, { input, part }, [...new Set([...session.selected, ...others])]));
  session.options.signal.throwIfAborted();
  return rows;
}

const isSolved = (row: Row): row is Solved =>
  row.part !== undefined && row.case !== undefined && row.case.source !== "example" && "value" in row.case.text;

/** A script has no examples of its own, so they are files among its inputs. */
const isExampleFile = ({ source, name }: Case): boolean => source === "file" && /^(example|sample|test)/i.test(name);

const isWrong = ({ status }: Row): boolean => ["wrong", "conflict", "error", "timeout"].includes(status);

/** The first input on which something is wrong, or else the day's own. */
function onOneInput(rows: readonly Solved[], isSelected: (row: Row) => boolean): Solved[] {
  const chosen =
    rows.find((row) => isSelected(row) && isWrong(row)) ?? rows.find((row) => row.case.name === USUAL_NAME) ?? rows[0];
  return rows.filter((row) => row.case.name === chosen?.case.name);
}

function blocked({ root, selected, options }: Session, rows: readonly Row[]): Clue {
  const failed = rows.filter((row) => row.failure && row.case?.source !== "example");
  if (failed.length > 0) return { type: "blocked", rows: failed };
  const plugin = selected[0]!;
  if (rows.every((row) => !row.case && !row.lacksInput)) throw new UsageError(`${labelOf(plugin)} has no part 2`);
  const place = shownPath(usualInput(root, plugin.day!), options.cwd);
  throw new UsageError(`why needs a real input, and ${labelOf(plugin)} has none: put it in ${place}, or give --input`);
}

/** Those that are plainly wrong, or else those with an answer that nothing confirms, or else all. */
function likeliest(all: readonly Suspect[]): readonly Suspect[] {
  const tests: ((suspect: Suspect) => boolean)[] = [
    ({ row, opinion }) => isWrong(row) || (row.status !== "correct" && opinion?.isDifferent === true),
    ({ row, opinion }) => row.status === "unchecked" || opinion?.isDifferent === true,
  ];
  return tests.map((test) => all.filter(test)).find((some) => some.length > 0) ?? all;
}

/** A crash in `parse`, or of a script, is the same for both parts. */
const isNoEcho = ({ row: { plugin, failure } }: Suspect, index: number, all: readonly Suspect[]): boolean =>
  failure?.kind !== "plugin" ||
  !all.slice(0, index).some(({ row }) => row.plugin === plugin && isDeepStrictEqual(row.failure, failure));

/** The parts share most of their code, and all of their input. */
function untold(look: Look, told: Set<string>): Look {
  const keyOf = ({ kind, file, line, column }: Finding): string => [kind, file, line, column].join();
  const findings = look.findings.filter((finding) => !told.has(keyOf(finding)));
  for (const finding of findings) told.add(keyOf(finding));
  return { ...look, findings, isRepeat: findings.length === 0 && look.findings.length > 0 };
}

const canShrink = ({ row, opinion }: Suspect): boolean => row.status === "error" || opinion?.isDifferent === true;

async function examplesOf(session: Session, { plugin, case: input }: Solved): Promise<Case[]> {
  const { outcome } = await session.describe(plugin);
  if ("failure" in outcome) return [];
  const casesFor = (examples: boolean): Promise<Case[]> =>
    session.reader.casesFor(plugin.day!, outcome.value, { examples });
  const files = (await casesFor(false)).filter((other) => isExampleFile(other) && other.file !== input.file);
  return [...(await casesFor(true)), ...files];
}
