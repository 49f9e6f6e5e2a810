import type { Picture } from "./picture.ts";

type Listener = (picture: Picture, caption?: string | number) => void;

/** A host that wants the pictures puts a function under this key of `globalThis`, before it loads the day. */
export const TRACE_LISTENER: symbol = /* @__PURE__ */ Symbol.for("gridmas.trace");

const listener = /* @__PURE__ */ Reflect.get(globalThis, TRACE_LISTENER) as Listener | undefined;

/**
 * The `console.log` of pictures. Under `gridmas show --part`, each call is a frame. Anywhere else it does nothing.
 * @example
 * const walls = parseGrid("#.#\n###");
 * const sand = new PointSet([[1, 0]]);
 * trace({ walls, sand }, `grain ${sand.size}`);
 */
export function trace(picture: Picture, caption?: string | number): void {
  listener?.(picture, caption);
}
