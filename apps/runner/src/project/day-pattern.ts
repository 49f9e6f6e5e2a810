import { resolve } from "node:path";
import { escapePath, globSync } from "tinyglobby";
import { type Day, byDate, dayId } from "../model/day.ts";
import { groupBy } from "../model/values.ts";

export interface DayFile {
  readonly day: Day;
  readonly file: string;
  /** Whether the file's name has a day below 10 without a leading zero. */
  readonly isUnpadded: boolean;
}

const FIELDS = /(\{year\}|\{day\}|\*)/;

/** The files that a path with `{year}`, `{day}` and `*` in it stands for, by day. `year` is for one without `{year}`. */
export function filesByDay(base: string, pattern: string, year: number | undefined): DayFile[][] {
  const segments = pattern.split(/[\\/]/);
  const first = segments.findIndex((segment) => FIELDS.test(segment));
  const dir = resolve(
    base,
    segments
      .slice(0, first)
      .map((segment) => `${segment}/`)
      .join(""),
  );
  const pieces = segments.slice(first).join("/").split(FIELDS);
  const glob = pieces
    .map((piece) => (FIELDS.test(piece) ? "*" : escapePath(piece)))
    .join("")
    .replace(/\*+/g, "*");
  const sources: Record<string, string> = { "{year}": "(\\d{4})", "{day}": "(\\d{1,2})(?!\\d)", "*": "[^/]*?" };
  const shape = new RegExp(
    `^${pieces.map((piece) => (FIELDS.test(piece) ? sources[piece] : piece.replace(/\W/g, "\\$&"))).join("")}$`,
  );
  const fields = pieces.filter((piece) => FIELDS.test(piece) && piece !== "*");

  const found = globSync(glob, { cwd: dir, expandDirectories: false, onlyFiles: false })
    .toSorted()
    .flatMap((path) => {
      const values = shape.exec(path.replace(/\/$/, ""))?.slice(1) ?? [];
      const valuesOf = (field: string): string[] => values.filter((_, index) => fields[index] === field);
      const [years, days] = ["{year}", "{day}"].map((field) => [...new Set(valuesOf(field).map(Number))]) as [
        number[],
        number[],
      ];
      if (days.length !== 1 || years.length > 1 || days[0]! < 1 || days[0]! > 31) return [];
      return {
        day: { year: years[0] ?? year!, day: days[0]! },
        file: resolve(dir, path),
        isUnpadded: valuesOf("{day}")[0]!.length === 1,
      };
    });
  return [...groupBy(found, ({ day }) => dayId(day)).values()].sort(([a], [b]) => byDate(a!.day, b!.day));
}
