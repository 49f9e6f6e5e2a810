import { recordScene } from "@gridmas/core/host";
import { expect, test } from "vitest";
import { Chooser } from "./choice.ts";
import { boundsOf, sightOf, wholeOf } from "./sight.ts";
import { TILINGS } from "./stage/flat/tiling.ts";
import { contentsOf } from "./words.ts";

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
const sightsOf = (moment) => recording.tracks.map((track) => sightOf(track, 4, moment));

test("bounds cover one frame, or all", () => {
  expect(boundsOf(sightsOf({ frame: 0 }))).toEqual({ min: [-5, 0, 0, 0], max: [-4, 1, 1, 1] });
  expect(wholeOf(recording)).toEqual({ min: [-5, 0, 0, 0], max: [5, 4, 4, 2] });
});

test("boxes and paths end at the cut, and other slices are left out", () => {
  const { region } = new Chooser(recording, wholeOf(recording), { hidden: [], slices: {}, cut: { axis: 0, at: 1 } });
  const [solid, route] = sightsOf({ frame: 1, region });
  expect(solid).toMatchObject({ cells: [], boxes: [{ min: [0, 0, 0, 0], max: [2, 4, 4, 1] }] });
  expect(route.steps.map(([, to]) => to[0])).toEqual([2]);
});

test("a cell is told by every shape that has it, and by what has just gone from it", () => {
  const sights = [...sightsOf({ frame: 1 }), ...sightsOf({ frame: 1, change: "went" })];
  expect(contentsOf(sights, [2, 0, 0, 0], "squares")).toEqual([
    "route",
    "solid: box x 0 to 3, y 0 to 3, z 0 to 3, w 0 to 0",
  ]);
  expect(contentsOf(sights, [-5, 0, 0, 0], "squares")).toEqual(["before, solid"]);
  expect(contentsOf(sights, [-4, 0, 0, 0], "squares")).toEqual([]);
});

test.each(Object.entries(TILINGS))("in %s, a place just inside each corner of a cell is in that cell", (_, tiling) => {
  for (const [a, b] of tiling.corners) {
    const point = [-7 + 0.5 + 0.99 * a, 3 + 0.5 + 0.99 * b];
    expect(tiling.cellAt(tiling.right(...point), tiling.down(...point))).toEqual([-7, 3]);
  }
});
