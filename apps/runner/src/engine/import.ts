import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { decodeText } from "@gridmas/core/host";
import { isSameAnswer, sha256 } from "../model/answers.ts";
import type { Day } from "../model/day.ts";
import { UsageError, messageOf } from "../model/failure.ts";
import { answersFileOf, inputsFolder } from "../model/paths.ts";
import { type DayFile, filesByDay } from "../project/day-pattern.ts";
import { hashOfInput, makeInputsFolder } from "../store/inputs.ts";
import { readInput } from "../store/read.ts";
import { updateAnswers, whileLocked } from "../store/update.ts";
import writeAtomically from "write-file-atomic";

/** An input somewhere else, with the files that may hold its answers. */
interface Offer {
  readonly day: Day;
  readonly files: readonly string[];
  readonly answerFiles?: readonly string[];
}

export interface Imported {
  readonly day: Day;
  readonly source: string;
  readonly outcome: "copied" | "there already" | "skipped" | "failed";
  /** How many answers became known. */
  readonly answers?: number;
  readonly why?: string;
}

/** The inputs that a pattern or an aocd folder has. */
export function offersIn(source: string, year: number | undefined, cwd: string): Offer[] {
  if (!source.includes("{day}")) return offersOfAocd(resolve(cwd, source));
  if (!source.includes("{year}") && year === undefined)
    throw new UsageError("the pattern has no {year}, so give one with --year");
  const found = filesByDay(cwd, source, year).filter(([first]) => (year ?? first!.day.year) === first!.day.year);
  if (found.length === 0) throw new UsageError(`no file matches ${source}`);
  return found.map((files) => ({ day: files[0]!.day, files: files.map(({ file }) => file) }));
}

function offersOfAocd(dir: string): Offer[] {
  if (!existsSync(dir) || !statSync(dir).isDirectory())
    throw new UsageError(`${dir} is no folder, and a pattern needs {day} in it`);
  const inputsIn = (folder: string): DayFile[] => filesByDay(folder, "{year}_{day}_input.txt", undefined).flat();
  const accounts =
    inputsIn(dir).length > 0
      ? [dir]
      : readdirSync(dir)
          .map((name) => join(dir, name))
          .filter((folder) => inputsIn(folder).length > 0);
  if (accounts.length === 0)
    throw new UsageError(`${dir} has no inputs of aocd, such as 2020_07_input.txt, and a pattern needs {day} in it`);
  if (accounts.length > 1)
    throw new UsageError(
      `there are several accounts, so name one, and give --as for any that is not yours:\n  ${accounts.join("\n  ")}`,
    );
  return inputsIn(accounts[0]!).map(({ day, file }) => ({
    day,
    files: [file],
    answerFiles: ["a", "b"].map((part) => file.replace(/_input\.txt$/, `${part}_answer.txt`)),
  }));
}

/** Copies an input byte for byte, and adds its answers. It replaces nothing. */
export async function importInput(
  { day, files, answerFiles = [] }: Offer,
  root: string,
  name: string,
): Promise<Imported> {
  const [source, target] = [files[0]!, join(inputsFolder(root, day), `${name}.txt`)];
  const result = (outcome: Imported["outcome"], why?: string): Imported => ({ day, source, outcome, why });
  if (files.length > 1) return result("failed", `${basename(files[1]!)} is for the same day`);
  const text = await readInput({ file: source });
  if ("failure" in text) return result("failed", text.failure.message);
  try {
    const hash = sha256(text.value);
    const answers = answerFiles.map((file) => (existsSync(file) ? decodeText(readFileSync(file)).trim() : ""));
    makeInputsFolder(root, day);
    const isCopied = await whileLocked(
      target,
      () => !existsSync(target) && (writeAtomically.sync(target, readFileSync(source)), true),
    );
    if (!isCopied && hashOfInput(target) !== hash)
      return result("skipped", `another ${basename(target)} is there; --as NAME keeps both`);

    let added = 0;
    let why: string | undefined;
    if (answers.some(Boolean)) {
      await updateAnswers({ file: answersFileOf(target), sha256: hash }, ({ parts }) => {
        for (const part of [1, 2] as const) {
          const [theirs, known] = [answers[part - 1], parts[part]?.answer];
          if (theirs && known === undefined) [parts[part], added] = [{ ...parts[part], answer: theirs }, added + 1];
          else if (theirs && !isSameAnswer(theirs, known!))
            why = `its answer for part ${part} differs from the known one, which was kept`;
        }
      });
    }
    return { ...result(isCopied ? "copied" : "there already", why), answers: added };
  } catch (error) {
    return result("failed", messageOf(error));
  }
}
