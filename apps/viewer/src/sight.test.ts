import { recordScene } from "@gridmas/core/host";
import { expect, test } from "vitest";
import { boundsOf, sightsOf } from "./sight.ts";

const recording = recordScene({
  styles: { solid: {}, route: {} },
  frames: [
    { caption: "", layers: [{ style: "solid", cells: [[-5, 0, 0, 0]] }] },
    {
      caption: "",
      layers: [
        { style: "solid", boxes: [{ min: [0, 0, 0, 0], max: [4, 4, 4, 1] }] },
        { style: "solid", cells: [[0, 0, 0, 1]] },
        {
          style: "route",
          path: [
            [0, 0, 0, 0],
            [4, 0, 0, 0],
            [4, 3, 0, 0],
          ],
        },
      ],
    },
  ],
});

test("bounds cover one frame, or all", () => {
  expect(boundsOf(recording, 0)).toEqual({ min: [-5, 0, 0, 0], max: [-4, 1, 1, 1] });
  expect(boundsOf(recording)).toEqual({ min: [-5, 0, 0, 0], max: [5, 4, 4, 2] });
});

test("boxes and paths end at the cut, and other slices are left out", () => {
  const region = { min: [-5, 0, 0, 0], max: [2, 4, 4, 1] };
  const [solid, route] = sightsOf(recording, { frame: 1, hidden: new Set(), region });
  expect(solid.boxes).toEqual([{ min: [0, 0, 0, 0], max: [2, 4, 4, 1] }]);
  expect(route.steps.map(([, to]) => to[0])).toEqual([0.5, 2]);
});
