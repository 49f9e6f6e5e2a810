import type { Chooser } from "./choice.ts";
import { type Visit, visitsTo } from "./history.ts";
import { type Point, contains } from "./region.ts";
import { inFrame } from "./sight.ts";
import { rangesOf } from "./words.ts";

const MAX_LINES = 8;

/** A line for each shape that has the cell in this frame, seen or not, and for each that has gone from it. */
export function contentsOf(cell: Point, chooser: Chooser): string[] {
  const { recording, choice, layout, frameIndex, sinceIndex } = chooser;
  if (recording.crop && !contains(chooser.whole, cell)) return ["outside the crop"];
  const visits = visitsTo(cell, recording.tracks);
  const unseen = !contains(chooser.view, cell)
    ? " (outside this view)"
    : contains(chooser.region, cell)
      ? ""
      : " (cut away)";
  const lineOf = ({ track, text, box }: Visit): string =>
    (box ? `${text}: box ${rangesOf(box, layout).join(", ")}` : text) +
    (choice.hidden.includes(track.name) ? " (hidden)" : unseen);
  const linesIn = (frame: number): string[] => [
    ...new Set(visits.filter(({ first, past }) => inFrame(frame)(first, past)).map(lineOf)),
  ];
  const now = linesIn(frameIndex);
  const gone = sinceIndex === undefined ? [] : linesIn(sinceIndex).filter((line) => !now.includes(line));
  const lines = [...(now.length > 0 ? now : ["nothing here"]), ...gone.map((line) => `before, ${line}`)];
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), `and ${lines.length - MAX_LINES} more`] : lines;
}
