/** The method that Node's `console.log` calls. It is a plain symbol, so it needs no import from Node. */
export const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");

export type Inspect = (value: unknown, options: object) => string;

const SHOWN = 100;

/** `Name(size) { a, b, ... }`, as Node shows a `Set`. */
export function listing<Item>(name: string, size: number, items: Iterable<Item>, show: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) if (shown.push(show(item)) === SHOWN) break;
  if (size > SHOWN) shown.push(`... ${size - SHOWN} more`);
  return `${name}(${size}) {${size === 0 ? "" : ` ${shown.join(", ")} `}}`;
}

export const showPoint = (point: readonly number[]): string => `[${point.join(", ")}]`;

/** Orders points by their first coordinate, and then by the next. */
export function comparePoints(a: readonly number[], b: readonly number[]): number {
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return a[axis]! < b[axis]! ? -1 : 1;
  return 0;
}
