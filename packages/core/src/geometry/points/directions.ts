import { InputError } from "../../errors.ts";
import { type Loose, type Vec2, checkDimensions } from "./vector.ts";

/** One step towards the first line of a text. */
export const UP: Vec2 = [0, -1];
/** One step towards the end of a line. */
export const RIGHT: Vec2 = [1, 0];
/** One step towards the last line of a text. */
export const DOWN: Vec2 = [0, 1];
/** One step towards the start of a line. */
export const LEFT: Vec2 = [-1, 0];

/** Up, right, down and left: clockwise. */
export const DIRECTIONS: readonly Vec2[] = [UP, RIGHT, DOWN, LEFT];

/** The eight steps of a king, clockwise from up. */
export const ALL_DIRECTIONS: readonly Vec2[] = [UP, [1, -1], RIGHT, [1, 1], DOWN, [-1, 1], LEFT, [-1, -1]];

/** The vector after a quarter turn clockwise: up becomes right. */
export function turnRight(vector: Loose<Vec2>): Vec2 {
  checkDimensions(vector, 2);
  return [0 - (vector as Vec2)[1], (vector as Vec2)[0] + 0];
}

/** The vector after a quarter turn anticlockwise: up becomes left. */
export function turnLeft(vector: Loose<Vec2>): Vec2 {
  checkDimensions(vector, 2);
  return [(vector as Vec2)[1] + 0, 0 - (vector as Vec2)[0]];
}

/** The direction that one of `^>v<`, `URDL` or `NESW` stands for, in any capitals. Throws an `InputError` otherwise. */
export function parseDirection(symbol: string): Vec2 {
  const index = symbol.length === 1 ? "^>V<URDLNESW".indexOf(symbol.toUpperCase()) : -1;
  if (index === -1) throw new InputError(`expected a direction (^>v<, URDL or NESW), found ${JSON.stringify(symbol)}`);
  return DIRECTIONS[index % 4]!;
}
