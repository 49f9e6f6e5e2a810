import writeAtomically from "write-file-atomic";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { decodeInput } from "@gridmas/core";
import { sha256 } from "../model/answers.ts";
import type { Day } from "../model/day.ts";
import { UsageError, messageOf } from "../model/failure.ts";
import { answersFileOf, usualInput } from "../model/paths.ts";
import { readAnswers } from "../store/answers.ts";
import { setAside, updateAnswers, whileLocked } from "../store/update.ts";
import { readDayPage } from "./pages.ts";
import type { Site } from "./site.ts";

/** All that the site had for a day. Nothing is written before `store`, so a failed request changes nothing. */
export interface Download {
  readonly title: string;
  /** Gives the number of known answers that came with the input, or undefined if no input was stored. */
  store(): Promise<number | undefined>;
}

export async function download(site: Site, root: string, day: Day, force: boolean): Promise<Download> {
  const file = usualInput(root, day);
  const input = force || !existsSync(file) ? await site.input(day) : undefined;
  const hash = input && hashOf(input, site);
  const page = readDayPage(await site.page(day));
  if (!page) throw new UsageError("the site's reply is not the puzzle's page, so nothing was stored");

  const store: Download["store"] = async () => {
    // An input that was there before may be someone else's, so these answers are not taken to be its own.
    if (!input || !hash) return undefined;
    mkdirSync(dirname(file), { recursive: true });
    const answersFile = answersFileOf(file);
    await whileLocked(file, () => {
      if (existsSync(file) && readFileSync(file).equals(input)) return;
      if (existsSync(file) && !force) throw new UsageError(`${file} appeared meanwhile, and was kept`);
      if (existsSync(file)) setAside(file);
      writeAtomically.sync(file, input);
    });
    if (force && "failure" in readAnswers(answersFile, hash)) {
      setAside(answersFile);
      rmSync(answersFile);
    }
    await updateAnswers({ file: answersFile, sha256: hash }, ({ parts }) => {
      for (const part of [1, 2] as const) {
        const answer = page.answers[part - 1];
        if (answer !== undefined) parts[part] = { ...parts[part], answer };
      }
    });
    return Math.min(page.answers.length, 2);
  };
  return { title: page.title, store };
}

function hashOf(input: Buffer, site: Site): string {
  if (input.includes("Puzzle inputs differ by user.")) throw site.notLoggedIn("the site asks for a login");
  try {
    return sha256(decodeInput(input));
  } catch (error) {
    throw new UsageError(`the site's reply was not stored: ${messageOf(error)}`);
  }
}
