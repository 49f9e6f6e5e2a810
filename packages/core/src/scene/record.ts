import { LimitError } from "../errors.ts";
import { checkRange } from "../geometry/boxes/interval.ts";
import { PointMap } from "../geometry/points/point-map.ts";
import { type Vec, checkDimensions, checkWhole } from "../geometry/points/vector.ts";
import type { RecordedFrame, Recording, Track } from "./recording.ts";
import type { Layer, Scene, SceneBox, Style } from "./scene.ts";

const MAX_FRAMES = 5000;
/** Shapes that are stored, which decides the size of a page. */
const MAX_STORED = 300_000;
/** Shapes in all frames together, which decides the time that recording takes. */
const MAX_SHOWN = 5_000_000;

/** After Okabe and Ito, whose colours colour-blind people can tell apart. */
const COLORS = ["#56b4e9", "#e69f00", "#009e73", "#f0e442", "#cc79a7", "#d55e00", "#0072b2"];
const GLYPHS = "#o*+x@%";

/** Plays a scene and keeps its frames, or the one whose number is `only`. Throws a `LimitError` if it is too large. */
export function recordScene(scene: Scene, only?: number): Recording {
  if (typeof scene?.styles !== "object" || typeof scene.frames?.[Symbol.iterator] !== "function") {
    throw new TypeError("a scene has `styles` and `frames`");
  }
  const recorder = new Recorder(scene.styles);
  const frames: RecordedFrame[] = [];
  let framesSeen = 0;
  for (const frame of scene.frames) {
    const number = framesSeen++;
    if (number >= MAX_FRAMES) throw tooLarge(`${MAX_FRAMES} frames`);
    if (only !== undefined && number !== only) continue;
    for (const layer of frame.layers) recorder.add(layer, frames.length);
    const figures = Object.entries(frame.figures ?? {}).map(([name, value]) => [name, String(value)] as const);
    frames.push({ number, caption: String(frame.caption ?? `Frame ${number}`), figures });
    if (only !== undefined) break;
  }
  const views = Object.entries(scene.views ?? {}).map(([name, box]) => {
    recorder.checkBox(box);
    return { name, min: [...box.min], max: [...box.max] };
  });
  return { dimensions: recorder.dimensions ?? 2, tracks: recorder.tracks(), views, frames, framesSeen };
}

const tooLarge = (limit: string): LimitError =>
  new LimitError(
    `the scene is past the limit of ${limit}; narrow it with --frame, a smaller input, or a param that gives fewer steps`,
  );

/** A track, with the place in it where each shape was last stored. */
interface OpenTrack {
  readonly track: Track;
  readonly cells: PointMap<Vec, number>;
  readonly boxes: Map<string, number>;
  /** Saves making a key for a box that the last frame had too. */
  readonly sameBoxes: WeakMap<SceneBox, number>;
}

class Recorder {
  dimensions: number | undefined;
  private readonly open: Map<string, OpenTrack>;
  private stored = 0;
  private shown = 0;

  constructor(styles: Scene["styles"]) {
    this.open = new Map(
      Object.entries(styles).map(([name, style], index) => [
        name,
        { track: emptyTrack(name, style, index), cells: new PointMap(), boxes: new Map(), sameBoxes: new WeakMap() },
      ]),
    );
  }

  tracks(): Track[] {
    return Array.from(this.open.values(), ({ track }) => track);
  }

  add(layer: Layer, frame: number): void {
    const open = this.open.get(layer.style);
    if (!open)
      throw new TypeError(
        `a layer has the style "${layer.style}", and the scene has ${[...this.open.keys()].join(", ") || "none"}`,
      );
    if ("cells" in layer) for (const cell of layer.cells) this.addCell(open, cell, frame);
    else if ("boxes" in layer) for (const box of layer.boxes) this.addBox(open, box, frame);
    else if ("path" in layer) this.addPath(open.track, layer.path, frame);
    else throw new TypeError("a layer has `cells`, `boxes` or `path`");
  }

  checkBox({ min, max }: SceneBox): void {
    this.checkPoint(min);
    checkDimensions(max, min.length);
    min.forEach((low, axis) => checkRange(low, max[axis]!));
  }

  private addCell({ track, cells }: OpenTrack, cell: Vec, frame: number): void {
    this.checkPoint(cell);
    if (!this.prolong(track.cells, cells.get(cell), frame)) cells.set(cell, this.store(track.cells, cell, frame));
  }

  private addBox({ track, boxes, sameBoxes }: OpenTrack, box: SceneBox, frame: number): void {
    const { min, max } = box;
    let at = sameBoxes.get(box);
    const isUnchanged = (start: number): boolean =>
      min.every(
        (low, axis) =>
          low === track.boxes[start + 2 + axis] && max[axis] === track.boxes[start + 2 + min.length + axis],
      );
    if (at !== undefined && isUnchanged(at) && this.prolong(track.boxes, at, frame)) return;

    this.checkBox(box);
    if (min.some((low, axis) => low === max[axis])) return;
    const key = `${min.join()} ${max.join()}`;
    at = boxes.get(key);
    if (!this.prolong(track.boxes, at, frame)) boxes.set(key, (at = this.store(track.boxes, [...min, ...max], frame)));
    sameBoxes.set(box, at!);
  }

  private addPath({ paths }: Track, points: Iterable<Vec>, frame: number): void {
    const path = [frame, frame + 1];
    for (const point of points) {
      this.checkPoint(point);
      this.countStored();
      path.push(...point);
    }
    if (path.length > 2) paths.push(path);
  }

  /** Lets the shape at `at` last through this frame, if it lasted until it. */
  private prolong(items: number[], at: number | undefined, frame: number): boolean {
    if (++this.shown > MAX_SHOWN) throw tooLarge(`${MAX_SHOWN} shapes in all its frames together`);
    if (at === undefined || items[at + 1]! < frame) return false;
    items[at + 1] = frame + 1;
    return true;
  }

  private store(items: number[], coordinates: Vec, frame: number): number {
    this.countStored();
    return items.push(frame, frame + 1, ...coordinates) - 2 - coordinates.length;
  }

  private countStored(): void {
    if (++this.stored > MAX_STORED) throw tooLarge(`${MAX_STORED} different shapes`);
  }

  private checkPoint(point: Vec): void {
    if (!(point.length >= 2)) throw new RangeError("a point of a scene has two or more coordinates");
    checkDimensions(point, (this.dimensions ??= point.length));
    point.forEach(checkWhole);
  }
}

function emptyTrack(name: string, style: Style, index: number): Track {
  const {
    glyph = GLYPHS[index % GLYPHS.length]!,
    color = COLORS[index % COLORS.length]!,
    opacity = 1,
    outline = false,
  } = style;
  if (!/^[^\p{C}]$/u.test(glyph)) throw new TypeError(`the glyph of the style "${name}" must be one visible character`);
  if (!/^#[\da-f]{6}$/i.test(color)) throw new TypeError(`the color of the style "${name}" must be like #56b4e9`);
  if (!(opacity >= 0 && opacity <= 1)) throw new RangeError(`the opacity of the style "${name}" must be from 0 to 1`);
  return { name, glyph, color, opacity, outline, cells: [], boxes: [], paths: [] };
}
