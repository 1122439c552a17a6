/** A matrix as it is stored: one character a weight, in steps of `step` from the middle of `DIGITS`. */
export interface PackedMatrix {
  readonly columns: number;
  readonly step: number;
  readonly weights: string;
}

/** A plain array, since a typed one takes longer to make than to fill. */
export type Vector = readonly number[];

export interface Matrix {
  readonly columns: number;
  /** Row after row. */
  readonly values: Float64Array;
}

/** Has a row for each of its inputs. */
export interface Layer extends Matrix {
  readonly biases: Vector;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';

export function unpackMatrix({ columns, step, weights }: PackedMatrix): Matrix {
  const values = new Float64Array(weights.length);
  const middle = DIGITS.length >> 1;
  for (let i = 0; i < values.length; i++) values[i] = (DIGITS.indexOf(weights.charAt(i)) - middle) * step;
  return { columns, values };
}

/** A layer is stored the other way round: a row for each output, which ends in its bias. */
export function unpackLayer(packed: PackedMatrix): Layer {
  const stored = unpackMatrix(packed).values;
  const columns = stored.length / packed.columns;
  const values = stored.map(
    (_, i) => stored[(i % columns) * packed.columns + Math.floor(i / columns)] as number,
  );
  // A spread would box each number, in every vector that starts from these.
  const biases: number[] = [];
  for (const bias of values.slice(-columns)) biases.push(bias);
  return { columns, values, biases };
}

/**
 * Adds rows of a matrix, each times its factor, to `start`. The network spends most of its time here, and four
 * sums at once take under half the time of one after another, so the columns come in fours.
 */
export function addRows(
  { columns, values }: Matrix,
  start: Vector,
  rows: Vector,
  factors?: Vector,
): number[] {
  const sums = start.slice();
  for (let column = 0; column < columns; column += 4) {
    let a = sums[column] as number;
    let b = sums[column + 1] as number;
    let c = sums[column + 2] as number;
    let d = sums[column + 3] as number;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i] as number;
      const factor = factors ? (factors[row] as number) : 1;
      const at = row * columns + column;
      a += (values[at] as number) * factor;
      b += (values[at + 1] as number) * factor;
      c += (values[at + 2] as number) * factor;
      d += (values[at + 3] as number) * factor;
    }
    sums[column] = a;
    sums[column + 1] = b;
    sums[column + 2] = c;
    sums[column + 3] = d;
  }
  return sums;
}

/** About half the inputs are zero, and add nothing. */
export function apply(layer: Layer, inputs: Vector): number[] {
  const rows: number[] = [];
  for (let i = 0; i < inputs.length; i++) if (inputs[i] !== 0) rows.push(i);
  return addRows(layer, layer.biases, rows, inputs);
}
