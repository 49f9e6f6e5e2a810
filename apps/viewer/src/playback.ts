import { byId } from "./dom.ts";

/** A scene plays in about this long, within the bounds on a frame's time. */
const PLAY_MS = 15_000;
const [MIN_FRAME_MS, MAX_FRAME_MS] = [30, 600];

/** Works the buttons, the slider and the keys. It opens on the last frame, which is the puzzle's outcome. */
export function startPlayback(numbers: readonly number[], onFrame: (index: number) => void): void {
  const [slider, play] = [byId<HTMLInputElement>("frame"), byId("play")];
  const last = numbers.length - 1;
  let timer: number | undefined;

  const go = (index: number): void => {
    slider.value = String(index);
    byId("position").textContent = `${numbers[slider.valueAsNumber]} / ${numbers[last]}`;
    onFrame(slider.valueAsNumber);
  };
  const pause = (): void => {
    clearTimeout(timer);
    timer = undefined;
    play.textContent = "Play";
  };
  const jump = (index: number): void => {
    pause();
    go(index);
  };
  const beside = (step: number): number => (slider.valueAsNumber + step + numbers.length) % numbers.length;
  const advance = (): void => {
    play.textContent = "Pause";
    timer = window.setTimeout(advance, Math.min(Math.max(PLAY_MS / numbers.length, MIN_FRAME_MS), MAX_FRAME_MS));
    go(beside(1));
    if (slider.valueAsNumber === last) pause();
  };

  const stride = Math.ceil(numbers.length / 10);
  const keys = {
    " ": () => (timer === undefined ? advance() : pause()),
    ArrowLeft: () => jump(beside(-1)),
    ArrowRight: () => jump(beside(1)),
    PageUp: () => jump(slider.valueAsNumber - stride),
    PageDown: () => jump(slider.valueAsNumber + stride),
    Home: () => jump(0),
    End: () => jump(last),
  };
  play.addEventListener("click", keys[" "]);
  byId("previous").addEventListener("click", keys.ArrowLeft);
  byId("next").addEventListener("click", keys.ArrowRight);
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey || isForControl(event)) return;
    event.preventDefault();
    keys[event.key as keyof typeof keys]();
  });

  byId("playback").hidden = last === 0;
  slider.max = String(last);
  go(last);
}

/** Whether the control that has the focus has its own use for the key. */
function isForControl({ key, target }: KeyboardEvent): boolean {
  const controls = key === " " ? "button, select, [type=checkbox]" : "select, aside [type=range]";
  return target instanceof Element && target.matches(controls);
}
