import fc from "fast-check";
import { expect, test } from "vitest";
import { Box, litVolume } from "../index.ts";
import { MAX_SHALLOW } from "../../kernels/volume/shallow-volume.ts";

const SIDE = 12;

/** The plain twin: paints each cell of a small grid, whose lines lie at the given coordinates. */
function paintedVolume(steps, lines) {
  const lit = new Map();
  for (const { on, box } of steps) for (const cell of box.points()) lit.set(String(cell), on && cell);
  const volumeOf = (cell) => cell.reduce((product, at) => product * (BigInt(lines[at + 1]) - BigInt(lines[at])), 1n);
  return [...lit.values()].reduce((sum, cell) => sum + (cell ? volumeOf(cell) : 0n), 0n);
}

const placed = ({ min, max }, lines) =>
  new Box(
    min.map((at) => lines[at]),
    max.map((at) => lines[at]),
  );
const boxOf = (spans) =>
  new Box(
    spans.map(([min]) => min),
    spans.map(([, max]) => max),
  );
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const spanUpTo = (longest) =>
  fc
    .noBias(fc.tuple(fc.nat(SIDE - 1), fc.integer({ min: 1, max: longest })))
    .map(([min, length]) => [min, Math.min(min + length, SIDE)]);

const BOXES = {
  small: exactly(3, spanUpTo(2)).map(boxOf),
  large: exactly(3, spanUpTo(SIDE)).map(boxOf),
  deep: exactly(3, fc.noBias(fc.tuple(fc.nat(5), fc.integer({ min: 6, max: SIDE })))).map(boxOf),
  slab: fc
    .tuple(fc.nat(2), spanUpTo(1))
    .map(([axis, span]) => boxOf([0, 1, 2].map((other) => (other === axis ? span : [0, SIDE])))),
};
BOXES.mixed = fc.oneof(...Object.values(BOXES));

/** The sizes lie on both sides of where edges stop being small integers, and volumes safe ones. */
const gridLines = fc
  .constantFrom(20, 150_000, 2 ** 28, 2 ** 30, Number.MAX_SAFE_INTEGER)
  .chain((max) => fc.uniqueArray(fc.integer({ min: -max, max }), { minLength: SIDE + 1, maxLength: SIDE + 1 }))
  .map((lines) => lines.toSorted((a, b) => a - b));

function agreesWithPainting(box, count, numRuns) {
  const steps = count.chain((length) => exactly(length, fc.record({ on: fc.boolean(), box })));
  fc.assert(
    fc.property(steps, box, gridLines, (small, within, lines) => {
      const real = small.map((step) => ({ on: step.on, box: placed(step.box, lines) }));
      expect(litVolume(real)).toBe(paintedVolume(small, lines));
      const clipped = small
        .map((step) => ({ on: step.on, box: step.box.intersect(within) }))
        .filter((step) => step.box);
      expect(litVolume(real, { within: placed(within, lines) })).toBe(paintedVolume(clipped, lines));
    }),
    { numRuns },
  );
}

test.each(Object.keys(BOXES))("%s boxes agree with painting cells", (kind) => {
  agreesWithPainting(BOXES[kind], fc.constantFrom(0, 1, 2, 5, 12, 13, 30, 48, 49, 120), 60);
});

test.each([MAX_SHALLOW, MAX_SHALLOW + 1])("%i steps agree with painting cells", (count) => {
  agreesWithPainting(BOXES.small, fc.constant(count), 5);
});

test.each([1, 2, 4])("steps in %i dimensions agree with painting cells", (dimensions) => {
  agreesWithPainting(exactly(dimensions, spanUpTo(6)).map(boxOf), fc.nat(15), 40);
});

test("thousands of nested or staggered boxes are counted without peeling them one by one", () => {
  const nested = Array.from({ length: 5000 }, (_, i) => ({
    on: i % 2 === 0,
    box: new Box([0, 0, 0], [5000 - i, 5000 - i, 1]),
  }));
  expect(litVolume(nested)).toBe((5000n * 5001n) / 2n);
  const stairs = Array.from({ length: 5000 }, (_, i) => ({
    on: true,
    box: new Box([i, i, i], [i + 2, i + 2, i + 2]),
  }));
  expect(litVolume(stairs)).toBe(5000n * 7n + 1n);
});
