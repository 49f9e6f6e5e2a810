import { type Recording, axisName } from "@gridmas/core/host";
import { byId, element } from "./dom.ts";
import type { Region } from "./sight.ts";

export function showCaption({ caption, figures }: Recording["frames"][number]): void {
  byId("caption").textContent = caption;
  byId("figures").replaceChildren(
    ...figures.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );
}

export function showLegend(tracks: Recording["tracks"], onToggle: (index: number, isShown: boolean) => void): void {
  tracks.forEach(({ name, color }, index) => {
    const box = element("input", { type: "checkbox", checked: true, onchange: () => onToggle(index, box.checked) });
    box.style.accentColor = color;
    byId("legend").append(element("label", {}, box, element("span", {}, name)));
  });
}

export function menu(name: string, options: readonly string[], onChoose: (index: number) => void): HTMLElement {
  const select = element(
    "select",
    { ariaLabel: name, onchange: () => onChoose(select.selectedIndex) },
    ...options.map((text) => element("option", {}, text)),
  );
  return element("label", {}, element("span", {}, name), select);
}

/** A slider over the cells of a region on one axis. It reports its first value too. */
function slider(
  name: string,
  { min, max }: Region,
  axis: number,
  value: number,
  onMove: (value: number) => void,
): HTMLElement {
  const output = element("output", {});
  const input = element("input", {
    type: "range",
    ariaLabel: name,
    min: String(min[axis]),
    max: String(max[axis]! - 1),
    value: String(value),
  });
  const report = (): void => {
    output.textContent = input.value;
    onMove(input.valueAsNumber);
  };
  input.addEventListener("input", report);
  report();
  return element("label", {}, element("span", {}, name), input, output);
}

/** The cutting plane, and a slice for each axis past the third. Together they leave a part of `whole`. */
export function regionControls(whole: Region, onChange: (region: Region) => void): HTMLElement[] {
  let [min, max] = [whole.min, whole.max];
  const slices = min.slice(3).map((_, index) => {
    const axis = index + 3;
    return slider(`Slice ${axisName(axis)}`, whole, axis, 0, (at) => {
      [min, max] = [min.with(axis, at), max.with(axis, at + 1)];
      onChange({ min, max });
    });
  });
  onChange({ min, max });
  if (min.length === 2) return [];

  const position = element("div", {});
  const cut = menu("Cut", ["none", "across x", "across y", "across z"], (choice) => {
    const axis = choice - 1;
    max = [...whole.max.slice(0, 3), ...max.slice(3)];
    position.replaceChildren();
    if (axis === -1) return onChange({ min, max });
    const middle = Math.floor((min[axis]! + max[axis]! - 1) / 2);
    position.append(
      slider(`${axisName(axis)} up to`, whole, axis, middle, (at) => {
        max = max.with(axis, at + 1);
        onChange({ min, max });
      }),
    );
  });
  return [cut, position, ...slices];
}
