// The boosted trees that `training/forest.py` trains.
import { unpackMatrix, type PackedMatrix } from './matrix.js';

/** Each tree asks the same four questions on all its branches, so the answers spell the number of a leaf. */
export interface PackedForest {
  /** Tree after tree, the feature that each question is about, and the value that it must exceed. */
  readonly features: readonly number[];
  readonly limits: readonly number[];
  /** Tree after tree, a row for each leaf, with a score for each of the five choices. */
  readonly leaves: PackedMatrix;
}

export interface Forest {
  readonly features: Uint8Array;
  readonly limits: Uint8Array;
  readonly leaves: Float64Array;
}

const QUESTIONS = 4;
const LEAVES = 16;
const SCORES = 5;

export function unpackForest({ features, limits, leaves }: PackedForest): Forest {
  return {
    features: Uint8Array.from(features),
    limits: Uint8Array.from(limits),
    leaves: unpackMatrix(leaves).values,
  };
}

/** The score of each choice, for a row of this shape. With loops over questions and scores it is far slower. */
export function vote({ features, limits, leaves }: Forest, shape: readonly number[]): number[] {
  const answer = (question: number): number =>
    Number((shape[features[question] as number] as number) > (limits[question] as number));
  let paragraph = 0;
  let heading = 0;
  let item = 0;
  let code = 0;
  let join = 0;
  for (let tree = 0; tree * QUESTIONS < features.length; tree++) {
    const first = tree * QUESTIONS;
    const leaf = 8 * answer(first) + 4 * answer(first + 1) + 2 * answer(first + 2) + answer(first + 3);
    const row = (tree * LEAVES + leaf) * SCORES;
    paragraph += leaves[row] as number;
    heading += leaves[row + 1] as number;
    item += leaves[row + 2] as number;
    code += leaves[row + 3] as number;
    join += leaves[row + 4] as number;
  }
  return [paragraph, heading, item, code, join];
}
