import { axisName } from "@gridmas/core/host";
import type { Chooser, Layout } from "../choice.ts";
import { byId, element } from "../dom.ts";
import { CHANGE_COLORS } from "../sight.ts";
import { type SliderState, addCheckbox, addMenu, addSlider } from "./controls.ts";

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
  chooser.follow(() => {
    const { cut } = chooser.choice;
    menu.selectedIndex = cut ? cut.axis + 1 : 0;
    set(cut && along(chooser, cut.axis, `${axisName(cut.axis)} up to`));
  });
}

function addLayouts(parent: HTMLElement, chooser: Chooser): void {
  const layouts = Object.keys(LAYOUTS) as Layout[];
  const menu = addMenu(parent, "Tiling", Object.values(LAYOUTS), (index) => chooser.change({ layout: layouts[index] }));
  chooser.follow(() => (menu.selectedIndex = layouts.indexOf(chooser.layout)));
}

function addChanges(parent: HTMLElement, chooser: Chooser): void {
  const box = addCheckbox(parent, "Mark changes", (marksChanges) => chooser.change({ marksChanges }));
  const entries = Object.entries({ came: "new or changed", went: "gone" }).map(([change, meaning]) => {
    const ring = element("i", {});
    ring.style.border = `2px solid ${CHANGE_COLORS[change as keyof typeof CHANGE_COLORS]}`;
    return element("div", {}, ring, meaning);
  });
  const key = parent.appendChild(element("div", { className: "key" }, ...entries));
  chooser.follow(() => (key.hidden = !(box.checked = Boolean(chooser.choice.marksChanges))));
}
