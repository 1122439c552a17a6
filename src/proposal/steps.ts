const FIRST_STEP = /^\s*\d+([.)])\s/;
const STEPS = /^ {0,2}\d+([.)])\s/gm;

/**
 * Numbered lists run together even across a blank line, and the second counts on from the first. Only another
 * delimiter starts a new one, so the steps at `index` take `)` where a neighbour has `.`.
 */
export function stepsApart(pieces: readonly string[], index: number): string {
  const piece = pieces[index] ?? '';
  if (!FIRST_STEP.test(piece)) return piece;
  const above = pieces.findLast((other, at) => at < index && other.trim()) ?? '';
  const below = pieces.find((other, at) => at > index && other.trim()) ?? '';
  const delimiters = [[...above.matchAll(STEPS)].at(-1)?.[1], FIRST_STEP.exec(below)?.[1]];
  return delimiters.includes('.') && delimiters[1] !== ')' ? piece.replace(/^(\d+)\.(?=\s)/gm, '$1)') : piece;
}
