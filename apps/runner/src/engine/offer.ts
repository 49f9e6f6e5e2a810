import { existsSync } from "node:fs";
import { type Day, dayId, daysOfYear, isLastDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { answersFileOf, shownPath, usualInput } from "../model/paths.ts";
import { puzzleId } from "../model/plugin.ts";
import type { Part } from "../model/puzzle.ts";
import { type Row, failedRow } from "../model/row.ts";
import { onlyOne } from "../project/select.ts";
import { hashOfInput } from "../store/inputs.ts";
import { Session } from "./session.ts";
import { collected, solve } from "./solve.ts";
import { starsOf } from "./stars.ts";

/** An answer that could be sent. */
export interface Candidate {
  readonly root: string;
  readonly day: Day;
  readonly part: Part;
  readonly answer: string;
  /** The part's results on the examples. */
  readonly examples: readonly Row[];
  /** It is no answer, but the claim to a year's last star. */
  readonly isClaim?: boolean;
}

/** Where the verdicts on a day's usual input are kept. */
export function storeOf(root: string, day: Day, cwd: string): { file: string; sha256: string } {
  const [file, sha256] = [usualInput(root, day), hashOfInput(usualInput(root, day))];
  if (sha256 === undefined)
    throw new UsageError(`there is no input in ${shownPath(file, cwd)}; \`gridmas fetch ${dayId(day)}\` downloads it`);
  return { file: answersFileOf(file), sha256 };
}

/** Whether the one star that a year's last day has left is the one that is claimed. Unasked, only once all others are held. */
export function isClaimDue(root: string, day: Day, asked: Part | undefined): boolean {
  if (!isLastDay(day) || asked === 1 || starsOf(root, day).stars === 2) return false;
  return (
    asked === 2 || daysOfYear(day.year).every((other) => starsOf(root, other).stars === (isLastDay(other) ? 1 : 2))
  );
}

/** The part that was asked for, or the first with no known answer, or else all of them. */
export async function solveOpenPart(
  session: Session,
  asked: Part | undefined,
): Promise<{ rows: Row[]; examples: Row[] }> {
  const { plugin, outcome } = await session.describe(onlyOne(session.selected, "submit"));
  if ("failure" in outcome) return { rows: [failedRow({ plugin }, outcome.failure)], examples: [] };
  const file = usualInput(session.root, plugin.day!);
  if (!existsSync(file))
    throw new UsageError(
      `there is no ${shownPath(file, session.setting.cwd)} to solve; \`gridmas fetch ${puzzleId(plugin)}\` downloads it`,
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
