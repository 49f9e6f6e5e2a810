import type { Chooser } from "../choice.ts";
import { byId, element, shape } from "../dom.ts";
import { type Point, centreOf, clamp } from "../region.ts";
import type { Sight } from "../sight.ts";
import { contentsOf, placeOf } from "../words.ts";
import { line } from "./axes.ts";
import type { Pixel, Stage } from "./stage.ts";

/** A press that moves further is a drag. */
const TAP_PIXELS = 5;

/** Marks the cell that is pointed at, or else the one that was tapped, and says what is in it. */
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
    let pressed: Pixel = [0, 0];
    canvas.addEventListener("pointermove", (event) => point(event.buttons === 0 ? pixelOf(event) : undefined));
    canvas.addEventListener("pointerleave", () => point(undefined));
    canvas.addEventListener("pointerdown", (event) => (pressed = pixelOf(event)));
    canvas.addEventListener("pointerup", (event) => {
      if (Math.hypot(event.offsetX - pressed[0], event.offsetY - pressed[1]) > TAP_PIXELS) return;
      const cell = this.cellAt(pressed);
      chooser.change({ pinned: String(cell) === String(chooser.choice.pinned) ? undefined : cell });
    });
  }

  forgetHover(): void {
    this.hover = undefined;
  }

  /** Gives the marker's shapes. */
  mark(sights: readonly Sight[], [width, height]: Pixel): SVGElement[] {
    const { stage, chooser } = this;
    const readout = byId("readout");
    const { pinned } = chooser.choice;
    const cell = (this.hover && this.cellAt(this.hover)) ?? (pinned && this.inSlice(pinned));
    const centre = cell && stage.pixelOf(centreOf(cell));
    readout.hidden = !centre;
    if (!cell || !centre) return [];

    const contents = contentsOf(sights, cell, chooser.layout);
    readout.replaceChildren(
      element("strong", {}, placeOf(cell, chooser.layout)),
      ...(contents.length > 0 ? contents : ["nothing here"]).map((text) => element("div", {}, text)),
    );
    const edges = stage.outlineOf(cell).map((ends) => ends.flatMap((end) => [stage.pixelOf(end) ?? centre]));
    const reach = Math.max(...edges.flat().map(([x, y]) => Math.hypot(x - centre[0], y - centre[1])));
    const beside = (at: number, length: number, room: number): string => {
      const gap = clamp(0.75 * reach, 10, 60) + 4;
      return `${clamp(at + gap + length < room ? at + gap : at - gap - length, 0, room - length)}px`;
    };
    readout.style.left = beside(centre[0], readout.offsetWidth, width);
    readout.style.top = beside(centre[1], readout.offsetHeight, height);
    const marks =
      reach < 5 ? [shape("circle", { cx: centre[0], cy: centre[1], r: 7 })] : edges.map((ends) => line(...ends));
    return [shape("g", { id: "marker" }, ...marks)];
  }

  private cellAt(pixel: Pixel): Point | undefined {
    const cell = this.stage.cellAt(pixel);
    return cell && this.inSlice(cell);
  }

  private inSlice(cell: Point): Point {
    return [...cell.slice(0, 3), ...this.chooser.region.min.slice(3)];
  }
}
