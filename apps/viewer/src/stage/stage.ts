import type { Layout } from "../choice.ts";
import type { Point, Region, Step } from "../region.ts";
import type { Sight } from "../sight.ts";

/** In CSS pixels, from the canvas's top left corner. */
export type Pixel = readonly [x: number, y: number];

export const isInWindow = (pixel: Pixel | undefined, size: Pixel): boolean =>
  pixel?.every((value, axis) => value >= 0 && value <= size[axis]!) ?? false;

/** A canvas with a camera. It draws only after something has changed. */
export interface Stage {
  /** Where the camera is, as JSON. */
  pose: unknown;
  /** For a solid, how a step of one pixel along each axis looks from there. */
  readonly directions?: readonly Pixel[];
  show(sights: readonly Sight[], layout: Layout, marked: Point | undefined): void;
  /** Frames a region, and keeps it framed as the window changes, until the person moves the camera. */
  fit(region: Region): void;
  /** Undefined behind the camera. */
  pixelOf(point: Point): Pixel | undefined;
  /** In its first two or three dimensions. */
  cellAt(pixel: Pixel): Point | undefined;
  outlineOf(cell: Point): Step[];
}

export interface StageEvents {
  onDrawn(): void;
  /** The person has moved the camera. */
  onMoved(): void;
}

/** Gives a function that asks for `draw`, which then runs once before the next repaint. */
export function beforeRepaint(draw: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      draw();
    });
  };
}
