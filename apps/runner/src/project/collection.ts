import { relative, resolve } from "node:path";
import type { Day } from "../model/day.ts";
import type { Plugin } from "../model/plugin.ts";
import { filesByDay } from "./day-pattern.ts";

/** A package that holds many days, a file each. */
export interface Collection {
  readonly dir: string;
  readonly days: string;
  readonly year: number | undefined;
  readonly adapt: string | undefined;
}

/** A plugin for each day. One that cannot run says why. */
export function daysOfCollection(whole: Plugin, { dir, days, year, adapt }: Collection): Plugin[] {
  const found = filesByDay(dir, days, year);
  if (found.length === 0) return [{ ...whole, problem: `"gridmas.days" in its package.json matches no file: ${days}` }];
  const adapter = adapt === undefined ? undefined : resolve(dir, adapt);
  return found.map((files) => ({
    ...whole,
    day: files[0]!.day,
    member: { file: files[0]!.file, adapter },
    problem:
      files.length > 1
        ? `one day has ${files.length} files: ${files.map(({ file }) => relative(dir, file)).join(" and ")}`
        : undefined,
  }));
}

/** Where a new day's file goes. Its number has a leading zero unless the others lack one. */
export function newFileIn({ dir, days, year }: Collection, day: Day): string {
  const isUnpadded = filesByDay(dir, days, year)
    .flat()
    .some((file) => file.isUnpadded);
  const number = String(day.day).padStart(isUnpadded ? 1 : 2, "0");
  return resolve(
    dir,
    days.replaceAll("{year}", String(day.year)).replaceAll("{day}", number).replaceAll("*", "solution"),
  );
}
