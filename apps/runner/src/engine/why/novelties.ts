// What a real input has that no example has.
import { counted, groupBy } from "../../model/values.ts";
import type { Finding } from "./finding.ts";
import { blocksOf, countsOf, isNumber, piecesOf } from "./layout.ts";

const MOST_FINDINGS = 4;
/** More different words or letters than this are names, and it is no news that an example has other ones. */
const VOCABULARY = 8;

interface Line {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** A word or a number. */
interface Token extends Line {
  readonly column: number;
  /** The word before it, which tells the 12 of `Game 12` from that of `12 red`. */
  readonly label: string;
}

interface Survey {
  readonly all: readonly Line[];
  readonly grids: readonly (readonly Line[])[];
  /** Those of no grid, and not blank. */
  readonly lines: readonly Line[];
  readonly numbers: readonly Token[];
  readonly words: readonly Token[];
}

type Novelty = Pick<Finding, "message" | "line" | "column" | "length">;
type Comparison = (real: Survey, examples: Survey) => Novelty | undefined;

/** The few most telling. */
export function novelties(input: string, examples: readonly string[]): Finding[] {
  if (examples.length === 0) return [];
  const [real, known] = [survey(input), survey(examples.join("\n\n"))];
  const ownRepeats = examples.some((example) => firstRepeat(survey(example).lines));
  const comparisons = [
    negatives,
    characters,
    words,
    notSquare,
    longNumbers,
    zeros,
    edges,
    ...(ownRepeats ? [] : [repeats]),
  ];
  return comparisons
    .flatMap((compare) => compare(real, known) ?? [])
    .slice(0, MOST_FINDINGS)
    .map((novelty) => ({ kind: "input", ...novelty }));
}

function survey(text: string): Survey {
  let line = 0;
  const blocks = blocksOf(text).map(({ lines, isGrid }, index) => {
    if (index > 0) line++;
    // A column of numbers that happen to be equally long is no grid.
    const isColumn = lines.every(isNumber) && lines.length > 3 * lines[0]!.length;
    return { isGrid: isGrid && !isColumn, lines: lines.map((one) => ({ text: one, line: ++line })) };
  });
  const lines = blocks.flatMap((block) => (block.isGrid ? [] : block.lines)).filter((one) => one.text !== "");
  const tokens = lines.flatMap(tokensOf);
  return {
    all: blocks.flatMap((block) => block.lines),
    grids: blocks.filter(({ isGrid }) => isGrid).map((block) => block.lines),
    lines,
    numbers: tokens.filter((token) => isNumber(token.text)),
    words: tokens.filter((token) => /^\p{L}+$/u.test(token.text)),
  };
}

function tokensOf({ text, line }: Line): Token[] {
  // `R12` is a letter and a number.
  const pieces = piecesOf(text).flatMap((piece) => /^(\p{L})(\d+)$/u.exec(piece)?.slice(1) ?? [piece]);
  let [column, label] = [1, ""];
  return pieces.map((piece) => {
    const token = { text: piece, line, column, label };
    column += piece.length;
    if (/\p{L}|\d/u.test(piece)) label = isNumber(piece) ? "" : piece;
    return token;
  });
}

const at = ({ line, column, text }: Token, message: string): Novelty => ({
  message,
  line,
  column,
  length: text.length,
});
const quoted = (texts: readonly string[]): string =>
  texts
    .slice(0, 6)
    .map((text) => JSON.stringify(text))
    .join(", ");
const digitsOf = ({ text }: Token): number => text.replace("-", "").length;
const mostDigits = (numbers: readonly Token[]): number =>
  numbers.reduce((most, one) => Math.max(most, digitsOf(one)), 0);

const firstNew =
  (isSuch: (text: string) => boolean, describe: (text: string) => string): Comparison =>
  (real, examples) => {
    const first = real.numbers.find(({ text }) => isSuch(text));
    return first && !examples.numbers.some(({ text }) => isSuch(text)) ? at(first, describe(first.text)) : undefined;
  };

const negatives = firstNew(
  (text) => Number(text) < 0,
  (text) => `a negative number, ${text}`,
);
const zeros = firstNew(
  (text) => Number(text) === 0,
  () => "a zero",
);

/** The longest of all, or else one where the examples have a single digit, which a day may read as one character. */
const longNumbers: Comparison = (real, examples) => {
  const [most, known] = [mostDigits(real.numbers), mostDigits(examples.numbers)];
  const longest = real.numbers.find((number) => digitsOf(number) === most);
  if (longest && known > 0 && most > known)
    return at(longest, `a longer number, ${longest.text}, where the examples have at most ${counted(known, "digit")}`);
  const labelled = groupBy(examples.numbers, ({ label }) => label);
  const narrow = new Set(
    [...labelled].flatMap(([label, numbers]) => (label && mostDigits(numbers) === 1 ? label : [])),
  );
  const wide = real.numbers.find((number) => digitsOf(number) > 1 && narrow.has(number.label));
  return wide && at(wide, `a longer number after "${wide.label}", ${wide.text}, where the examples have one digit`);
};

const characters: Comparison = (real, examples) => {
  const [own, known] = [real, examples].map(({ all }) => new Set(all.map(({ text }) => text).join("")));
  const isAlphabet = (kind: RegExp): boolean => {
    const [ownCount, knownCount] = [own!, known!].map((set) => [...set].filter((one) => kind.test(one)).length);
    return knownCount! > 0 && (real.grids.length === 0 || ownCount! > VOCABULARY);
  };
  const alphabets = [/\d/, /[a-z]/, /[A-Z]/].filter(isAlphabet);
  const isName = (character: string): boolean => alphabets.some((kind) => kind.test(character));
  const isSign = (character: string): boolean => character === "-" && negatives(real, examples) !== undefined;
  const fresh = [...own!].filter((character) => !known!.has(character) && !isName(character) && !isSign(character));
  if (fresh.length === 0) return undefined;
  const { text, line } = real.all.find((one) => one.text.includes(fresh[0]!))!;
  const message = `the character${fresh.length > 1 ? "s" : ""} ${quoted(fresh)}`;
  return { message, line, column: text.indexOf(fresh[0]!) + 1, length: 1 };
};

/** Such as an instruction that no example uses. */
const words: Comparison = (real, examples) => {
  const known = new Set(examples.words.map(({ text }) => text));
  const counts = countsOf(real.words.map(({ text }) => text));
  const fresh = [...counts.keys()].filter((word) => !known.has(word));
  if (fresh.length === 0 || fresh.length > VOCABULARY || fresh.length === counts.size) return undefined;
  return at(
    real.words.find(({ text }) => text === fresh[0])!,
    `the word${fresh.length > 1 ? "s" : ""} ${quoted(fresh)}`,
  );
};

function firstRepeat(lines: readonly Line[]): [Line, Line] | undefined {
  const firsts = new Map<string, Line>();
  for (const line of lines) {
    if (firsts.has(line.text)) return [firsts.get(line.text)!, line];
    firsts.set(line.text, line);
  }
  return undefined;
}

const repeats: Comparison = (real) => {
  const [first, again] = firstRepeat(real.lines) ?? [];
  return again && { message: `a line that repeats line ${first!.line}`, line: again.line };
};

const notSquare: Comparison = (real, examples) => {
  const isSquare = (rows: readonly Line[]): boolean => rows.length === rows[0]!.text.length;
  const oblong = real.grids.find((rows) => !isSquare(rows));
  if (!oblong || examples.grids.length === 0 || !examples.grids.every(isSquare)) return undefined;
  return {
    message: `a grid that is not square: ${oblong[0]!.text.length} wide and ${oblong.length} high`,
    line: oblong[0]!.line,
  };
};

/** Such as a number that ends its row. */
const edges: Comparison = (real, examples) => {
  const kindOf = (cell: string): string =>
    /\d/.test(cell) ? "a digit" : /\p{L}/u.test(cell) ? "a letter" : `"${cell}"`;
  const knownRows = examples.grids.flat().map(({ text }) => text);
  const anywhere = new Set(Array.from(knownRows.join(""), kindOf));
  for (const [side, x] of Object.entries({ right: -1, left: 0 })) {
    const atEdge = new Set(knownRows.map((row) => kindOf(row.at(x)!)));
    for (const { text, line } of real.grids.flat()) {
      const kind = kindOf(text.at(x)!);
      if (anywhere.has(kind) && !atEdge.has(kind))
        return { message: `${kind} at the ${side} edge of a grid`, line, column: x === 0 ? 1 : text.length, length: 1 };
    }
  }
  return undefined;
};
