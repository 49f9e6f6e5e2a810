import { recordScene } from "@gridmas/core/host";
import { expect, test } from "vitest";
import { Chooser } from "./choice.ts";
import { contentsOf } from "./contents.ts";
import { historyOf, visitsTo } from "./history.ts";
import { boundsOf, inFrame, sightOf, wholeOf } from "./sight.ts";
import { TILINGS } from "./stage/flat/tiling.ts";

// oxfmt-ignore
const recording = recordScene({
  styles: { solid: {}, route: {} },
  frames: [
    { caption: "", layers: [{ style: "solid", cells: [[-5, 0, 0, 0]] }] },
    {
      caption: "",
      layers: [
        { style: "solid", boxes: [{ min: [0, 0, 0, 0], max: [4, 4, 4, 1] }] },
        { style: "solid", cells: [[0, 0, 0, 1]] },
        { style: "route", path: [[0, 0, 0, 0], [4, 0, 0, 0], [4, 3, 0, 0]] },
      ],
    },
  ],
});
const sightsOf = ({ frame, region }) => recording.tracks.map((track) => sightOf(track, 4, inFrame(frame), region));
const choosing = (from, choice) => new Chooser(from, wholeOf(from), { hidden: [], slices: {}, ...choice });

test("bounds cover one frame, or all", () => {
  expect(boundsOf(sightsOf({ frame: 0 }))).toEqual({ min: [-5, 0, 0, 0], max: [-4, 1, 1, 1] });
  expect(wholeOf(recording)).toEqual({ min: [-5, 0, 0, 0], max: [5, 4, 4, 2] });
});

test("boxes and paths end at the cut, and other slices are left out", () => {
  const { region } = choosing(recording, { cut: { axis: 0, at: 1 } });
  const [solid, route] = sightsOf({ frame: 1, region });
  expect(solid).toMatchObject({ cells: { length: 0 }, boxes: [{ min: [0, 0, 0, 0], max: [2, 4, 4, 1] }] });
  expect(route.steps.map(([, to]) => to[0])).toEqual([2]);
});

test("a cell is told by every shape that has it, and by what has just gone from it", () => {
  const chooser = choosing(recording, { marksChanges: true });
  expect(contentsOf([2, 0, 0, 0], chooser)).toEqual(["route", "solid: box x 0 to 3, y 0 to 3, z 0 to 3, w 0 to 0"]);
  expect(contentsOf([-5, 0, 0, 0], chooser)).toEqual(["nothing here", "before, solid"]);
  expect(contentsOf([-4, 0, 0, 0], chooser)).toEqual(["nothing here"]);
});

test("for every run of four values in a cell, its history and its change between any two frames are as they were given", () => {
  for (let code = 0; code < 4 ** 4; code++) {
    const values = [0, 2, 4, 6].map((shift) => ["a", "b", ".", undefined][(code >> shift) & 3]);
    const run = recordScene(values.map((value) => ({ it: [[[9, 9], "post"], ...(value ? [[[0, 0], value]] : [])] })));
    const eras = values.map((value, frame) => ({ frame, text: value ? `it: ${value}` : "nothing" }));
    expect(historyOf(visitsTo([0, 0], run.tracks), 4)).toEqual(
      eras.filter((_, i) => i === 0 || values[i] !== values[i - 1]),
    );
    for (const [frame, now] of values.entries())
      for (const [since, then] of values.entries()) {
        const [, went, came] = choosing(run, { marksChanges: true, frame, since }).sights;
        const isGone = Boolean(then) && now !== then && (now ?? ".") === ".";
        expect([went.cells.length, came.cells.length]).toEqual([Number(isGone), Number(now !== then && !isGone)]);
      }
  }
});

test.each(Object.entries(TILINGS))("in %s, a place just inside each corner of a cell is in that cell", (_, tiling) => {
  for (const [a, b] of tiling.corners) {
    const point = [-7 + 0.5 + 0.99 * a, 3 + 0.5 + 0.99 * b];
    expect(tiling.cellAt(tiling.right(...point), tiling.down(...point))).toEqual([-7, 3]);
  }
});
