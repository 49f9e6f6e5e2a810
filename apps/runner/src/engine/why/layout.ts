// An input as blocks of lines.

/** The lines between two blank ones. */
export interface Block {
  readonly lines: readonly string[];
  readonly isGrid: boolean;
}

export const blocksOf = (text: string): Block[] =>
  text.split("\n\n").map((block) => {
    const lines = block.split("\n");
    return { lines, isGrid: isGrid(lines) };
  });

export const textOf = (blocks: readonly Block[]): string => blocks.map(({ lines }) => lines.join("\n")).join("\n\n");

/** Lines of one length, and not a table such as `47|53`, which has a separator all the way down. */
function isGrid(lines: readonly string[]): boolean {
  const first = lines[0]!;
  if (lines.length < 2 || first.length < 2 || lines.some((line) => line.length !== first.length)) return false;
  if (lines.some((line) => [...line].length !== line.length || /\d[ ,]+-?\d/.test(line))) return false;
  const separators = Array.from(first.slice(1, -1).matchAll(/[^\w.#]/g), ({ index }) => index + 1);
  return !separators.some((x) => lines.every((line) => line[x] === first[x]));
}

/** The cells around the outside of a grid. */
export const edgeOf = (rows: readonly string[]): string =>
  rows.map((row, y) => (y === 0 || y === rows.length - 1 ? row : row[0]! + row.at(-1)!)).join("");

/** A line's words and numbers, at the odd places, between their separators. A hyphen after a word is no sign. */
export const piecesOf = (line: string): string[] => line.split(/((?:(?<![\p{L}\d])-(?=\d))?[\p{L}\d]+)/u);

/** A longer run of digits is a text, such as a disk map. */
export const isNumber = (piece: string): boolean => /^-?\d{1,24}$/.test(piece);

/** The commonest first. */
export function countsOf<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Map([...counts].toSorted((a, b) => b[1] - a[1]));
}
