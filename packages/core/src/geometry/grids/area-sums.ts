import { expected } from "../../basics/misuse.ts";
import type { Vec2 } from "../../basics/point.ts";
import type { Cells } from "../../kernels/grid/cells.ts";

/** A summed-area table. For each corner between cells, it has the total of all that lie above it and to its left. */
export class AreaSums<Cell> {
  private readonly stride: number;
  private readonly totals: Float64Array;

  constructor({ width, height, cells }: Cells<Cell>, measure?: (cell: Cell, point: Vec2) => number | boolean) {
    const stride = (this.stride = width + 1);
    const totals = (this.totals = new Float64Array(stride * (height + 1)));
    let magnitude = 0;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0, inRow = 0; x < width; x++, at++) {
        const value = measure ? measure(cells[at]!, [x, y]) : cells[at];
        if (typeof value !== "boolean" && !Number.isInteger(value))
          throw expected("a whole number or a boolean, from the cell or from a measure such as Number", value);
        inRow += Number(value);
        magnitude += Math.abs(Number(value));
        totals[(y + 1) * stride + x + 1] = totals[y * stride + x + 1]! + inRow;
      }
    }
    if (magnitude > Number.MAX_SAFE_INTEGER) throw new RangeError("a sum could pass 2^53, where it would not be exact");
  }

  within(left: number, top: number, right: number, bottom: number): number {
    const { totals, stride } = this;
    const downToBottom = totals[bottom * stride + right]! - totals[bottom * stride + left]!;
    const downToTop = totals[top * stride + right]! - totals[top * stride + left]!;
    return downToBottom - downToTop;
  }
}
