import { definePuzzle, parseGrid } from "@gridmas/core";
import { type Grid, PointSet, RIGHT, type Vec2, add, dijkstra, turnLeft, turnRight } from "@gridmas/core/geometry";

const routes = (maze: Grid<string>) =>
  dijkstra({
    starts: [{ at: maze.find("S"), facing: RIGHT }],
    key: ({ at, facing }) => [...at, ...facing],
    *next({ at, facing }) {
      if ((maze.get(add(at, facing)) ?? "#") !== "#") yield [{ at: add(at, facing), facing }, 1];
      for (const turn of [turnLeft, turnRight]) yield [{ at, facing: turn(facing) }, 1000];
    },
    goal: ({ at }) => maze.at(at) === "E",
    ties: true,
  });

const tiles = (states: { at: Vec2 }[]) => states.map(({ at }) => at);

/** The cheapest route where turning costs extra, and all tiles on any best route. */
export default definePuzzle({
  parse: (text) => parseGrid(text, "#.SE"),
  part1: (maze) => routes(maze).distance,
  part2: (maze) => new PointSet(tiles(routes(maze).statesOnPaths())).size,
  visualize(maze) {
    const walls = { style: "wall", cells: maze.findAll("#") };
    const route = { style: "route", path: tiles(routes(maze).path()) };
    return { styles: { wall: {}, route: {} }, frames: [{ caption: "A cheapest route", layers: [walls, route] }] };
  },
  examples: [{ name: "two ways", input: "...\nS#E\n...", part1: 3004, part2: 8 }],
});
