// A compact flat region is drawn on a scratch sheet, a cell at a time. Each new cell adds four edges, and takes two away
// for each neighbour that is there already.
import { withRoom } from "../../basics/buffers.ts";

const MAX_SHEET = 2 ** 22;
const CELLS_PER_POINT = 16;

let sheet: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

/** Undefined when the cells are too thinly spread. */
export function perimeterIfDense(coordinates: Int32Array): number | undefined {
  const { length } = coordinates;
  if (length === 0) return 0;
  let [left, top] = [coordinates[0]!, coordinates[1]!];
  let [right, bottom] = [left, top];
  for (let at = 2; at < length; at += 2) {
    const [x, y] = [coordinates[at]!, coordinates[at + 1]!];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  const width = right - left + 2;
  const size = width * (bottom - top + 3);
  if (size > Math.min(CELLS_PER_POINT * length + 64, MAX_SHEET)) return undefined;
  const cells = (sheet = withRoom(sheet, size));
  let edges = 0;
  for (let at = 0; at < length; at += 2) {
    const place = (coordinates[at + 1]! - top + 1) * width + (coordinates[at]! - left);
    if (cells[place] === 0)
      edges += 4 - 2 * (cells[place - width]! + cells[place - 1]! + cells[place + 1]! + cells[place + width]!);
    cells[place] = 1;
  }
  for (let place = 0; place < size; place++) cells[place] = 0;
  return edges;
}
