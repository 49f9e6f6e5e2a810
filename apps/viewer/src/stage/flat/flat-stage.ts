import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import type { Layout } from "../../choice.ts";
import { type Point, type Region, type Step, centreOf, clamp } from "../../region.ts";
import type { Sight } from "../../sight.ts";
import { type Pixel, type Stage, type StageEvents, beforeRepaint, isInWindow } from "../stage.ts";
import { Lens, type Pose } from "./lens.ts";
import { Painter } from "./painter.ts";
import { TILINGS } from "./tiling.ts";

/** The pixels that are left for the axes: before the picture, and after it. */
const [BEFORE, AFTER] = [52, 20];
const [MAX_FITTED_CELL, MAX_CELL] = [140, 400];
/** The whole picture shrinks to no less than this share of the window, and moves no further from its middle. */
const LEEWAY = 0.25;

/** A flat picture that the person pans and zooms. */
export class FlatStage implements Stage {
  private readonly canvas: HTMLCanvasElement;
  private readonly zoom = zoom<HTMLCanvasElement, unknown>().clickDistance(4);
  private readonly whole: Region;
  private readonly drawSoon: () => void;
  private lens = new Lens(TILINGS.squares, { origin: [0, 0], x: 0, y: 0, k: 1 });
  private sights: readonly Sight[] = [];
  private subject: Region | undefined;

  constructor(canvas: HTMLCanvasElement, whole: Region, events: StageEvents) {
    [this.canvas, this.whole] = [canvas, whole];
    this.drawSoon = beforeRepaint(() => {
      this.draw();
      events.onDrawn();
    });
    this.zoom.on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      this.lens = new Lens(this.lens.tiling, { ...this.lens.pose, x, y, k });
      this.drawSoon();
      if (!sourceEvent) return;
      this.subject = undefined;
      events.onMoved();
    });
    this.zoom.constrain((transform) => this.keptNear(transform));
    select(canvas).call(this.zoom);
    new ResizeObserver(() => this.refit()).observe(canvas);
  }

  get pose(): unknown {
    return this.lens.pose;
  }

  set pose(pose: unknown) {
    const { x, y, k } = pose as Pose;
    this.subject = undefined;
    this.lens = new Lens(this.lens.tiling, pose as Pose);
    this.zoom.transform(select(this.canvas), new ZoomTransform(k, x, y));
  }

  /** In another tiling, the `marked` cell keeps its place in the window, or else the one in the middle does. */
  show(sights: readonly Sight[], layout: Layout, marked: Point | undefined): void {
    const { lens, canvas } = this;
    const size: Pixel = [canvas.clientWidth, canvas.clientHeight];
    this.sights = sights;
    if (TILINGS[layout] !== lens.tiling) {
      const isSeen = marked && isInWindow(lens.pixelOf(centreOf(marked)), size);
      const anchor = centreOf(isSeen ? marked : lens.cellAt([size[0] / 2, size[1] / 2]));
      this.lens = new Lens(TILINGS[layout], lens.pose);
      const [before, after] = [lens.pixelOf(anchor), this.lens.pixelOf(anchor)];
      const { x, y } = lens.pose;
      if (!this.subject) this.pose = { ...lens.pose, x: x + before[0] - after[0], y: y + before[1] - after[1] };
    }
    this.refit();
  }

  fit(region: Region): void {
    this.pose = this.poseFor(region);
    this.subject = region;
  }

  pixelOf(point: Point): Pixel {
    return this.lens.pixelOf(point);
  }

  cellAt(pixel: Pixel): Point {
    return this.lens.cellAt(pixel);
  }

  outlineOf(cell: Point): Step[] {
    const corners = this.lens.tiling.corners.map((corner) => corner.map((value, axis) => cell[axis]! + 0.5 + value));
    return corners.map((corner, index) => [corners.at(index - 1)!, corner]);
  }

  private poseFor(region: Region): Pose {
    const { tiling } = this.lens;
    const [a, b] = region.max.map((end, axis) => end - region.min[axis]!) as [number, number];
    const [right, down] = [tiling.right(a, b), tiling.down(a, b)];
    const room = (pixels: number): number => Math.max(pixels - BEFORE - AFTER, 1);
    const [width, height] = [room(this.canvas.clientWidth), room(this.canvas.clientHeight)];
    const k = Math.min(width / right, height / down, MAX_FITTED_CELL);
    return { origin: region.min, k, x: BEFORE + (width - k * right) / 2, y: BEFORE + (height - k * down) / 2 };
  }

  /** Moves back a picture that is leaving the window. */
  private keptNear(transform: ZoomTransform): ZoomTransform {
    const { whole, canvas, lens } = this;
    const { x, y, k } = transform;
    const { origin } = lens.pose;
    const leeway = (LEEWAY * Math.min(canvas.clientWidth, canvas.clientHeight)) / k;
    const middle = lens.tiling.pointAt((canvas.clientWidth / 2 - x) / k, (canvas.clientHeight / 2 - y) / k);
    const [a, b] = middle.map(
      (at, axis) =>
        at - clamp(at, whole.min[axis]! - origin[axis]! - leeway, whole.max[axis]! - origin[axis]! + leeway),
    ) as [number, number];
    return transform.translate(lens.tiling.right(a, b), lens.tiling.down(a, b));
  }

  private refit(): void {
    this.zoom.scaleExtent([LEEWAY * this.poseFor(this.whole).k, MAX_CELL]);
    if (this.subject) this.fit(this.subject);
    this.drawSoon();
  }

  private draw(): void {
    const { canvas } = this;
    const density = Math.min(devicePixelRatio, 2);
    // Setting the size also clears it.
    [canvas.width, canvas.height] = [density * canvas.clientWidth, density * canvas.clientHeight];
    if (canvas.width * canvas.height === 0) return;
    const pen = canvas.getContext("2d")!;
    pen.scale(density, density);
    new Painter(pen, this.lens).paint(this.sights);
  }
}
