import { joinChances } from './joins.js';
import { loadModel } from './model/index.js';
import { isGuess } from './relabel.js';
import { findCode } from './rules/code.js';
import { explicitRows, joinedRows } from './stages.js';
import type { Decisions, JoinQuestion, LabelQuestion } from './types.js';

/** A chance this near to 0 or 1 is not worth a model's time. */
const CLEAR = 0.02;

/** The line breaks that may or may not interrupt a sentence. */
export function joinQuestions(text: string): JoinQuestion[] {
  const model = loadModel();
  const rows = findCode(explicitRows(text), model);
  const chances = joinChances(rows, model);
  return rows.flatMap(({ first }, i) => {
    const isClear = Math.abs((chances[i] ?? 0) - 0.5) > 0.5 - CLEAR;
    return isClear ? [] : { id: first.id, above: rows[i - 1]?.first.text ?? '', line: first.text };
  });
}

/** The rows that result from the joins. */
export function labelQuestions(text: string, joins?: Decisions['joins']): LabelQuestion[] {
  const model = loadModel();
  return joinedRows(findCode(explicitRows(text), model), model, { joins }).map((row) => {
    const open = isGuess(row);
    return {
      id: row.first.id,
      text: row.role ? row.first.text : row.text,
      blankAbove: row.first.gap > 0,
      open,
    };
  });
}
