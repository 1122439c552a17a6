import type { Overlap } from './align/overlap.js';
import type { Block } from './types.js';

/** An answer that ends like this stopped of its own accord. */
const FINISHED = /[\n.!?。！？]$/;

/** Whether an answer stops before the memo does: after a block, between two words, or inside one. */
export function isCutOff(
  markdown: string,
  { source, answer, pairs }: Overlap,
  last: Block | undefined,
): boolean {
  if (!last?.findings.length) return false;
  if (last.markdown === '') return last.findings[0]?.kind === 'dropped';
  if (FINISHED.test(markdown)) return false;
  const [at = -1, answerAt = -1] = pairs.at(-1) ?? [];
  const missing = source.words.slice(at + 1);
  const [stump, ...more] = answer.words.slice(answerAt + 1);
  if (stump === undefined) return missing.length > 1;
  // `Fee 120` for a last `Fee 1200` is better told as a changed number.
  const isLastNumber = missing.length === 1 && /\d/.test(stump);
  return !more.length && !isLastNumber && (missing[0]?.startsWith(stump) ?? false);
}
