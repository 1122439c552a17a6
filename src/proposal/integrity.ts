import { align } from './align/align.js';
import { findOverlap, isUnrelated } from './align/overlap.js';
import { checkParts } from './blocks.js';
import { finding } from './check/describe.js';
import { validate } from './options.js';
import { toParts } from './parts.js';
import type { Finding } from './types.js';

/** Unrelated texts longer than this are one finding, rather than thousands. */
const WORTH_COMPARING = 20_000;

/** How `markdown` differs from `source` in what a reader sees, and in where links lead. */
export function checkIntegrity(source: string, markdown: string): readonly Finding[] {
  validate(source, {});
  validate(markdown, {});
  if (source === markdown) return [];
  const overlap = findOverlap(source, markdown);
  if (source.length + markdown.length > WORTH_COMPARING && isUnrelated(overlap))
    return [finding(source.trim(), markdown.trim(), 1)];
  return checkParts(source, toParts(source, align(source, markdown, overlap))).flatMap(
    (block) => block.findings,
  );
}
