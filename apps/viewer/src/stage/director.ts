import type { Chooser } from "../choice.ts";
import { byId } from "../dom.ts";
import { type Point, type Region, around, contains, cornersOf, enclose } from "../region.ts";
import { boundsOf, sizeOf } from "../sight.ts";
import { arrows, compass, hexRulers, rulers } from "./axes.ts";
import { FlatStage } from "./flat/flat-stage.ts";
import { Pointer } from "./pointer.ts";
import { isBuried } from "./solid/cover.ts";
import { SolidStage } from "./solid/solid-stage.ts";
import { type Pixel, type Stage, type StageEvents, beforeRepaint, isInWindow } from "./stage.ts";

/** The cells to be seen on each side of one that is gone to. */
const CONTEXT = 12;

/** A camera that the person has placed, and what its axes measure. */
export interface Framing {
  readonly pose: unknown;
  readonly framed: Region;
}

/** Keeps the stage, its axes and its pointer in step with what is chosen. */
export class Director {
  private readonly canvas = byId<HTMLCanvasElement>("stage");
  private readonly chooser: Chooser;
  private readonly stage: Stage | undefined;
  private readonly pointer: Pointer | undefined;
  private view: Region;
  /** What the axes measure. Until the camera is moved, it is also what is framed, and it grows with the picture. */
  private framed: Region;
  private isMoved = false;

  constructor(chooser: Chooser, kept: Framing | undefined) {
    const { canvas } = this;
    const events: StageEvents = { onDrawn: () => this.annotate(), onMoved: () => (this.isMoved = true) };
    this.chooser = chooser;
    this.view = this.framed = chooser.view;
    this.stage =
      chooser.recording.dimensions === 2
        ? new FlatStage(canvas, chooser.whole, events)
        : SolidStage.open(canvas, chooser.whole, events);
    canvas.hidden = !this.stage;
    byId("no-webgl").hidden = Boolean(this.stage);
    if (!this.stage) return;
    const annotateSoon = beforeRepaint(() => this.annotate());
    this.pointer = new Pointer(canvas, this.stage, chooser, annotateSoon);
    this.stage.fit(this.view);
    chooser.follow(
      () => this.update(),
      () => ({ ...chooser.choice, pinned: undefined }),
    );
    chooser.follow(annotateSoon, () => chooser.marked);
    if (kept) [this.stage.pose, this.framed, this.isMoved] = [kept.pose, kept.framed, true];
  }

  get framing(): Framing | undefined {
    const { stage, framed } = this;
    return stage && (this.isMoved || framed !== this.view) ? { pose: stage.pose, framed } : undefined;
  }

  fitToFrame(): void {
    this.frame(boundsOf(this.chooser.sights) ?? this.chooser.region);
  }

  /** Marks a cell, and changes whatever keeps it from being seen: the view, the slices and the cut. */
  goTo(cell: Point): void {
    const { chooser } = this;
    const { view, cut } = chooser.choice;
    this.pointer?.forgetHover();
    chooser.change({
      pinned: cell,
      view: contains(chooser.view, cell) ? view : undefined,
      slices: Object.fromEntries([...cell.entries()].slice(3)),
    });
    if (cut && !contains(chooser.region, cell)) chooser.change({ cut: { ...cut, at: cell[cut.axis]! } });
    // The camera looks down, so nothing covers the top of a cut across z.
    if (cell.length > 2 && isBuried(cell, chooser.sights)) chooser.change({ cut: { axis: 2, at: cell[2]! } });
    const { min, max } = chooser.view;
    const widest = Math.max(...min.slice(0, 3).map((low, axis) => max[axis]! - low));
    this.isMoved = true;
    this.stage?.fit(around(cell, Math.min(CONTEXT, Math.ceil(widest / 2))));
  }

  private frame(region: Region): void {
    [this.framed, this.isMoved] = [region, false];
    this.stage?.fit(region);
  }

  private update(): void {
    const { recording, choice, sights, view, layout, marked } = this.chooser;
    this.stage!.show(sights, layout, marked);
    if (view !== this.view) this.frame((this.view = view));
    else if (this.framed !== view) this.widen();

    const empty = byId("empty");
    const isCut = recording.dimensions > 3 || choice.cut;
    empty.hidden = sights.some((sight) => sizeOf(sight) > 0);
    empty.textContent = recording.tracks.some(({ name }) => choice.hidden.includes(name))
      ? "The layers that are shown are empty here."
      : `This ${isCut ? "slice" : "frame"} is empty.`;
  }

  private widen(): void {
    const wider = enclose(this.framed, boundsOf(this.chooser.sights) ?? this.framed);
    if (JSON.stringify(wider) === JSON.stringify(this.framed)) return;
    if (this.isMoved) this.framed = wider;
    else this.frame(wider);
  }

  private annotate(): void {
    const size: Pixel = [this.canvas.clientWidth, this.canvas.clientHeight];
    byId("overlay").replaceChildren(...this.axes(size), ...this.pointer!.mark(size));
  }

  private axes(size: Pixel): SVGElement[] {
    const [stage, { framed }, { recording, layout, view }] = [this.stage!, this, this.chooser];
    const isFlat = recording.dimensions === 2;
    if (isFlat && layout === "squares") return rulers(stage, view, size);
    const isAllSeen = cornersOf(framed).every((corner) => isInWindow(stage.pixelOf(corner), size));
    if (isFlat && !isAllSeen) return hexRulers(stage, view, layout, size);
    return [...arrows(stage, framed, layout, size), ...(isAllSeen ? [] : compass(stage.directions!, size))];
  }
}
