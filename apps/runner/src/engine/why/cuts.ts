// The ways of making an input smaller.
import type { Format } from "./format.ts";
import { type Block, isNumber, piecesOf } from "./layout.ts";

/** One kind of cut. At each place where it could be made, in order, it asks whether to. */
export type Cut = (blocks: readonly Block[], isChosen: () => boolean) => Block[];

/** Whole lines go first, since that changes no value, and leaves little for the finer cuts to go through. */
export const stagesOf = (format: Format): Cut[][] => [
  [dropBlocks, dropLines(format), dropColumns(format)],
  [...format.separators.map((separator) => dropItems(format, separator)), blankCells(format)],
  [dropCharacters(format), ...LOWERINGS.map((lower) => lowerNumbers(format, lower))],
  [resetNumbers(format)],
];

/** Never all of them. With `keepsEnds`, never the first or the last. */
function without<Item>(items: readonly Item[], isChosen: () => boolean, keepsEnds = false): Item[] {
  if (items.length === 1) return [...items];
  const left = items.filter((_, at) => (keepsEnds && (at === 0 || at === items.length - 1)) || !isChosen());
  return left.length > (keepsEnds ? 2 : 0) ? left : [...items];
}

const dropBlocks: Cut = (blocks, isChosen) => without(blocks, isChosen);

const inBlocks =
  (edit: (block: Block, isChosen: () => boolean) => readonly string[]): Cut =>
  (blocks, isChosen) =>
    blocks.map((block) => ({ ...block, lines: edit(block, isChosen) }));

/** For all lines but a grid's. */
const inLines = (edit: (line: string, isChosen: () => boolean) => string): Cut =>
  inBlocks(({ lines, isGrid }, isChosen) => (isGrid ? lines : lines.map((line) => edit(line, isChosen))));

const dropLines = (format: Format): Cut =>
  inBlocks((block, isChosen) =>
    format.isRecord(block) ? block.lines : without(block.lines, isChosen, format.isWalled(block)),
  );

const dropColumns = (format: Format): Cut =>
  inBlocks((block, isChosen) => {
    if (!block.isGrid || format.isRecord(block)) return block.lines;
    const columns = without([...block.lines[0]!.split("").keys()], isChosen, format.isWalled(block));
    return block.lines.map((row) => columns.map((x) => row[x]).join(""));
  });

const blankCells = (format: Format): Cut =>
  inBlocks((block, isChosen) => {
    if (!block.isGrid) return block.lines;
    const wall = format.isWalled(block) ? 1 : 0;
    const isInside = (at: number, size: number): boolean => at >= wall && at < size - wall;
    return block.lines.map((row, y, rows) =>
      row.replace(/[^]/g, (cell, x: number) =>
        cell !== format.blank && isInside(y, rows.length) && isInside(x, row.length) && isChosen()
          ? format.blank
          : cell,
      ),
    );
  });

const dropItems = (format: Format, separator: string): Cut =>
  inLines((line, isChosen) => (format.isList(line) ? without(line.split(separator), isChosen).join(separator) : line));

const dropCharacters = (format: Format): Cut =>
  inLines((line, isChosen) =>
    piecesOf(line)
      .map((piece) => (format.isFree(piece) ? piece.replace(/\S/gu, (one) => (isChosen() ? "" : one)) : piece))
      .join(""),
  );

/** Gets a number without its sign, and all such in rising order. */
type Lowering = (size: bigint, all: readonly bigint[]) => bigint;

/** The boldest first. A large number is only made rounder, since counting it down could take for ever. */
const LOWERINGS: readonly Lowering[] = [
  () => 0n,
  // These two keep the numbers' order, and the second their differences too.
  (size, all) => BigInt(all.indexOf(size) + 1),
  (size, all) => size - all[0]! + 1n,
  (size) => size / 10n,
  (size) => size / 2n,
  (size) => BigInt(String(size).replace(/[1-9](?=0*$)/, "0")),
  (size) => BigInt(String(size).replace(/[1-9](?=0*$)/, (digit) => String(Number(digit) - 1))),
  (size) => (size <= 1000n ? size - 1n : size),
];

/** Equal numbers stay equal, since they may be the name of one thing. */
const lowerNumbers =
  (format: Format, lower: Lowering): Cut =>
  (blocks, isChosen) => {
    const numbers = new Set(
      blocks.flatMap(({ lines, isGrid }) => (isGrid ? [] : lines.flatMap(piecesOf).filter(isNumber))),
    );
    const sizeOf = (number: string): bigint => BigInt(number.replace("-", ""));
    const all = [...new Set(Array.from(numbers, sizeOf))].toSorted((a, b) => (a < b ? -1 : 1));
    const lowered = new Map<string, string>();
    for (const number of numbers) {
      const [sign, least] = number.startsWith("-") ? ["-", 1n] : ["", format.leastNumber];
      const wanted = lower(sizeOf(number), all);
      const smaller = wanted < least ? least : wanted;
      if (smaller < sizeOf(number) && isChosen()) lowered.set(number, `${sign}${smaller}`);
    }
    return inLines((line) =>
      piecesOf(line)
        .map((piece) => lowered.get(piece) ?? piece)
        .join(""),
    )(blocks, isChosen);
  };

/** One at a time, for numbers that are equal by chance. */
const resetNumbers = ({ leastNumber }: Format): Cut =>
  inLines((line, isChosen) =>
    piecesOf(line)
      .map((piece) => (isNumber(piece) && BigInt(piece) > leastNumber && isChosen() ? String(leastNumber) : piece))
      .join(""),
  );
