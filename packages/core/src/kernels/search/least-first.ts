// Distances are mostly small whole numbers, and counting those sorts them with no comparisons.

/** The places of some distances, least first, and in their own order where they are equal. */
export function leastFirst(distances: readonly number[]): Int32Array | number[] {
  const { length } = distances;
  let most = 0;
  for (let place = 0; place < length; place++) {
    const distance = distances[place]!;
    const isSmall = Number.isInteger(distance) && distance <= 8 * length;
    if (!isSmall) return [...distances.keys()].sort((a, b) => distances[a]! - distances[b]!);
    most = Math.max(most, distance);
  }
  // By distance, where its next place goes.
  const ends = new Int32Array(most + 2);
  for (let place = 0; place < length; place++) ends[distances[place]! + 1]!++;
  for (let distance = 1; distance <= most; distance++) ends[distance]! += ends[distance - 1]!;
  const places = new Int32Array(length);
  for (let place = 0; place < length; place++) places[ends[distances[place]!]!++] = place;
  return places;
}
