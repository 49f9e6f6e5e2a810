import { definePuzzle, parseGrid } from "@gridmas/core";
import { type Grid, UP, stateAfter } from "@gridmas/core/geometry";

function tiltUp(before: Grid<string>): Grid<string> {
  const dish = before.clone();
  for (const rock of before.findAll("O")) {
    let rest = rock;
    for (const ahead of dish.ray(rock, UP)) {
      if (dish.at(ahead) !== ".") break;
      rest = ahead;
    }
    dish.set(rock, ".").set(rest, "O");
  }
  return dish;
}

const spin = (dish: Grid<string>): Grid<string> => [1, 2, 3, 4].reduce((turned) => tiltUp(turned).turnRight(), dish);
const load = (dish: Grid<string>): number => dish.findAll("O").reduce((sum, [, y]) => sum + dish.height - y, 0);

/** Tilting rocks once, and then up, left, down and right a billion times. */
export default definePuzzle({
  parse: (text) => parseGrid(text, "O#."),
  part1: (dish) => load(tiltUp(dish)),
  part2: (dish) => load(stateAfter(10 ** 9, { start: dish, step: spin, key: String })),
  examples: [{ name: "two rocks", input: "...\n.#.\nOO.", part1: 4, part2: 3 }],
});
