// The boosted trees that `training/forest.py` trains.
import { addRow, unpackMatrix, type Matrix, type PackedMatrix } from './matrix.js';

/** Each tree asks the same questions on all its branches, so the answers spell the number of a leaf. */
export interface Forest<Leaves = Matrix> {
  /** Tree after tree, the feature that each question is about, and the value that it must exceed. */
  readonly features: readonly number[];
  readonly limits: readonly number[];
  /** Tree after tree, a row of scores for each leaf. */
  readonly leaves: Leaves;
}

export type PackedForest = Forest<PackedMatrix>;

const QUESTIONS = 4;

export function unpackForest(packed: PackedForest): Forest {
  return { ...packed, leaves: unpackMatrix(packed.leaves) };
}

/** The score of each choice, for a row of this shape. */
export function vote({ features, limits, leaves }: Forest, shape: readonly number[]): Float64Array {
  const scores = new Float64Array(leaves.columns);
  for (let tree = 0; tree * QUESTIONS < features.length; tree++) {
    let leaf = tree;
    for (let at = tree * QUESTIONS; at < (tree + 1) * QUESTIONS; at++)
      leaf = 2 * leaf + Number((shape[features[at] as number] as number) > (limits[at] as number));
    addRow(leaves, leaf, scores);
  }
  return scores;
}
