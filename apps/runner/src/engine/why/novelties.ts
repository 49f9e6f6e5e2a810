// What a real input has that no example has.
import type { Finding } from "../../model/documents.ts";
import { placeIn } from "../../model/line.ts";
import { counted } from "../../model/values.ts";
import { isGrid } from "./format.ts";

const MOST_FINDINGS = 4;
/** More different words or letters than this are names, and it is no news that an example has other ones. */
const VOCABULARY = 8;

/** A text, and two copies in which only its grids, or all but those, are left. The rest is blank lines, so offsets hold. */
type Views = Readonly<Record<"whole" | "grids" | "prose", string>>;
type Match = RegExpExecArray;

/** The few most telling. Each is the first match of a pattern that has a key which no match in the examples has. */
export function novelties(input: string, examples: readonly string[]): Finding[] {
  const [real, known] = [viewsOf(input), viewsOf(examples.join("\n\n"))];
  const keysIn = (text: string, pattern: RegExp, keyOf = (match: Match): unknown => match[0]) =>
    new Set(Array.from(text.matchAll(pattern), keyOf));
  function fresh(view: keyof Views, pattern: RegExp, keyOf = (match: Match): unknown => match[0]): Match[] {
    const seen = keysIn(known[view], pattern, keyOf);
    return [...real[view].matchAll(pattern)].filter((match) => !seen.has(keyOf(match)) && seen.add(keyOf(match)));
  }
  const found: Finding[] = [];
  function tell(matches: readonly Match[], messageOf: (first: Match) => string): void {
    const [first] = matches;
    if (!first) return;
    const { line, column } = placeIn("", input, first.index);
    found.push({ kind: "input", message: messageOf(first), line, column, length: first[0].split("\n", 1)[0]!.length });
  }
  const tellAll = (noun: string, all: readonly Match[]): void =>
    tell(
      all,
      () =>
        `the ${noun}${all.length > 1 ? "s" : ""} ${all
          .slice(0, 6)
          .map(([text]) => JSON.stringify(text))
          .join(", ")}`,
    );
  const any = (): true => true;

  const negatives = fresh("prose", /(?<![\p{L}\d])-0*[1-9]\d*/gu, any);
  tell(negatives, ([number]) => `a negative number, ${number}`);

  const alphabets = [/\d/g, /[a-z]/g, /[A-Z]/g].filter(
    (kind) => !real.grids.trim() || keysIn(real.whole, kind).size > VOCABULARY,
  );
  const characters = fresh("whole", /./gu, ([one]) => alphabets.find((kind) => one.match(kind)) ?? one);
  tellAll(
    "character",
    characters.filter(([one]) => one !== "-" || negatives.length === 0),
  );

  const WORD = /(?<![\p{L}\d])(\p{L}+(?![\p{L}\d])|\p{L}(?=\d+\b))/gu;
  const words = fresh("prose", WORD);
  if (words.length <= VOCABULARY && words.length < keysIn(real.prose, WORD).size) tellAll("word", words);

  const sizeOf = ([grid]: Match): [number, number] => [grid.indexOf("\n"), grid.split("\n").length];
  const oblongs = fresh("grids", /.+(\n.+)+/g, (grid) => new Set(sizeOf(grid)).size).filter(
    (grid) => new Set(sizeOf(grid)).size > 1,
  );
  if (known.grids.trim()) tell(oblongs, (grid) => `a grid that is not square: ${sizeOf(grid).join(" wide and ")} high`);

  // The longest of all, or else one where the examples have a single digit, which a day may read as one character.
  const NUMBER = /(?<!\d)\d{1,24}(?!\d)/g;
  const [most, usual] = [real, known].map(({ prose }) =>
    Math.max(0, ...(keysIn(prose, NUMBER, ([digits]) => digits.length) as Set<number>)),
  );
  const labels = keysIn(known.prose, /(\p{L}+)[^\p{L}\d\n]*\d/gu, ([, label]) => label);
  if (usual! > 0 && most! > usual!)
    tell(
      fresh("prose", RegExp(`(?<!\\d)\\d{${most}}(?!\\d)`, "g")),
      ([number]) => `a longer number, ${number}, where the examples have at most ${counted(usual!, "digit")}`,
    );
  else {
    const wide = fresh("prose", /\d\d+(?<=(\p{L}+)[^\p{L}\d\n]*\d+)/gu, ([, label]) => label).filter(([, label]) =>
      labels.has(label),
    );
    tell(wide, ([number, label]) => `a longer number after "${label}", ${number}, where the examples have one digit`);
  }
  tell(fresh("prose", /(?<!\d)0+(?!\d)/g, any), () => "a zero");

  // Such as a number that ends its row.
  const kindOf = ([cell]: Match): string =>
    /\d/.test(cell) ? "a digit" : /\p{L}/u.test(cell) ? "a letter" : `"${cell}"`;
  const kinds = keysIn(known.grids, /./g, kindOf);
  const [right, left] = [/.$/gm, /^./gm].map((edge) =>
    fresh("grids", edge, kindOf).filter((cell) => kinds.has(kindOf(cell))),
  );
  tell(
    [...right!, ...left!],
    (cell) => `${kindOf(cell)} at the ${right!.length > 0 ? "right" : "left"} edge of a grid`,
  );

  if (!examples.some((example) => repeatsIn(viewsOf(example)).length > 0))
    tell(repeatsIn(real), ([line]) => `a line that repeats line ${input.split("\n").indexOf(line) + 1}`);
  return found.slice(0, MOST_FINDINGS);
}

function viewsOf(whole: string): Views {
  // A column of numbers that happen to be equally long is no grid.
  const isMap = (lines: string[]): boolean =>
    isGrid(lines) && !(lines.length > 3 * lines[0]!.length && /^[-\d]+$/.test(lines.join("")));
  const only = (ofGrids: boolean): string =>
    whole
      .split("\n\n")
      .map((block) => (isMap(block.split("\n")) === ofGrids ? block : "\n".repeat(block.length)))
      .join("\n\n");
  return { whole, grids: only(true), prose: only(false) };
}

function repeatsIn({ prose }: Views, seen = new Set<string>()): Match[] {
  return [...prose.matchAll(/.+/g)].filter(([line]) => seen.size === seen.add(line).size);
}
