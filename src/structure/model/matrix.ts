/** A matrix as it is stored: one character a weight, in steps of `step` from the middle of `DIGITS`. */
export interface PackedMatrix {
  readonly columns: number;
  readonly step: number;
  readonly weights: string;
}

export interface Matrix {
  readonly columns: number;
  /** Row after row. Where the matrix is applied to a vector, each row ends in a bias. */
  readonly values: Float64Array;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';

export function unpackMatrix({ columns, step, weights }: PackedMatrix): Matrix {
  const values = new Float64Array(weights.length);
  const middle = DIGITS.length >> 1;
  for (let i = 0; i < values.length; i++) values[i] = (DIGITS.indexOf(weights.charAt(i)) - middle) * step;
  return { columns, values };
}

export function zeros(rows: number, columns: number): Matrix {
  return { columns, values: new Float64Array(rows * columns) };
}

export function rowsOf({ columns, values }: Matrix): number {
  return values.length / columns;
}

export function rowOf({ columns, values }: Matrix, row: number): Float64Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** Adds one row of a matrix, times `factor`, to `sums` from `offset` on. */
export function addRow(
  { columns, values }: Matrix,
  row: number,
  sums: Float64Array,
  offset = 0,
  factor = 1,
): void {
  for (let i = 0; i < columns; i++)
    (sums[offset + i] as number) += (values[row * columns + i] as number) * factor;
}

/**
 * Multiplies a vector by a matrix whose rows come in fours. The network spends most of its time here, and four
 * sums at once take under half the time of one after another.
 */
export function apply({ columns, values }: Matrix, vector: Float64Array, result: Float64Array): void {
  const size = columns - 1;
  for (let row = 0; row < result.length; row += 4) {
    const first = row * columns;
    const second = first + columns;
    const third = second + columns;
    const fourth = third + columns;
    let a = values[first + size] as number;
    let b = values[second + size] as number;
    let c = values[third + size] as number;
    let d = values[fourth + size] as number;
    for (let i = 0; i < size; i++) {
      const input = vector[i] as number;
      if (input === 0) continue;
      a += (values[first + i] as number) * input;
      b += (values[second + i] as number) * input;
      c += (values[third + i] as number) * input;
      d += (values[fourth + i] as number) * input;
    }
    result[row] = a;
    result[row + 1] = b;
    result[row + 2] = c;
    result[row + 3] = d;
  }
}
