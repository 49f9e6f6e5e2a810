// A flat seed looks the same when the extra axes are mirrored or exchanged. So a plane is named by the absolute values
// of its extra coordinates, sorted: its class. Classes are numbered by their largest value first, so those with small
// values come first and keep their numbers as a pattern grows:
//
//     (0,0)  (0,1) (1,1)  (0,2) (1,2) (2,2)  (0,3) ...

/** The number of classes of `size` coordinates whose values are all below `values`. */
export function classCount(size: number, values: number): number {
  let count = 1;
  for (let i = 1; i <= size; i++) count = (count * (values + i - 1)) / i;
  return Math.round(count);
}

/** `tables[size][number * values + value]` is the number of the class of that size with one more coordinate. */
export function insertionTables(sizes: number, values: number): number[][] {
  const tables: number[][] = [];
  for (let size = 0; size < sizes; size++) {
    const table: number[] = [];
    const firstWithTop: number[] = [];
    for (let top = 0; top < values; top++) firstWithTop.push(classCount(size + 1, top));
    for (let top = 0, number = 0; top < (size === 0 ? 1 : values); top++) {
      const withThisTop = size === 0 ? 1 : classCount(size - 1, top + 1);
      for (let rest = 0; rest < withThisTop; rest++, number++) {
        for (let value = 0; value < values; value++) {
          table.push(
            value >= top
              ? firstWithTop[value]! + number
              : firstWithTop[top]! + tables[size - 1]![rest * values + value]!,
          );
        }
      }
    }
    tables.push(table);
  }
  return tables;
}

/** Weights stay exact as numbers up to this many coordinates. */
export const MAX_CLASS_SIZE = 14;

/** How many planes each of the first `count` classes stands for. */
export function classWeights(size: number, count: number): number[] {
  const weights: number[] = [];
  const values: number[] = [];
  while (values.length < size) values.push(0);
  while (weights.length < count) {
    let weight = 1;
    for (let i = 0, repeats = 0; i < size; i++) {
      repeats = i > 0 && values[i] === values[i - 1] ? repeats + 1 : 1;
      weight = ((weight * (i + 1)) / repeats) * (values[i] === 0 ? 1 : 2);
    }
    weights.push(weight);
    let raised = 0;
    while (raised < size - 1 && values[raised] === values[raised + 1]) values[raised++] = 0;
    if (size > 0) values[raised]!++;
  }
  return weights;
}
