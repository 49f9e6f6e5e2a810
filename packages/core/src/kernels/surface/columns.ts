// A sparse solid, in any number of dimensions, as runs of cells along its last axis. Only a gap between two runs of
// one column can be trapped air, so the empty space around the solid is never visited. Gaps that overlap in
// neighbouring columns are joined, and a gap that meets a column's open end, or no column at all, is outside.
//
//     column    ##..###...#      runs 0, 1 and 2; a gap has the number of the run below it
//     beside it  ##...#          gap 0 joins this column's gap; gap 1 meets its open end
import type { Vec } from "../../basics/point.ts";
import { PointTable } from "../points/point-table.ts";

export class Columns {
  /** Numbers the columns by all coordinates but the last. */
  private readonly table = new PointTable();
  private readonly dimensions: number;
  /** The runs of column `c` are those from `firstRun[c]` up to `firstRun[c + 1]`. */
  private readonly firstRun: Int32Array;
  /** Each run's lowest and highest cell. */
  private readonly low: Int32Array;
  private readonly high: Int32Array;
  private runs = 0;

  constructor(coordinates: Int32Array, dimensions: number) {
    this.dimensions = dimensions;
    const count = dimensions === 0 ? 0 : coordinates.length / dimensions;
    const columnOf = new Int32Array(count);
    const ends = new Int32Array(count + 1);
    // A line has one column, which needs a key all the same.
    const key = Array.from({ length: Math.max(dimensions - 1, 1) }, () => 0);
    for (let cell = 0; cell < count; cell++) {
      for (let axis = 0; axis < dimensions - 1; axis++) key[axis] = coordinates[cell * dimensions + axis]!;
      ends[(columnOf[cell] = this.table.insert(key)) + 1]!++;
    }

    const columns = this.table.length;
    for (let column = 0; column < columns; column++) ends[column + 1]! += ends[column]!;
    const heights = new Int32Array(count);
    for (let cell = 0; cell < count; cell++)
      heights[ends[columnOf[cell]!]!++] = coordinates[(cell + 1) * dimensions - 1]!;

    this.firstRun = new Int32Array(columns + 1);
    this.low = new Int32Array(count);
    this.high = new Int32Array(count);
    for (let column = 0; column < columns; column++) {
      this.addRuns(heights.subarray(column === 0 ? 0 : ends[column - 1], ends[column]).sort());
      this.firstRun[column + 1] = this.runs;
    }
  }

  surfaceArea(): number {
    return this.areaWith(this.firstRun, this.low, this.high);
  }

  /** The surface of the solid with its cavities filled in. */
  exteriorSurfaceArea(): number {
    const isTrapped = this.trappedGaps();
    const firstRun = new Int32Array(this.firstRun.length);
    const low = new Int32Array(this.runs);
    const high = new Int32Array(this.runs);
    let runs = 0;
    for (let column = 0; column < this.table.length; column++) {
      for (let run = this.firstRun[column]!; run < this.firstRun[column + 1]!; run++) {
        low[runs] = this.low[run]!;
        while (isTrapped(run)) run++;
        high[runs++] = this.high[run]!;
      }
      firstRun[column + 1] = runs;
    }
    return this.areaWith(firstRun, low, high);
  }

  *trappedCells(): Generator<Vec> {
    const isTrapped = this.trappedGaps();
    for (let column = 0; column < this.table.length; column++) {
      const base = this.table.point(column).slice(0, this.dimensions - 1);
      for (let run = this.firstRun[column]!; run < this.firstRun[column + 1]!; run++) {
        if (isTrapped(run)) for (let at = this.high[run]! + 1; at < this.low[run + 1]!; at++) yield [...base, at];
      }
    }
  }

  private addRuns(heights: Int32Array): void {
    for (let i = 0; i < heights.length; i++) {
      if (i === 0 || heights[i]! > heights[i - 1]! + 1) this.low[this.runs++] = heights[i]!;
      this.high[this.runs - 1] = heights[i]!;
    }
  }

  /** The column one step along an axis, or -1. */
  private beside(column: number, axis: number, step: number): number {
    const key = this.table.point(column) as number[];
    const moved = (key[axis]! += step);
    return (moved | 0) === moved ? this.table.find(key) : -1;
  }

  /** Every run has two ends and its sides, less what it shares with runs in the columns beside it. */
  private areaWith(firstRun: Int32Array, low: Int32Array, high: Int32Array): number {
    let area = 0;
    for (let column = 0; column < this.table.length; column++) {
      const [start, end] = [firstRun[column]!, firstRun[column + 1]!];
      for (let run = start; run < end; run++) area += 2 + 2 * (this.dimensions - 1) * (high[run]! - low[run]! + 1);
      for (let axis = 0; axis < this.dimensions - 1; axis++) {
        const other = this.beside(column, axis, 1);
        if (other === -1) continue;
        for (let a = start, b = firstRun[other]!; a < end && b < firstRun[other + 1]!;) {
          area -= 2 * Math.max(0, Math.min(high[a]!, high[b]!) - Math.max(low[a]!, low[b]!) + 1);
          if (high[a]! < high[b]!) a++;
          else b++;
        }
      }
    }
    return area;
  }

  /** Tells whether the gap above a run is trapped. Above a column's last run lies the outside. */
  private trappedGaps(): (run: number) => boolean {
    const { firstRun, low, high, runs: outside } = this;
    const parent = new Int32Array(outside + 1).map((_, gap) => gap);
    const root = (start: number): number => {
      let gap = start;
      while (parent[gap] !== gap) gap = parent[gap] = parent[parent[gap]!]!;
      return gap;
    };
    const join = (a: number, b: number): void => {
      const [first, second] = [root(a), root(b)];
      parent[Math.min(first, second)] = Math.max(first, second);
    };

    for (let column = 0; column < this.table.length; column++) {
      const [start, last] = [firstRun[column]!, firstRun[column + 1]! - 1];
      join(last, outside);
      for (let side = 0; start < last && side < 2 * (this.dimensions - 1); side++) {
        const other = this.beside(column, side >> 1, side & 1 ? 1 : -1);
        const otherLast = other === -1 ? -1 : firstRun[other + 1]! - 1;
        for (let gap = start, b = other === -1 ? 0 : firstRun[other]!; gap < last; gap++) {
          const [from, to] = [high[gap]! + 1, low[gap + 1]! - 1];
          if (other === -1 || from < low[firstRun[other]!]! || to > high[otherLast]!) join(gap, outside);
          while (b < otherLast && low[b + 1]! <= from) b++;
          for (let met = b; met < otherLast && high[met]! < to; met++) join(gap, met);
        }
      }
    }
    return (run) => root(run) !== outside;
  }
}
