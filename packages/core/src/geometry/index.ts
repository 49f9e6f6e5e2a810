export { DIRECTIONS, DOWN, LEFT, RIGHT, UP, parseDirection, turnLeft, turnRight } from "./points/directions.ts";
export { ball, chebyshev, manhattan } from "./points/distance.ts";
export { HEX_COLUMNS, HEX_ROWS, hexDistance, hexNeighbours } from "./points/hex.ts";
export { type PolygonMeasures, measurePolygon, segment } from "./points/lines.ts";
export { type Neighbourhood, allNeighbours, faceNeighbours } from "./points/neighbours.ts";
export { PointMap } from "./points/point-map.ts";
export { PointSet } from "./points/point-set.ts";
export { ROTATIONS, type Rotation } from "./points/rotations.ts";
export { type Vec, type Vec2, type Vec3, add, equals, reverse, scale, subtract } from "./points/vector.ts";

export { draw } from "./grids/draw.ts";
export { Grid } from "./grids/grid.ts";

export { components, floodFill, regions } from "./regions/flood.ts";
export { perimeter, sideCount } from "./regions/outline.ts";
export { cavities, exteriorSurfaceArea, surfaceArea } from "./regions/surface.ts";

export { BoxSet } from "./boxes/box-set.ts";
export { Box, bounds } from "./boxes/box.ts";
export { IntervalSet } from "./boxes/interval-set.ts";
export { Interval } from "./boxes/interval.ts";
export { type BoxStep, litVolume } from "./boxes/lit-volume.ts";

export { type Cycle, findCycle, stateAfter } from "./search/cycle.ts";
export type { Search, TiedSearch } from "./search/routes.ts";
export { aStar, bfs, dijkstra } from "./search/search.ts";

export { lifePopulation } from "./automata/population.ts";
export { type LifeRule, parseLifeRule } from "./automata/rule.ts";
export { stepGrid, stepLife, stepMap } from "./automata/step.ts";
