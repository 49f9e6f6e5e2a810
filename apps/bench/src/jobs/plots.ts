import { parseGrid, sum } from "@gridmas/core";
import { perimeter, regions } from "@gridmas/core/geometry";

/** The sum of area times perimeter over the regions of equal letters. */
export default (text: string): number => sum(regions(parseGrid(text)), (plot) => plot.size * perimeter(plot));
