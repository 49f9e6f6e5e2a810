import type { RecordedFrame, Recording } from "@gridmas/core/host";
import { bisector } from "d3-array";
import { changesOf } from "./changes.ts";
import { sightIn } from "./frames.ts";
import { type Point, type Region, clamp } from "./region.ts";
import type { Sight } from "./sight.ts";

export type Layout = NonNullable<Recording["hexes"]> | "squares";

/** What the person has chosen to look at. It goes by names and numbers, so it also suits the next recording of a day. */
export interface Choice {
  /** A frame's number. Without one, the last. */
  readonly frame?: number;
  readonly hidden: readonly string[];
  readonly view?: string;
  /** It leaves the cells up to `at`, or if it is thin only those at it. */
  readonly cut?: { readonly axis: number; readonly at: number; readonly isThin?: boolean };
  /** By axis, for those past the third. */
  readonly slices: Readonly<Record<number, number>>;
  readonly marksChanges?: boolean;
  /** The number of the frame that changes are marked from. Without one, the frame before. */
  readonly since?: number;
  readonly layout?: Layout;
  /** The cell that stays marked while the pointer is elsewhere. */
  readonly pinned?: Point;
}

/** The controls and the picture are both drawn from here, so they cannot disagree. */
export class Chooser {
  readonly recording: Recording;
  choice: Choice;
  readonly whole: Region;
  private readonly listeners: (() => void)[] = [];
  private seen: { readonly key: string; readonly sights: readonly Sight[] } | undefined;

  constructor(recording: Recording, whole: Region, choice: Choice = { hidden: [], slices: {} }) {
    this.recording = recording;
    this.whole = whole;
    this.choice = choice;
  }

  /** Calls it now, and after each change. A costly one says what it `dependsOn`, and is called only when that differs. */
  follow(listener: () => void, dependsOn: () => unknown = () => this.choice): void {
    let before: string | undefined;
    const check = (): void => {
      const now = JSON.stringify(dependsOn());
      if (now !== before) listener();
      before = now;
    };
    this.listeners.push(check);
    check();
  }

  change(changes: Partial<Choice>): void {
    this.choice = { ...this.choice, ...changes };
    for (const listener of this.listeners) listener();
  }

  /** Of the frame with this number, or of the nearest before it that was kept. */
  indexOf(frame: number): number {
    return Math.max(bisector(({ number }: RecordedFrame) => number).right(this.recording.frames, frame) - 1, 0);
  }

  get frameIndex(): number {
    return this.indexOf(this.choice.frame ?? Infinity);
  }

  /** Of the frame that changes are marked from, while they are. */
  get sinceIndex(): number | undefined {
    const { marksChanges, since } = this.choice;
    if (!marksChanges) return undefined;
    return since === undefined ? Math.max(this.frameIndex - 1, 0) : this.indexOf(since);
  }

  get layout(): Layout {
    return this.choice.layout ?? this.recording.hexes ?? "squares";
  }

  get view(): Region {
    return this.recording.views.find(({ name }) => name === this.choice.view) ?? this.whole;
  }

  /** What the cut and the slices leave of the view. */
  get region(): Region {
    const { view, choice } = this;
    const last = (axis: number): number | undefined =>
      axis > 2 ? (choice.slices[axis] ?? 0) : axis === choice.cut?.axis ? choice.cut.at : undefined;
    const max = view.max.map((end, axis) => clamp((last(axis) ?? end) + 1, view.min[axis]! + 1, end));
    const isThin = (axis: number): boolean => axis > 2 || (axis === choice.cut?.axis && Boolean(choice.cut.isThin));
    return { min: view.min.map((low, axis) => (isThin(axis) ? max[axis]! - 1 : low)), max };
  }

  /** The pinned cell, which moves along with the slices of the further axes. */
  get marked(): Point | undefined {
    return this.choice.pinned && this.inSlice(this.choice.pinned);
  }

  inSlice(cell: Point): Point {
    return [...cell.slice(0, 3), ...this.region.min.slice(3)];
  }

  /** What is to be drawn. It is the same array for as long as that stays the same. */
  get sights(): readonly Sight[] {
    const { recording, frameIndex, sinceIndex, region, choice } = this;
    const key = JSON.stringify([frameIndex, sinceIndex, region, choice.hidden]);
    if (this.seen?.key === key) return this.seen.sights;
    const sights = recording.tracks.flatMap((track) => {
      if (choice.hidden.includes(track.name)) return [];
      return sinceIndex === undefined
        ? sightIn(track, frameIndex, region)
        : changesOf(track, frameIndex, sinceIndex, region);
    });
    this.seen = { key, sights };
    return sights;
  }
}
