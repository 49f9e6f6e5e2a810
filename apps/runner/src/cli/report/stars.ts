import { basename, relative, sep } from "node:path";
import type { DayStars } from "../../engine/stars.ts";
import { type Day, daysIn, daysOfYear, unlockTime } from "../../model/day.ts";
import { UsageError } from "../../model/failure.ts";
import { isInstalled } from "../../model/paths.ts";
import type { Plugin } from "../../model/plugin.ts";
import { counted, groupBy } from "../../model/values.ts";
import { paint } from "./output.ts";
import { asMarkdown } from "./table.ts";

const [OPENING, CLOSING] = ["<!-- gridmas status -->", "<!-- /gridmas status -->"];

const byYear = (days: readonly DayStars[]): [number, DayStars[]][] => [...groupBy(days, ({ day }) => day.year)];
const totalOf = (days: readonly DayStars[]): number => days.reduce((sum, { stars }) => sum + stars, 0);

/** `1-3, 7` */
function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((n) => !numbers.includes(n - 1));
  const ends = numbers.filter((n) => !numbers.includes(n + 1));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`)).join(", ");
}

export function starsAsText(days: readonly DayStars[]): string {
  if (days.length === 0)
    return "There are no days yet. `gridmas new 2023/22` makes one, and `gridmas import` brings old ones in.";
  const years = byYear(days).map(([year, own]) => {
    const starsOn = (date: Day): number => own.find(({ day }) => day.day === date.day)?.stars ?? 0;
    const unlocked = daysOfYear(year).filter((day) => unlockTime(day) <= Date.now() || starsOn(day) > 0);
    const drawn = unlocked.map(
      (day) => paint("yellow", "*".repeat(starsOn(day))) + paint("dim", ".".repeat(2 - starsOn(day))),
    );
    const open = ["both parts", "one part"].flatMap((what, stars) => {
      const list = ranges(unlocked.filter((day) => starsOn(day) === stars).map(({ day }) => day));
      return list === "" ? [] : `${what} of ${list}`;
    });
    return `${year} ${drawn.join(" ")}\n     ${totalOf(own)} of ${2 * daysIn(year)} stars${open.length > 0 ? `. Open: ${open.join("; ")}` : ""}`;
  });
  const numbers = Array.from({ length: Math.max(...days.map(({ day }) => daysIn(day.year))) }, (_, index) =>
    String(index + 1).padEnd(2),
  );
  return [paint("dim", `     ${numbers.join(" ")}`), ...years, "", counted(totalOf(days), "star")].join("\n");
}

/** The README with its block of stars written anew, or added at the end. */
export function withStars(readme: string, days: readonly DayStars[], root: string): string {
  const linkTo = ({ dir, member, title }: Plugin): string[] => {
    const path = relative(root, member?.file ?? dir);
    if (path.startsWith("..") || isInstalled(path)) return [];
    const url = path.split(sep).map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
    return [`[${asMarkdown(title || basename(path))}](${url || "."})`];
  };
  const sections = byYear(days).map(([year, own]) => {
    const rows = own.map(
      ({ day, stars, solutions }) => `| ${day.day} | ${"⭐".repeat(stars)} | ${solutions.flatMap(linkTo).join(", ")} |`,
    );
    return [
      `### ${year}: ${counted(totalOf(own), "star")}`,
      "",
      "| Day | Stars | Solution |",
      "| --: | --- | --- |",
      ...rows,
      "",
    ].join("\n");
  });
  const end = readme.includes("\r\n") ? "\r\n" : "\n";
  const block = [OPENING, "", ...sections, CLOSING].join("\n").replaceAll("\n", end);
  const [from, to] = [readme.indexOf(OPENING), readme.indexOf(CLOSING)];
  if (from === -1 && to === -1) return `${readme}${readme && (readme.endsWith("\n") ? end : end + end)}${block}${end}`;
  if (from === -1 || to < from || readme.lastIndexOf(OPENING, to) !== from)
    throw new UsageError(`the README needs one ${OPENING} and then ${CLOSING}, or neither, so it was left alone`);
  return readme.slice(0, from) + block + readme.slice(to + CLOSING.length);
}
