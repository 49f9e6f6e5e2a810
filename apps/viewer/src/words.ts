// Places and what is in them, in words.
import { axisName } from "@gridmas/core/host";
import type { Layout } from "./choice.ts";
import type { Point, Region } from "./region.ts";

export const nameOf = (axis: number, layout: Layout): string => (layout === "squares" ? axisName(axis) : "qr"[axis]!);

/** `x 3, y 4` */
export const placeOf = (cell: Point, layout: Layout): string =>
  cell.map((value, axis) => `${nameOf(axis, layout)} ${value}`).join(", ");

export const rangeOf = ({ min, max }: Region, axis: number): string => `${min[axis]} to ${max[axis]! - 1}`;

/** `x 0 to 9`, for each axis. */
export const rangesOf = (region: Region, layout: Layout): string[] =>
  region.min.map((_, axis) => `${nameOf(axis, layout)} ${rangeOf(region, axis)}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A blank value would look like none. */
export const shown = (value: number | string): string =>
  String(value).trim() === "" ? JSON.stringify(value) : String(value);
