import type { Chooser } from "../choice.ts";
import { contentsOf } from "../contents.ts";
import { byId, element, shape } from "../dom.ts";
import { type Point, centreOf, clamp, contains } from "../region.ts";
import { placeOf } from "../words.ts";
import { line } from "./axes.ts";
import { type Pixel, type Stage, isInWindow } from "./stage.ts";

/** A press that moves further is a drag. */
const TAP_PIXELS = 5;
/** A smaller cell gets a ring around it, and no outline. */
const MIN_REACH = 7;
/** From the edge of the window to the arrow that points at a cell beyond it. */
const ARROW_INSET = 44;

/** Outlines the cell that is pointed at and the one that is marked, and says what is in the first of them. */
export class Pointer {
  private readonly stage: Stage;
  private readonly chooser: Chooser;
  private hover: Pixel | undefined;

  constructor(canvas: HTMLElement, stage: Stage, chooser: Chooser, onMove: () => void) {
    this.stage = stage;
    this.chooser = chooser;
    const pixelOf = ({ offsetX, offsetY }: PointerEvent): Pixel => [offsetX, offsetY];
    const point = (pixel: Pixel | undefined): void => {
      this.hover = pixel;
      onMove();
    };
    /** Where a press began, for as long as it may be a tap: one finger or button, which stays in place. */
    let pressed: Pixel | undefined;
    canvas.addEventListener(
      "pointerdown",
      (event) => (pressed = event.isPrimary && event.button === 0 ? pixelOf(event) : undefined),
    );
    canvas.addEventListener("pointermove", (event) => {
      if (pressed && Math.hypot(event.offsetX - pressed[0], event.offsetY - pressed[1]) > TAP_PIXELS)
        pressed = undefined;
      point(event.buttons === 0 ? pixelOf(event) : undefined);
    });
    canvas.addEventListener("pointerleave", () => point(undefined));
    canvas.addEventListener("pointerup", () => {
      if (!pressed) return;
      const cell = this.cellAt(pressed);
      const isNew = cell && contains(chooser.whole, cell) && String(cell) !== String(chooser.marked);
      chooser.change({ pinned: isNew ? cell : undefined });
    });
  }

  forgetHover(): void {
    this.hover = undefined;
  }

  /** Gives the shapes that mark them. */
  mark(size: Pixel): SVGElement[] {
    const { marked } = this.chooser;
    const pointed = this.hover && this.cellAt(this.hover);
    const [hovered, pinned] = [pointed, marked].map((cell) => cell && this.spotOf(cell));
    this.read(hovered ?? (isInWindow(pinned?.centre, size) ? pinned : undefined), size);
    return [
      ...(hovered ? [shape("g", { id: "hovered" }, ...hovered.outline)] : []),
      ...(pinned ? [shape("g", { id: "marker" }, ...markerOf(pinned, size))] : []),
    ];
  }

  private read(spot: Spot | undefined, [width, height]: Pixel): void {
    const readout = byId("readout");
    readout.hidden = !spot;
    if (!spot) return;
    const { cell, centre, reach } = spot;
    readout.replaceChildren(
      element("strong", {}, placeOf(cell, this.chooser.layout)),
      ...contentsOf(cell, this.chooser).map((text) => element("div", {}, text)),
    );
    const beside = (at: number, length: number, room: number): string => {
      const gap = clamp(0.75 * reach, 10, 60) + 4;
      return `${clamp(at + gap + length < room ? at + gap : at - gap - length, 0, room - length)}px`;
    };
    readout.style.left = beside(centre[0], readout.offsetWidth, width);
    readout.style.top = beside(centre[1], readout.offsetHeight, height);
  }

  /** None behind the camera. */
  private spotOf(cell: Point): Spot | undefined {
    const { stage } = this;
    const centre = stage.pixelOf(centreOf(cell));
    if (!centre) return undefined;
    const edges = stage.outlineOf(cell).map((ends) => ends.map((end) => stage.pixelOf(end) ?? centre));
    const reach = Math.max(MIN_REACH, ...edges.flat().map(([x, y]) => Math.hypot(x - centre[0], y - centre[1])));
    const ring = shape("circle", { cx: centre[0], cy: centre[1], r: reach });
    return { cell, centre, reach, outline: reach === MIN_REACH ? [ring] : edges.map((ends) => line(...ends)) };
  }

  private cellAt(pixel: Pixel): Point | undefined {
    const cell = this.stage.cellAt(pixel);
    return cell && this.chooser.inSlice(cell);
  }
}

/** A cell in the window. */
interface Spot {
  readonly cell: Point;
  readonly centre: Pixel;
  /** From the centre to its furthest corner. */
  readonly reach: number;
  readonly outline: SVGElement[];
}

/** Lines lead to the cell from the window's edges, which nothing else in a picture does. Beyond them, an arrow points to it. */
function markerOf({ centre, reach, outline }: Spot, size: Pixel): SVGElement[] {
  const [x, y] = centre;
  if (isInWindow(centre, size)) {
    const gap = reach + 3;
    const path = `M0 ${y}H${x - gap}M${x + gap} ${y}H${size[0]}M${x} 0V${y - gap}M${x} ${y + gap}V${size[1]}`;
    return [shape("path", { d: path, class: "guide" }), ...outline];
  }
  const [left, top] = centre.map((value, axis) => clamp(value, ARROW_INSET, size[axis]! - ARROW_INSET)) as [
    number,
    number,
  ];
  const degrees = (Math.atan2(y - top, x - left) * 180) / Math.PI;
  return [
    shape("path", { d: "M12 0L-8 9V-9Z", class: "arrow", transform: `translate(${left} ${top}) rotate(${degrees})` }),
  ];
}
