import type { Track } from "@gridmas/core/host";
import type { Chooser } from "../choice.ts";
import { byId, element } from "../dom.ts";
import { shown } from "../words.ts";
import { addCheckbox } from "./controls.ts";

const MAX_KEY = 40;

/** The frame's words, and the layers with their colours. */
export function showLegend(chooser: Chooser): void {
  const { tracks, frames } = chooser.recording;
  chooser.follow(() => {
    const { caption, figures } = frames[chooser.frameIndex]!;
    byId("caption").textContent = caption;
    byId("figures").replaceChildren(
      ...figures.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
    );
  });
  for (const track of tracks) {
    const box = addCheckbox(byId("legend"), track.name, (isShown) => {
      const others = chooser.choice.hidden.filter((name) => name !== track.name);
      chooser.change({ hidden: isShown ? others : [...others, track.name] });
    });
    box.style.accentColor = track.color;
    chooser.follow(() => (box.checked = !chooser.choice.hidden.includes(track.name)));
    byId("legend").append(...keyOf(track));
  }
}

function keyOf({ scale, key = [] }: Track): HTMLElement[] {
  const entries = key.slice(0, MAX_KEY).map(([value, color]) => element("div", {}, swatch(color), shown(value)));
  if (key.length > MAX_KEY) entries.push(element("div", {}, `and ${key.length - MAX_KEY} more`));
  const ramp = scale && swatch(`linear-gradient(to right, ${scale.colors.join()})`);
  return [
    ...(ramp ? [element("div", { className: "scale" }, String(scale.min), ramp, String(scale.max))] : []),
    ...(entries.length > 0 ? [element("div", { className: "key" }, ...entries)] : []),
  ];
}

function swatch(background: string): HTMLElement {
  const made = element("i", {});
  made.style.background = background;
  return made;
}
