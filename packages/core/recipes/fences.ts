import { definePuzzle, parseGrid } from "@gridmas/core";
import { perimeter, regions, sideCount } from "@gridmas/core/geometry";

/** Fencing regions, priced by area times perimeter, and by area times the number of sides. */
export default definePuzzle({
  parse: (text) => regions(parseGrid(text)),
  part1: (plots) => plots.reduce((price, plot) => price + plot.size * perimeter(plot), 0),
  part2: (plots) => plots.reduce((price, plot) => price + plot.size * sideCount(plot), 0),
  examples: [{ name: "a ring and its hole", input: "aaa\naba\naaa", part1: 8 * 16 + 4, part2: 8 * 8 + 4 }],
});
