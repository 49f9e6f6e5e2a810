// inputs/2020-day17/NAME.txt is an input, and NAME.answers.json beside it holds what is known of its answers.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Day } from "../model/day.ts";
import { USUAL_NAME, inputsFolder } from "../model/paths.ts";

export interface StoredInput {
  readonly name: string;
  readonly file: string;
}

/** A day's inputs: the usual one first, and then by name. */
export function storedInputs(root: string, day: Day): StoredInput[] {
  const dir = inputsFolder(root, day);
  if (!existsSync(dir)) return [];
  return readdirSync(dir)
    .filter((name) => /^[^.].*\.txt$/i.test(name))
    .toSorted()
    .map((name) => ({ name: name.slice(0, -".txt".length), file: join(dir, name) }))
    .toSorted((a, b) => Number(b.name === USUAL_NAME) - Number(a.name === USUAL_NAME));
}
