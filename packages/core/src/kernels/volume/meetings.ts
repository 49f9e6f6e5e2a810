// Which boxes may meet which. Each axis is cut into bands, and for each band there is the set of boxes that start by
// it and the set that end from it, as bits. Six such sets, one for each face of a box, then test 32 others at a time.

const MAX_BANDS = 64;

export class Meetings {
  private readonly sets: Int32Array;
  /** For each face of each box, where the set that it is tested against starts. */
  private readonly setOf: Int32Array;

  constructor(maxBoxes: number) {
    this.sets = new Int32Array(6 * MAX_BANDS * Math.ceil(maxBoxes / 32));
    this.setOf = new Int32Array(6 * maxBoxes);
  }

  /** Faces are x low, x high, y low and so on, from 0 to the length of `hull` on their axis. */
  index(faces: Int32Array, boxes: number, hull: Float64Array): void {
    const { sets, setOf } = this;
    const words = (boxes + 31) >> 5;
    const bands = Math.min(boxes, MAX_BANDS);
    const size = bands * words;
    sets.fill(0, 0, 6 * size);
    for (let low = 0; low < 6; low += 2) {
      const scale = (bands - 0.5) / (hull[low + 1]! - hull[low]!);
      const starting = low * size;
      const ending = starting + size;
      for (let box = 0, at = low; box < boxes; box++, at += 6) {
        const first = Math.imul(faces[at]! * scale, words);
        const last = Math.imul(faces[at + 1]! * scale, words);
        sets[starting + first + (box >> 5)]! |= 1 << box;
        sets[ending + last + (box >> 5)]! |= 1 << box;
        setOf[at] = ending + first;
        setOf[at + 1] = starting + last;
      }
      for (let i = words; i < size; i++) {
        sets[starting + i]! |= sets[starting + i - words]!;
        sets[ending + size - 1 - i]! |= sets[ending + size - 1 - i + words]!;
      }
    }
  }

  /** Writes the boxes before this one that may meet it into `list`, from `start`. Gives the end. */
  listBefore(box: number, list: Int32Array, start: number): number {
    const { sets, setOf } = this;
    const at = 6 * box;
    const a = setOf[at]!,
      b = setOf[at + 1]!,
      c = setOf[at + 2]!,
      d = setOf[at + 3]!,
      e = setOf[at + 4]!,
      f = setOf[at + 5]!;
    let end = start;
    for (let word = 0; word <= box >> 5; word++) {
      let bits =
        sets[a + word]! & sets[b + word]! & sets[c + word]! & sets[d + word]! & sets[e + word]! & sets[f + word]!;
      if (word === box >> 5) bits &= ~(-1 << box);
      for (; bits !== 0; bits &= (bits - 1) | 0) list[end++] = 32 * word + 31 - Math.clz32(bits & (-bits | 0));
    }
    return end;
  }
}
