// Kernels and tables keep their data in typed arrays. These are the few things that they all do with them.

/** The array itself if it holds `length` items, or else a copy with room to grow. */
export function withRoom<Items extends Uint8Array | Int32Array | Float64Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(Math.max(length, items.length * 2));
  if (items.length > 0) larger.set(items);
  return larger;
}

/** The number of set bits in a 32-bit word. */
export function popcount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Stirs a value into a hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
