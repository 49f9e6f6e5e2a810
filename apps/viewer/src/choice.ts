import type { Recording } from "@gridmas/core/host";
import { type Point, type Region, clamp } from "./region.ts";

export type Layout = NonNullable<Recording["hexes"]> | "squares";

/** What the person has chosen to look at. It goes by names and numbers, so it also suits the next recording of a day. */
export interface Choice {
  /** A frame's number. Without one, the last. */
  readonly frame?: number;
  readonly hidden: readonly string[];
  readonly view?: string;
  readonly cut?: { readonly axis: number; readonly at: number };
  /** By axis, for those past the third. */
  readonly slices: Readonly<Record<number, number>>;
  readonly marksChanges?: boolean;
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

  constructor(recording: Recording, whole: Region, choice: Choice = { hidden: [], slices: {} }) {
    this.recording = recording;
    this.whole = whole;
    this.choice = choice;
  }

  /** Calls it now, and after each change. */
  follow(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  change(changes: Partial<Choice>): void {
    this.choice = { ...this.choice, ...changes };
    for (const listener of this.listeners) listener();
  }

  /** Of the chosen frame, or of the nearest before it that was kept. */
  get frameIndex(): number {
    const { frame = Infinity } = this.choice;
    return Math.max(
      this.recording.frames.findLastIndex(({ number }) => number <= frame),
      0,
    );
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
    return { min: view.min.map((low, axis) => (axis > 2 ? max[axis]! - 1 : low)), max };
  }
}
