import { align, findOverlap } from './align/align.js';
import { checkDrafts } from './blocks.js';
import { validate } from './options.js';
import type { Finding } from './types.js';

/** How `markdown` differs from `source` in what a reader sees, and in where links lead. */
export function checkIntegrity(source: string, markdown: string): readonly Finding[] {
  validate(source, {});
  validate(markdown, {});
  if (source === markdown) return [];
  const drafts = align(source, markdown, findOverlap(source, markdown));
  return checkDrafts(source, drafts).flatMap((block) => block.findings);
}
