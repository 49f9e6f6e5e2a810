import type { Chooser } from "../choice.ts";
import { byId } from "../dom.ts";
import { type Point, type Region, around, enclose } from "../region.ts";
import { type Change, type Sight, boundsOf, isEmpty, sightOf } from "../sight.ts";
import { arrows, rulers } from "./axes.ts";
import { FlatStage } from "./flat/flat-stage.ts";
import { Pointer } from "./pointer.ts";
import { SolidStage } from "./solid/solid-stage.ts";
import { type Pixel, type Stage, type StageEvents, beforeRepaint } from "./stage.ts";

/** The cells to be seen on each side of one that is gone to. */
const CONTEXT = 12;

/** Keeps the stage, its axes and its pointer in step with what is chosen. */
export class Director {
  private readonly canvas = byId<HTMLCanvasElement>("stage");
  private readonly chooser: Chooser;
  private readonly stage: Stage | undefined;
  private readonly pointer: Pointer | undefined;
  private sights: Sight[] = [];
  private view: Region;
  /** What the axes measure. Until the camera is moved, it is also what is framed, and it grows with the picture. */
  private framed: Region;
  private isMoved = false;

  constructor(chooser: Chooser, pose: unknown) {
    const { canvas } = this;
    const events: StageEvents = { onDrawn: () => this.annotate(), onMoved: () => (this.isMoved = true) };
    this.chooser = chooser;
    this.view = this.framed = chooser.view;
    this.stage =
      chooser.recording.dimensions === 2
        ? new FlatStage(canvas, events)
        : SolidStage.open(canvas, chooser.whole, events);
    canvas.hidden = !this.stage;
    byId("no-webgl").hidden = Boolean(this.stage);
    if (!this.stage) return;
    this.pointer = new Pointer(
      canvas,
      this.stage,
      chooser,
      beforeRepaint(() => this.annotate()),
    );
    this.stage.fit(this.view);
    if (pose) [this.stage.pose, this.isMoved] = [pose, true];
    chooser.follow(() => this.update());
  }

  /** Of a camera that the person has placed. */
  get pose(): unknown {
    return this.isMoved || this.framed !== this.view ? this.stage?.pose : undefined;
  }

  fitToFrame(): void {
    this.frame(boundsOf(this.sights) ?? this.chooser.region);
  }

  goTo(cell: Point): void {
    const { min, max } = this.view;
    const widest = Math.max(...min.slice(0, 3).map((low, axis) => max[axis]! - low));
    const slices = { ...this.chooser.choice.slices, ...Object.fromEntries([...cell.entries()].slice(3)) };
    this.isMoved = true;
    this.pointer?.forgetHover();
    this.chooser.change({ pinned: cell, slices });
    this.stage?.fit(around(cell, Math.min(CONTEXT, Math.ceil(widest / 2))));
  }

  private frame(region: Region): void {
    [this.framed, this.isMoved] = [region, false];
    this.stage?.fit(region);
  }

  private update(): void {
    const { recording, choice, frameIndex: frame, region, view, layout } = this.chooser;
    const tracks = recording.tracks.filter(({ name }) => !choice.hidden.includes(name));
    const changes: (Change | undefined)[] = choice.marksChanges ? [undefined, "went", "came"] : [undefined];
    this.sights = changes.flatMap((change) =>
      tracks.map((track) => sightOf(track, recording.dimensions, { frame, region, change })),
    );
    this.stage!.show(this.sights, layout);
    if (view !== this.view) this.frame((this.view = view));
    else if (this.framed !== view) this.widen();

    const empty = byId("empty");
    const isCut = recording.dimensions > 3 || choice.cut;
    empty.hidden = !this.sights.every((sight) => sight.change || isEmpty(sight));
    empty.textContent =
      tracks.length < recording.tracks.length
        ? "The layers that are shown are empty here."
        : `This ${isCut ? "slice" : "frame"} is empty.`;
  }

  private widen(): void {
    const wider = enclose(this.framed, boundsOf(this.sights) ?? this.framed);
    if (JSON.stringify(wider) === JSON.stringify(this.framed)) return;
    if (this.isMoved) this.framed = wider;
    else this.frame(wider);
  }

  private annotate(): void {
    const { stage, framed, chooser } = this;
    const size: Pixel = [this.canvas.clientWidth, this.canvas.clientHeight];
    const hasRulers = chooser.recording.dimensions === 2 && chooser.layout === "squares";
    byId("overlay").replaceChildren(
      ...(hasRulers ? rulers(stage!, chooser.view, size) : arrows(stage!, framed, chooser.layout, size)),
      ...this.pointer!.mark(this.sights, size),
    );
  }
}
