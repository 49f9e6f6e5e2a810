/** The points that slots are laid out for: each number's coordinates in a row. */
export interface Numbered {
  readonly coordinates: Int32Array;
  readonly dimensions: number;
  readonly length: number;
}

/** Finds a point's number again. Each look-up gives the number or -1, and remembers the slot that it ended at. */
export interface Slots {
  /** Gives that slot a number. */
  put(id: number): void;
  /** Empties that slot, which must be the one that was filled last. */
  drop(): void;
  /** Gives a slot to each point that is not removed. All must be empty. */
  fill(points: Numbered, isRemoved: Uint8Array | undefined): void;
}
