/** The neighbour counts at which a dead cell is born, and at which a live one survives. */
export interface LifeRule {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}
