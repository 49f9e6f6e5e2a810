import type { Chooser } from "../choice.ts";
import { byId } from "../dom.ts";
import { clamp } from "../region.ts";
import { listenForKeys } from "./keys.ts";

/** A scene plays in about this long, within the bounds on a frame's time. A long one skips frames. */
const PLAY_MS = 15_000;
const [MIN_FRAME_MS, MAX_FRAME_MS] = [30, 600];

/** Works the buttons, the slider and the keys. */
export class Playback {
  /** How long a frame is shown, and how many frames on the next one is. */
  readonly pace: { readonly ms: number; readonly stride: number };
  private readonly chooser: Chooser;
  private readonly last: number;
  private timer: number | undefined;

  constructor(chooser: Chooser) {
    const { frames } = chooser.recording;
    const last = frames.length - 1;
    [this.chooser, this.last] = [chooser, last];
    this.pace = {
      ms: clamp(PLAY_MS / frames.length, MIN_FRAME_MS, MAX_FRAME_MS),
      stride: Math.ceil((frames.length * MIN_FRAME_MS) / PLAY_MS),
    };
    const beside = (step: number): number => (chooser.frameIndex + step + frames.length) % frames.length;
    const tenth = Math.ceil(frames.length / 10);
    const keys = {
      " ": () => (this.timer === undefined ? this.advance() : this.pause()),
      ArrowLeft: () => this.jump(beside(-1)),
      ArrowRight: () => this.jump(beside(1)),
      PageUp: () => this.jump(chooser.frameIndex - tenth),
      PageDown: () => this.jump(chooser.frameIndex + tenth),
      Home: () => this.jump(0),
      End: () => this.jump(last),
    };
    const slider = byId<HTMLInputElement>("frame");
    byId("play").addEventListener("click", keys[" "]);
    byId("previous").addEventListener("click", keys.ArrowLeft);
    byId("next").addEventListener("click", keys.ArrowRight);
    slider.addEventListener("input", () => this.jump(slider.valueAsNumber));
    if (last > 0) listenForKeys(keys);

    byId("playback").hidden = last === 0;
    slider.max = String(last);
    const positionOf = (index: number): string => `${frames[index]!.number} / ${frames[last]!.number}`;
    // The slider must not change its length under a finger.
    byId("position").style.minWidth = `${positionOf(last).length}ch`;
    chooser.follow(() => {
      slider.value = String(chooser.frameIndex);
      byId("position").textContent = positionOf(chooser.frameIndex);
    });
  }

  /** Stops at the frame with this index. */
  jump(index: number): void {
    this.pause();
    this.go(index);
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    byId("play").textContent = "Play";
  }

  private advance(): void {
    const { chooser, last, pace } = this;
    byId("play").textContent = "Pause";
    this.timer = window.setTimeout(() => this.advance(), pace.ms);
    this.go(chooser.frameIndex === last ? 0 : chooser.frameIndex + pace.stride);
    if (chooser.frameIndex === last) this.pause();
  }

  /** The last frame stays the last when a watched day gains frames. */
  private go(index: number): void {
    const { frames } = this.chooser.recording;
    this.chooser.change({ frame: index < this.last ? frames[Math.max(index, 0)]!.number : undefined });
  }
}
