// Seeded inputs for the three puzzles. At their real sizes they give answers in the ranges that real inputs do.

export type Random = () => number;

/** Uniform in [0, 1), from a 32-bit seed. */
export function randomFrom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export const below = (next: Random, limit: number): number => Math.floor(next() * limit);

/** A square of cells, as lines of text. */
export const drawn = (side: number, cell: (x: number, y: number) => string | number): string =>
  times(side, (y) => times(side, (x) => cell(x, y)).join("")).join("\n");

const between = (random: Random, low: number, high: number): number => low + Math.floor(random() * (high - low + 1));
const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

function shuffled(random: Random, lines: string[]): string[] {
  for (let i = lines.length - 1; i > 0; i--) {
    const j = between(random, 0, i);
    [lines[i], lines[j]] = [lines[j]!, lines[i]!];
  }
  return lines;
}

/** A noisy hollow sphere of the given diameter. */
function shell(random: Random, size: number, [left, top, front]: readonly number[] = [0, 0, 0]): string[] {
  const centre = (size - 1) / 2;
  const cubes: string[] = [];
  for (let x = 0; x < size; x++) {
    for (let y = 0; y < size; y++) {
      for (let z = 0; z < size; z++) {
        const radius = Math.sqrt((x - centre) ** 2 + (y - centre) ** 2 + (z - centre) ** 2) / (size / 2);
        const chance = logistic((radius - 0.624) / 0.041) * logistic((0.912 - radius) / 0.022);
        if (random() < chance) cubes.push([x + left!, y + top!, z + front!].join());
      }
    }
  }
  return cubes;
}

const step = (on: boolean, ranges: number[][]): string =>
  `${on ? "on" : "off"} ${ranges.map(([low, high], axis) => `${"xyz"[axis]}=${low}..${high}`).join()}`;

function pointOnSphere(random: Random, radius: number): number[] {
  for (;;) {
    const point = times(3, () => 2 * random() - 1);
    const length = Math.sqrt(point.reduce((sum, value) => sum + value ** 2, 0));
    if (length > 0.1 && length <= 1) return point.map((value) => Math.round((value / length) * radius));
  }
}

function centralStep(random: Random, index: number): string {
  const on = index < 10 || index % 2 === 1;
  const range = (): number[] => {
    const width = on ? between(random, 44, 54) : between(random, 9, 19);
    const low = between(random, -49, 49 - width);
    return [low, low + width];
  };
  return step(on, times(3, range));
}

const GENERATORS = {
  /** A square, 35 to 65% active. Real inputs have size 8. */
  conway(random: Random, size: number): string[] {
    const density = 0.35 + 0.3 * random();
    return times(size, () => times(size, () => (random() < density ? "#" : ".")).join(""));
  },

  /** Real inputs have size 20 or 22. */
  droplet: (random: Random, size: number): string[] => shuffled(random, shell(random, size)),

  /** Real-sized droplets, scattered over ±10^9 on each axis. */
  "droplets-apart": (random: Random, count: number): string[] =>
    shuffled(
      random,
      times(count, () =>
        shell(
          random,
          22,
          times(3, () => between(random, -1e9, 1e9)),
        ),
      ).flat(),
    ),

  /** Twenty small steps within ±50, then large boxes around a sphere. Real inputs have 420 steps. */
  reactor: (random: Random, count: number): string[] =>
    times(Math.max(count, 20), (index) => {
      if (index < 20) return centralStep(random, index);
      const on = index < (count + 20) / 2 || random() < 0.5;
      const around = (value: number): number[] => [
        value - between(random, 0, 20_000),
        value + between(random, 0, 20_000),
      ];
      return step(on, pointOnSphere(random, 80_000).map(around));
    }),

  /** Both corners anywhere in ±10^6: about 30% of all pairs overlap, and the volume passes 2^53. */
  "reactor-dense": (random: Random, count: number): string[] =>
    times(count, () =>
      step(
        random() < 0.5,
        times(3, () => times(2, () => between(random, -1e6, 1e6)).toSorted((a, b) => a - b)),
      ),
    ),

  /** Thin slabs that cross on all three axes, which cut space into about (count / 3)^3 pieces. */
  "reactor-slabs": (random: Random, count: number): string[] =>
    times(count, (index) => {
      const low = between(random, -1e5, 1e5);
      const ranges = times(3, (axis) => (axis === index % 3 ? [low, low + between(random, 0, 100)] : [-1e5, 1e5]));
      return step(random() < 0.7, ranges);
    }),
};

export type Shape = keyof typeof GENERATORS;

export const generate = (shape: Shape, size: number, seed = 1): string =>
  `${GENERATORS[shape](randomFrom(seed), size).join("\n")}\n`;
