import { InputError } from "../errors.ts";
import { Grid } from "../geometry/grids/grid.ts";
import { isSpace } from "./codes.ts";
import { alternatives } from "./cursor.ts";
import { normalise } from "./decode.ts";
import { errorAt } from "./position.ts";

/**
 * A rectangle of characters. With an `alphabet`, any other character is an error. If that alphabet has no space,
 * indentation, trailing spaces and blank lines are forgiven; if it has one, short rows are filled with spaces.
 * @example parseGrid(text, "#.")
 */
export function parseGrid(source: string, alphabet?: string): Grid<string> {
  const text = normalise(source);
  const letters = alphabet === undefined ? undefined : Array.from(alphabet);
  const spacesAreCells = letters?.includes(" ") ?? true;
  const rows: string[][] = [];

  for (let next = 0; next < text.length;) {
    let start = next;
    let end = text.indexOf("\n", start);
    if (end === -1) end = text.length;
    next = end + 1;
    if (!spacesAreCells) {
      while (start < end && isSpace(text.charCodeAt(start))) start++;
      while (start < end && isSpace(text.charCodeAt(end - 1))) end--;
      if (start === end) continue;
    }
    const row = readRow(text, start, end, letters);
    const width = rows[0]?.length ?? row.length;
    if (row.length !== width && !(letters && spacesAreCells)) {
      const cause = `this row is ${row.length < width ? "shorter" : "longer"} than the first`;
      throw errorAt(text, Math.min(start + width, end), `${cause}: expected ${width} cells, found ${row.length}`);
    }
    rows.push(row);
  }

  if (rows.length === 0) throw new InputError("the input is empty");
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  for (const row of rows) while (row.length < width) row.push(" ");
  return Grid.fromRows(rows);
}

function readRow(text: string, start: number, end: number, letters: readonly string[] | undefined): string[] {
  const row: string[] = [];
  for (let at = start; at < end;) {
    const cell = text.codePointAt(at)! > 0xffff ? text.slice(at, at + 2) : text[at]!;
    if (letters && !letters.includes(cell)) {
      const wanted = alternatives(letters.map((letter) => (letter === " " ? "a space" : letter)));
      throw errorAt(text, at, `expected ${wanted}, found ${JSON.stringify(cell)}`);
    }
    row.push(cell);
    at += cell.length;
  }
  return row;
}
