// Each thing is stored as soon as it has come, so a later failure never makes it be asked for twice.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { decodeInput } from "@gridmas/core";
import { decodeText } from "@gridmas/core/host";
import { LAST_STAR, sha256 } from "../model/answers.ts";
import { type Day, isLastDay } from "../model/day.ts";
import { UsageError, messageOf } from "../model/failure.ts";
import { answersFileOf, pageFileOf, usualInput } from "../model/paths.ts";
import { readAnswers, usualAnswers } from "../store/answers.ts";
import { hashOfInput, makeInputsFolder } from "../store/inputs.ts";
import { setAside, updateAnswers, whileLocked } from "../store/update.ts";
import { readDayPage } from "./pages.ts";
import { readPuzzleText } from "./puzzle-text.ts";
import { Site } from "./site.ts";
import writeAtomically from "write-file-atomic";

/** Ends a page that was asked for when part 1 was known here, and had no part 2 all the same. */
const NO_PART_2_YET = "<!-- no part 2 yet -->\n";

export const hasInput = (root: string, day: Day): boolean => hashOfInput(usualInput(root, day)) !== undefined;

/** Undefined if there is none. An empty one says that the input was downloaded, and its page is still to come. */
export function storedPage(root: string, day: Day): string | undefined {
  const file = pageFileOf(root, day);
  return existsSync(file) ? decodeText(readFileSync(file)) : undefined;
}

export async function downloadInput(site: Site, day: Day, force: boolean): Promise<void> {
  const { root } = site;
  const file = usualInput(root, day);
  const input = await site.input(day);
  const hash = hashOf(input, site);
  makeInputsFolder(root, day);
  await whileLocked(file, () => {
    const before = existsSync(file) ? readFileSync(file) : undefined;
    if (before?.equals(input)) return;
    if (hasInput(root, day) && !force) throw new UsageError(`${file} appeared meanwhile, and was kept`);
    if (before?.length) setAside(file);
    writeAtomically.sync(file, input);
  });
  const answersFile = answersFileOf(file);
  if (force && "failure" in readAnswers(answersFile, hash)) {
    setAside(answersFile);
    rmSync(answersFile);
  }
  if (!storedPage(root, day)) writeFileSync(pageFileOf(root, day), "");
}

/**
 * Stores the puzzle's text. Its answers are stored too if the input is one that was downloaded with it, since any other
 * may be someone else's. Gives their number.
 */
export async function downloadPage(
  site: Site,
  day: Day,
  isInputOurs = storedPage(site.root, day) === "",
): Promise<number> {
  const { root } = site;
  const page = readDayPage(await site.page(day));
  if (!page) throw new UsageError("the site's reply is not the puzzle's page, so it was not stored");
  const [file, answers] = [usualInput(root, day), page.answers.slice(0, 2)];
  if (page.isComplete && isLastDay(day)) answers[1] ??= LAST_STAR;
  const hash = isInputOurs ? hashOfInput(file) : undefined;
  if (hash !== undefined) {
    await updateAnswers({ file: answersFileOf(file), sha256: hash }, ({ parts }) => {
      for (const part of [1, 2] as const)
        if (answers[part - 1] !== undefined) parts[part] = { ...parts[part], answer: answers[part - 1] };
    });
  }
  makeInputsFolder(root, day);
  writeAtomically.sync(pageFileOf(root, day), page.html + (lacksPart2(root, day, page.html) ? NO_PART_2_YET : ""));
  return hash === undefined ? 0 : answers.length;
}

/** Whether the site may have more than is stored. */
export function isPageDue(root: string, day: Day): boolean {
  const html = storedPage(root, day);
  return !html || (lacksPart2(root, day, html) && !html.endsWith(NO_PART_2_YET));
}

function lacksPart2(root: string, day: Day, html: string): boolean {
  const known = usualAnswers(root, day);
  return "value" in known && known.value.parts[1]?.answer !== undefined && readPuzzleText(html).parts.length < 2;
}

function hashOf(input: Buffer, site: Site): string {
  if (input.includes("Puzzle inputs differ by user.")) throw site.notLoggedIn("the site asks for a login");
  try {
    return sha256(decodeInput(input));
  } catch (error) {
    throw new UsageError(`the site's reply was not stored: ${messageOf(error)}`);
  }
}
