import { axisName } from "@gridmas/core/host";
import { sum } from "d3-array";
import { GONE_COLOR } from "../changes.ts";
import type { Chooser, Layout } from "../choice.ts";
import { byId, element } from "../dom.ts";
import { type Change, sizeOf } from "../sight.ts";
import { type SliderState, addCheckbox, addFrameField, addMenu, addSlider, swatch } from "./controls.ts";

const LAYOUTS: Record<Layout, string> = { squares: "squares", rows: "hexes in rows", columns: "hexes in columns" };

/** The controls that this recording has a use for. */
export function showSettings(chooser: Chooser): void {
  const { views, dimensions, frames } = chooser.recording;
  const parent = byId("settings");
  if (views.length > 0) addViews(parent, chooser);
  if (dimensions === 2) addLayouts(parent, chooser);
  else addCut(parent, chooser);
  for (let axis = 3; axis < dimensions; axis++) {
    const set = addSlider(parent, (at) => chooser.change({ slices: { ...chooser.choice.slices, [axis]: at } }));
    chooser.follow(() => set(along(chooser, axis, `Slice ${axisName(axis)}`)));
  }
  if (frames.length > 1) addChanges(parent, chooser);
}

const along = ({ view, region }: Chooser, axis: number, name: string): SliderState => ({
  name,
  min: view.min[axis]!,
  max: view.max[axis]! - 1,
  value: region.max[axis]! - 1,
});

function addViews(parent: HTMLElement, chooser: Chooser): void {
  const names = chooser.recording.views.map(({ name }) => name);
  const menu = addMenu(parent, "View", ["whole", ...names], (index) => {
    const { cut } = chooser.choice;
    const { min, max } = chooser.recording.views[index - 1] ?? chooser.whole;
    // A cut that misses the view would leave all of it or none, so it moves to the middle.
    const misses = cut && (cut.at < min[cut.axis]! || cut.at >= max[cut.axis]!);
    chooser.change({ view: names[index - 1], cut: misses ? halfway({ min, max }, cut.axis) : cut });
  });
  chooser.follow(() => (menu.selectedIndex = names.indexOf(chooser.choice.view!) + 1));
}

const halfway = ({ min, max }: Chooser["view"], axis: number): { axis: number; at: number } => ({
  axis,
  at: Math.floor((min[axis]! + max[axis]! - 1) / 2),
});

function addCut(parent: HTMLElement, chooser: Chooser): void {
  const menu = addMenu(parent, "Cut", ["none", "across x", "across y", "across z"], (index) =>
    chooser.change({ cut: index === 0 ? undefined : halfway(chooser.view, index - 1) }),
  );
  const set = addSlider(parent, (at) => chooser.change({ cut: { ...chooser.choice.cut!, at } }));
  const thin = addCheckbox(parent, "Only this slice", (isThin) =>
    chooser.change({ cut: { ...chooser.choice.cut!, isThin } }),
  );
  chooser.follow(() => {
    const { cut } = chooser.choice;
    [thin.parentElement!.hidden, thin.checked] = [!cut, Boolean(cut?.isThin)];
    menu.selectedIndex = cut ? cut.axis + 1 : 0;
    set(cut && along(chooser, cut.axis, `${axisName(cut.axis)} ${cut.isThin ? "at" : "up to"}`));
  });
}

function addLayouts(parent: HTMLElement, chooser: Chooser): void {
  const layouts = Object.keys(LAYOUTS) as Layout[];
  const menu = addMenu(parent, "Tiling", Object.values(LAYOUTS), (index) => chooser.change({ layout: layouts[index] }));
  chooser.follow(() => (menu.selectedIndex = layouts.indexOf(chooser.layout)));
}

function addChanges(parent: HTMLElement, chooser: Chooser): void {
  const { frames } = chooser.recording;
  const box = addCheckbox(parent, "Mark changes", (marksChanges) => chooser.change({ marksChanges }));
  const details = parent.appendChild(element("div", { id: "differences" }));
  const menu = addMenu(details, "Since", ["the frame before", "a chosen frame"], (index) =>
    chooser.change({ since: index === 0 ? undefined : frames[chooser.frameIndex]!.number }),
  );
  const field = addFrameField(details, "Since frame", frames, (since) =>
    chooser.change({ since: frames[chooser.indexOf(since)]!.number }),
  );
  const [came, went] = [element("data", {}), element("data", {})];
  const entry = (color: string, meaning: string, count: Node): HTMLElement =>
    element("div", {}, swatch(color), element("span", {}, meaning), " ", count);
  details.append(
    element(
      "div",
      { className: "key wide" },
      entry("#e8edf5", "bright: new or changed", came),
      entry(GONE_COLOR, "gone", went),
    ),
  );
  chooser.follow(
    () => {
      const { marksChanges = false, since } = chooser.choice;
      [box.checked, details.hidden] = [marksChanges, !marksChanges];
      [menu.selectedIndex, field.form!.hidden] = [since === undefined ? 0 : 1, since === undefined];
      field.value = String(since ?? "");
    },
    () => [chooser.choice.marksChanges, chooser.choice.since],
  );
  const count = (wanted: Change): string =>
    String(sum(chooser.sights, (sight) => (sight.change === wanted ? sizeOf(sight) : 0)));
  chooser.follow(() => ([came.textContent, went.textContent] = [count("came"), count("went")]));
}
