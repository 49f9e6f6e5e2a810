import type { RecordedFrame } from "@gridmas/core/host";
import { element } from "../dom.ts";

/** The browser must not fill a control in after Back: the page restores it itself, with the picture. */
const UNFILLED = { autocomplete: "off" } as const;

const named = (name: string, ...controls: Node[]): HTMLLabelElement =>
  element("label", {}, element("span", {}, name), ...controls);

/** Adds a row to `parent`, and gives its control. */
export function addMenu(
  parent: HTMLElement,
  name: string,
  options: readonly string[],
  onChoose: (index: number) => void,
): HTMLSelectElement {
  const select = element(
    "select",
    { ariaLabel: name, ...UNFILLED, onchange: () => onChoose(select.selectedIndex) },
    ...options.map((text) => element("option", {}, text)),
  );
  parent.append(named(name, select));
  return select;
}

export function addCheckbox(parent: HTMLElement, name: string, onToggle: (isOn: boolean) => void): HTMLInputElement {
  const box = element("input", {
    type: "checkbox",
    ariaLabel: name,
    ...UNFILLED,
    onchange: () => onToggle(box.checked),
  });
  parent.append(element("label", {}, box, element("span", {}, name)));
  return box;
}

export interface SliderState {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
}

/** Gives a function that sets the slider, or with nothing hides it. */
export function addSlider(parent: HTMLElement, onMove: (value: number) => void): (state?: SliderState) => void {
  const input = element("input", { type: "range", ...UNFILLED, oninput: () => onMove(input.valueAsNumber) });
  const output = element("output", {});
  const row = parent.appendChild(named("", input, output));
  return (state) => {
    row.hidden = !state;
    if (!state) return;
    const { name, min, max, value } = state;
    row.firstChild!.textContent = input.ariaLabel = name;
    Object.assign(input, { min, max, value });
    output.textContent = String(value);
  };
}

/** A field for whole numbers. `onEnter` gives what is wrong with them, if anything is. */
export function addField(
  parent: HTMLElement,
  name: string,
  placeholder: string,
  onEnter: (numbers: number[]) => string | undefined,
): HTMLInputElement {
  const input = element("input", {
    type: "text",
    ariaLabel: name,
    placeholder,
    ...UNFILLED,
    enterKeyHint: "go",
  });
  const complaint = element("p", { role: "alert" });
  const form = parent.appendChild(element("form", {}, named(name, input), complaint));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const numbers = input.value.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];
    complaint.textContent = onEnter(numbers.every(Number.isSafeInteger) ? numbers : []) ?? "";
    if (!complaint.textContent) input.blur();
  });
  return input;
}

/** A field for a frame's number. */
export function addFrameField(
  parent: HTMLElement,
  name: string,
  frames: readonly RecordedFrame[],
  onEnter: (frame: number) => void,
): HTMLInputElement {
  const [first, last] = [frames[0]!.number, frames.at(-1)!.number];
  return addField(parent, name, `${first} to ${last}`, ([frame = NaN, ...more]) => {
    if (!(frame >= first && frame <= last) || more.length > 0) return `The frames are ${first} to ${last}.`;
    onEnter(frame);
    return undefined;
  });
}

export function swatch(background: string): HTMLElement {
  const made = element("i", {});
  made.style.background = background;
  return made;
}
