import fc from "fast-check";
import { expect, test } from "vitest";
import { recordScene, shapesAt } from "../host.ts";

const sceneOf = (frames, style = {}) => ({ styles: { a: style }, frames });
const frameOf = (shapes) => ({ caption: "", layers: [{ style: "a", ...shapes }] });
const boxAt = (min) => ({ min, max: min.map((value) => value + 1) });

function* endless(make) {
  for (let number = 0; ; number++) yield make(number);
}

test("every frame comes back as it was given", () => {
  const cells = fc.uniqueArray(fc.tuple(fc.nat(2), fc.nat(2)), { selector: String });
  fc.assert(
    fc.property(fc.array(cells), fc.boolean(), (frames, asBoxes) => {
      const { tracks } = recordScene(
        sceneOf(frames.map((list) => frameOf(asBoxes ? { boxes: list.map(boxAt) } : { cells: list }))),
      );
      const shown = frames.map((_, index) =>
        shapesAt(tracks[0], 2, index)
          .boxes.map(({ min }) => String(min))
          .toSorted(),
      );
      expect(shown).toEqual(frames.map((list) => list.map(String).toSorted()));
    }),
  );
});

test("a shape that lasts is stored once", () => {
  const { tracks } = recordScene(sceneOf(Array.from({ length: 400 }, () => frameOf({ boxes: [boxAt([1, 2, 3])] }))));
  expect(tracks[0].boxes).toEqual([0, 400, 1, 2, 3, 2, 3, 4]);
});

test("one frame is taken from an endless scene", () => {
  const frames = endless((number) => ({ ...frameOf({ cells: [[number, 0]] }), figures: { big: 2n ** 64n } }));
  expect(recordScene(sceneOf(frames), 3).frames).toEqual([
    { number: 3, caption: "", figures: [["big", "18446744073709551616"]] },
  ]);
});

test.each([
  [sceneOf(endless(() => frameOf({ cells: [] }))), /limit of 5000 frames; narrow it/],
  [sceneOf([frameOf({ cells: endless((x) => [x, 0]) })]), /limit of 300000 different shapes/],
  [sceneOf([frameOf({ path: endless(() => [0, 0]) })]), /limit of 300000/],
  [
    sceneOf([
      frameOf({
        cells: [
          [0, 0],
          [0, 0, 0],
        ],
      }),
    ]),
    /mixed dimensions/,
  ],
  [sceneOf([frameOf({ style: "b", cells: [] })]), /the style "b", and the scene has a/],
  [sceneOf([], { color: "red;}" }), /color/],
  [sceneOf([], { glyph: "\u001b" }), /glyph/],
  [undefined, /`styles` and `frames`/],
])("a scene that is too large or malformed is refused: %#", (scene, message) =>
  expect(() => recordScene(scene)).toThrow(message),
);
