import type { Chooser, Layout } from "../choice.ts";
import { byId, element } from "../dom.ts";
import type { Point } from "../region.ts";
import { nameOf, rangeOf } from "../words.ts";
import { addField } from "./controls.ts";

const DIRECTIONS: Record<Layout, readonly string[]> = { squares: ["→", "↓"], rows: ["→", "↘"], columns: ["↘", "↓"] };

/** The axes' ranges, and the fields that go to a cell and to a frame. */
export function showPlaces(chooser: Chooser, goTo: (cell: Point) => void): void {
  const { dimensions, frames } = chooser.recording;
  const names = (): string[] => chooser.view.min.map((_, axis) => nameOf(axis, chooser.layout));
  const cell = addField(byId("go-to"), "Go to cell", "", (numbers) => {
    if (numbers.length !== dimensions) return `Give ${dimensions} whole numbers: ${names().join(", ")}.`;
    goTo(numbers);
    return undefined;
  });
  chooser.follow(() => {
    const { view, layout } = chooser;
    // A solid's directions depend on the camera, so only the arrows in the picture can tell them.
    const directions = dimensions === 2 ? DIRECTIONS[layout] : [];
    const lines = names().map((name, axis) => [name, directions[axis], rangeOf(view, axis)].filter(Boolean).join(" "));
    byId("axes").replaceChildren(...lines.map((text) => element("div", {}, text)));
    cell.placeholder = names().join(", ");
  });

  if (frames.length === 1) return;
  const [first, last] = [frames[0]!.number, frames.at(-1)!.number];
  addField(byId("go-to"), "Go to frame", `${first} to ${last}`, ([frame = NaN, ...more]) => {
    if (!(frame >= first && frame <= last) || more.length > 0) return `The frames are ${first} to ${last}.`;
    chooser.change({ frame });
    return undefined;
  });
}
