import { colorsOf } from "@gridmas/core/host";
import { type Point, type Region, clamp, clipStep, cornersOf, intersect } from "../../region.ts";
import { CHANGE_COLORS, type Sight, coordinateOf, isWithin } from "../../sight.ts";
import type { Lens } from "./lens.ts";

/** The pixels across a cell from which it has a shape, a gap around it, and its value written in it. */
const [SHAPED, SPACED, LETTERED] = [4, 7, 12];

interface Label {
  readonly left: number;
  readonly top: number;
  readonly text: string;
  readonly ground: string;
}

/** Paints one picture: its sights in order, and then the cells' values, so that no route hides them. */
export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly lens: Lens;
  private readonly size: number;
  private readonly shown: Region;
  private readonly labels = new Map<string, Label>();

  constructor(pen: CanvasRenderingContext2D, lens: Lens) {
    this.pen = pen;
    this.lens = lens;
    this.size = lens.pose.k;
    this.shown = lens.regionOf(pen.canvas.clientWidth, pen.canvas.clientHeight);
  }

  paint(sights: readonly Sight[]): void {
    const { pen } = this;
    pen.lineCap = pen.lineJoin = "round";
    let isOnGrid = false;
    for (const sight of sights) {
      const { track, change } = sight;
      pen.globalAlpha = change ? 1 : track.opacity;
      pen.fillStyle = pen.strokeStyle = change ? CHANGE_COLORS[change] : track.color;
      this.paintBoxes(sight, isOnGrid);
      this.paintSteps(sight, isOnGrid);
      if (this.size < SHAPED && !change) this.paintSpecks(sight);
      else this.paintCells(sight, isOnGrid && !track.values);
      isOnGrid ||= Boolean(track.values) && sight.cells.length > 0;
    }
    this.writeLabels();
  }

  /** Cells that lie on a grid leave some of it to be seen. */
  private paintCells(sight: Sight, isInset: boolean): void {
    const { pen, lens, size } = this;
    const { track, change } = sight;
    const isOutline = track.outline || Boolean(change);
    const colorOf = colorsOf(track);
    const across =
      size < SPACED ? Math.max(size, SHAPED) + 0.5 : isOutline ? size - 2 : isInset ? 0.75 * size : size - 1;
    const corners = lens.tiling.corners.map(([a, b]) => [lens.tiling.right(a!, b!), lens.tiling.down(a!, b!)] as const);
    pen.lineWidth = clamp(size / 10, 1, 2.5);
    for (const cell of sight.cells) {
      if (!isWithin(sight, cell, this.shown)) continue;
      const [a, b] = [coordinateOf(sight, cell, 0) + 0.5, coordinateOf(sight, cell, 1) + 0.5];
      const [left, top, value] = [lens.left(a, b), lens.top(a, b), track.values?.[cell]];
      pen.beginPath();
      for (const [right, down] of corners) pen.lineTo(left + across * right, top + across * down);
      pen.closePath();
      if (isOutline) pen.stroke();
      else {
        const ground = (pen.fillStyle = colorOf(value));
        pen.fill();
        if (value !== undefined && size >= LETTERED)
          this.labels.set(`${a} ${b}`, { left, top, text: String(value), ground });
      }
    }
  }

  /** Cells this small are many, and setting their pixels is far quicker than drawing each. */
  private paintSpecks(sight: Sight): void {
    if (sight.cells.length === 0) return;
    const { pen, lens } = this;
    const { clientWidth: width, clientHeight: height } = pen.canvas;
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const [colorOf, { values }] = [colorsOf(sight.track), sight.track];
    // A hair more, so that rounding leaves no seam between neighbours.
    const half = Math.max(this.size, values ? 1 : 2) / 2 + 0.01;
    let [value, rgba]: [unknown, number] = [NaN, 0];
    for (const cell of sight.cells) {
      const [a, b] = [coordinateOf(sight, cell, 0) + 0.5, coordinateOf(sight, cell, 1) + 0.5];
      const [left, top] = [lens.left(a, b), lens.top(a, b)];
      if (values?.[cell] !== value) rgba = Number.parseInt(`${colorOf((value = values?.[cell])).slice(1)}ff`, 16);
      for (let y = Math.max(Math.round(top - half), 0); y < Math.min(Math.round(top + half), height); y++)
        for (let x = Math.max(Math.round(left - half), 0); x < Math.min(Math.round(left + half), width); x++)
          pixels.setUint32(4 * (y * width + x), rgba);
    }
    const sheet = new OffscreenCanvas(width, height);
    sheet.getContext("2d")!.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(sheet, 0, 0);
  }

  private paintBoxes({ track, change, boxes }: Sight, isOnGrid: boolean): void {
    const { pen } = this;
    const isOutline = track.outline || Boolean(change);
    pen.save();
    pen.lineWidth = isOutline ? 2.5 : 1;
    if (isOnGrid && !isOutline) pen.globalAlpha *= 0.6;
    for (const box of boxes) {
      const part = intersect(box, this.shown);
      if (!part) continue;
      const [first, second, third, fourth] = cornersOf(part) as [Point, Point, Point, Point];
      pen.beginPath();
      for (const corner of [first, second, fourth, third]) pen.lineTo(...this.lens.pixelOf(corner));
      pen.closePath();
      if (!isOutline) pen.fill();
      // A dark rim tells boxes apart, and a box too thin for one needs a line to be seen at all.
      const isThin = [0, 1].some((axis) => (part.max[axis]! - part.min[axis]!) * this.size < SHAPED);
      pen.strokeStyle = isOutline || isThin ? pen.fillStyle : "#0009";
      pen.stroke();
    }
    pen.restore();
  }

  private paintSteps({ steps }: Sight, isOnGrid: boolean): void {
    const { pen, lens } = this;
    const [color, width] = [pen.strokeStyle, clamp(0.5 * this.size, 2.5, 16)];
    pen.beginPath();
    for (const [from, to] of steps.flatMap((step) => clipStep(step, this.shown))) {
      const [left, top] = lens.pixelOf(to);
      pen.moveTo(...lens.pixelOf(from));
      // A line of no length is not drawn.
      pen.lineTo(left + 0.01, top);
    }
    if (isOnGrid) Object.assign(pen, { strokeStyle: "#10151f", lineWidth: width + 3 }).stroke();
    Object.assign(pen, { strokeStyle: color, lineWidth: width }).stroke();
  }

  private writeLabels(): void {
    const { pen, size } = this;
    Object.assign(pen, { globalAlpha: 1, textAlign: "center", textBaseline: "middle" });
    let height = 0;
    for (const { left, top, text, ground } of this.labels.values()) {
      const fitting = Math.floor(Math.min(0.7 * size, (1.5 * size) / text.length, 26));
      if (fitting < 8) continue;
      if (fitting !== height) pen.font = `${(height = fitting)}px ui-monospace, monospace`;

      pen.fillStyle = isLight(ground) ? "#10151f" : "#e8edf5";

      pen.fillText(text, left, top + 1);
    }
  }
}

function isLight(color: string): boolean {
  const channel = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.6 * channel(3) + 0.1 * channel(5) > 120;
}
