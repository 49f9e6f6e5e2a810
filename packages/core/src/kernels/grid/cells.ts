// A grid's cells lie in one array, row after row. V8 has six kinds of array, and code that meets several is slow on
// all of them. So every grid's array is made here, of the one kind that holds any value.

/** V8 makes a longer array at once only as a dictionary. */
const MAX_AT_ONCE = 2 ** 25;
/** V8 makes an array without a call only at a place in the code that has never made a long one. */
const SHORT = 1024;

export function newCells<Cell>(length: number): Cell[] {
  // oxlint-disable-next-line unicorn/no-new-array
  const cells = length <= SHORT ? new Array<unknown>(length) : new Array<unknown>(Math.min(length, MAX_AT_ONCE));
  cells[0] = undefined;
  while (cells.length < length) cells.push(undefined);
  return cells as Cell[];
}

/** A grid as kernels see it. */
export interface Cells<Cell> {
  readonly width: number;
  readonly height: number;
  readonly cells: Cell[];
}
