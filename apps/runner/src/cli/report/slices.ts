import { Box, Grid, type Vec, bounds } from "@gridmas/core/geometry";
import { type Recording, type Shapes, axisName, shapesAt } from "@gridmas/core/host";
import { counted, visible } from "../../model/values.ts";

const MAX_WIDTH = 240;
const MAX_CELLS = 250_000n;

interface Picture {
  readonly frame: Recording["frames"][number];
  /** For each track. */
  readonly shapes: readonly Shapes[];
  readonly bounds: Box | undefined;
}

function pictureOf({ frames, tracks, dimensions }: Recording, index: number): Picture {
  const shapes = tracks.map((track) => shapesAt(track, dimensions, index));
  const corners = shapes.flatMap(({ boxes, paths }) => [
    ...boxes.flatMap(({ min, max }) => [min, max.map((end) => end - 1)]),
    ...paths.flat(),
  ]);
  return { frame: frames[index]!, shapes, bounds: corners.length > 0 ? bounds(corners) : undefined };
}

const figuresOf = ({ figures }: Picture["frame"]): string =>
  visible(figures.map(([name, value]) => `${name}: ${value}`).join(", "));

/** Each frame as flat slices within its own bounds, or a line for each frame when that would be too much. */
export function sceneAsText(recording: Recording): string {
  const pictures: Picture[] = [];
  let cells = 0n;
  for (let index = 0; index < recording.frames.length; index++) {
    const picture = pictureOf(recording, index);
    cells += picture.bounds?.volume ?? 0n;
    if (cells > MAX_CELLS || (picture.bounds && picture.bounds.max[0]! - picture.bounds.min[0]! > MAX_WIDTH))
      return summary(recording);
    pictures.push(picture);
  }
  const blocks = pictures.flatMap((picture) => [
    `${visible(picture.frame.caption)}:`,
    ...slicesOf(picture, recording),
    figuresOf(picture.frame),
  ]);
  if (recording.tracks.length > 1)
    blocks.push(recording.tracks.map(({ glyph, name }) => `${glyph} ${visible(name)}`).join("   "));
  return blocks.filter((block) => block !== "").join("\n\n");
}

function summary({ frames }: Recording): string {
  const lines = frames.map((frame) =>
    [`Frame ${frame.number}`, visible(frame.caption), figuresOf(frame)].filter(Boolean).join("  "),
  );
  const narrow = frames.length > 1 ? `, or try one of its ${counted(frames.length, "frame")} with --frame N` : "";
  return `${lines.join("\n")}\n\nThis scene is too large to draw as text. See it with --html FILE${narrow}.`;
}

function slicesOf({ shapes, bounds: whole }: Picture, { tracks, dimensions }: Recording): string[] {
  if (!whole) return ["(empty)"];
  const [left, top] = [whole.min[0]!, whole.min[1]!];
  const blank = Grid.create(whole.max[0]! - left, whole.max[1]! - top, () => ".");
  const headingOf = (point: Vec): string =>
    point
      .slice(2)
      .map((value, i) => `${axisName(i + 2)}=${value}`)
      .join(", ");
  const corners = new Box(whole.min, whole.max.with(0, left + 1).with(1, top + 1)).points();
  const slices = new Map(Array.from(corners, (corner) => [headingOf(corner), blank.clone()]));
  const put = (point: Vec, glyph: string): void =>
    void slices.get(headingOf(point))!.set([point[0]! - left, point[1]! - top], glyph);

  // Outlines go first, so that they never hide a cell.
  for (const outlines of [true, false]) {
    tracks.forEach(({ glyph, outline }, index) => {
      if (outline !== outlines) return;
      for (const { min, max } of shapes[index]!.boxes) {
        const isOnEdge = (point: Vec): boolean =>
          [0, 1].some((axis) => point[axis] === min[axis] || point[axis] === max[axis]! - 1);
        for (const point of new Box(min, max).points()) if (!outline || isOnEdge(point)) put(point, glyph);
      }
      for (const path of shapes[index]!.paths)
        path.forEach((to, i) => cellsBetween(path[i - 1] ?? to, to).forEach((point) => put(point, glyph)));
    });
  }
  return Array.from(slices, ([heading, grid]) => (dimensions > 2 ? `${heading}\n${grid.toString()}` : grid.toString()));
}

/** The cells nearest to a straight line, at any slope. */
function cellsBetween(from: Vec, to: Vec): Vec[] {
  const steps = Math.max(1, ...to.map((end, axis) => Math.abs(end - from[axis]!)));
  return Array.from({ length: steps + 1 }, (_, step) =>
    from.map((start, axis) => start + Math.round(((to[axis]! - start) * step) / steps)),
  );
}
