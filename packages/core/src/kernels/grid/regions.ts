// All regions are flooded into one array of coordinates, which is also the queue. Each region is then a stretch of that
// array, which its set borrows without hashing a point.
import type { Cells } from "./cells.ts";

/** The coordinates of all cells, region by region, and where in them each region ends. */
export function floodRegions({ width, height, cells }: Cells<unknown>): { coordinates: Int32Array; ends: number[] } {
  const coordinates = new Int32Array(2 * cells.length);
  const isSeen = new Uint8Array(cells.length);
  const ends: number[] = [];
  let tail = 0;
  for (let start = 0; start < cells.length; start++) {
    if (isSeen[start]) continue;
    const cell = cells[start];
    let head = tail;
    isSeen[start] = 1;
    coordinates[tail++] = start % width;
    coordinates[tail++] = (start / width) | 0;
    for (; head < tail; head += 2) {
      const x = coordinates[head]!;
      const y = coordinates[head + 1]!;
      // Up, left, right and down, as `faceNeighbours` has them.
      for (let side = 0; side < 4; side++) {
        const column = x + +(side === 2) - +(side === 1);
        const row = y + +(side === 3) - +(side === 0);
        const to = row * width + column;
        if (column < 0 || row < 0 || column === width || row === height || isSeen[to] || cells[to] !== cell) continue;
        isSeen[to] = 1;
        coordinates[tail++] = column;
        coordinates[tail++] = row;
      }
    }
    ends.push(tail);
  }
  return { coordinates, ends };
}
