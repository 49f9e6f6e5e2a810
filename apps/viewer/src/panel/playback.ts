import type { Chooser } from "../choice.ts";
import { byId } from "../dom.ts";
import { clamp } from "../region.ts";

/** A scene plays in about this long, within the bounds on a frame's time. A long one skips frames. */
const PLAY_MS = 15_000;
const [MIN_FRAME_MS, MAX_FRAME_MS] = [30, 600];

/** Works the buttons, the slider and the keys. */
export function startPlayback(chooser: Chooser): void {
  const { frames } = chooser.recording;
  const [slider, play] = [byId<HTMLInputElement>("frame"), byId("play")];
  const last = frames.length - 1;
  let timer: number | undefined;

  // The last frame stays the last when a watched day gains frames.
  const go = (index: number): void =>
    chooser.change({ frame: index < last ? frames[Math.max(index, 0)]!.number : undefined });
  const pause = (): void => {
    clearTimeout(timer);
    timer = undefined;
    play.textContent = "Play";
  };
  const jump = (index: number): void => {
    pause();
    go(index);
  };
  const beside = (step: number): number => (chooser.frameIndex + step + frames.length) % frames.length;
  const advance = (): void => {
    play.textContent = "Pause";
    timer = window.setTimeout(advance, clamp(PLAY_MS / frames.length, MIN_FRAME_MS, MAX_FRAME_MS));
    go(chooser.frameIndex === last ? 0 : chooser.frameIndex + Math.ceil((frames.length * MIN_FRAME_MS) / PLAY_MS));
    if (chooser.frameIndex === last) pause();
  };

  const stride = Math.ceil(frames.length / 10);
  const keys = {
    " ": () => (timer === undefined ? advance() : pause()),
    ArrowLeft: () => jump(beside(-1)),
    ArrowRight: () => jump(beside(1)),
    PageUp: () => jump(chooser.frameIndex - stride),
    PageDown: () => jump(chooser.frameIndex + stride),
    Home: () => jump(0),
    End: () => jump(last),
  };
  play.addEventListener("click", keys[" "]);
  byId("previous").addEventListener("click", keys.ArrowLeft);
  byId("next").addEventListener("click", keys.ArrowRight);
  byId("go-to").addEventListener("submit", pause);
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  if (last > 0) listenForKeys(keys);

  byId("playback").hidden = last === 0;
  slider.max = String(last);
  chooser.follow(() => {
    slider.value = String(chooser.frameIndex);
    byId("position").textContent = `${frames[chooser.frameIndex]!.number} / ${frames[last]!.number}`;
  });
}

/** The keys are the page's, even after a click on a control. A control has its own only if it was reached with Tab. */
function listenForKeys(actions: Record<string, () => void>): void {
  let isTabbing = false;
  addEventListener("pointerdown", () => (isTabbing = false), { capture: true });
  addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = event.target as HTMLElement;
    isTabbing ||= key === "Tab";
    const controls = key === " " ? "button, select, [type=checkbox]" : "select, aside [type=range]";
    const isForControl = target.matches("[type=text]") || (isTabbing && target.matches(controls));
    if (!(key in actions) || altKey || ctrlKey || metaKey || isForControl) return;
    event.preventDefault();
    // Some browsers press a button when the space bar comes up.
    if (!isTabbing) target.blur();
    actions[key]!();
  });
}
