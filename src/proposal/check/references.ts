import { countBreaks } from '../text.js';
import type { Finding } from '../types.js';
import { finding } from './describe.js';

/** The labels, such as `[plan]`, that a memo may define as links. */
export function definedLabels(memo: string): Set<string> {
  return new Set(memo.includes(']:') ? memo.toLowerCase().match(/\[[^[\]]+\](?=:)/g) : []);
}

/** A defined label that was escaped or code, and so no link, and now is one. */
export function newReferences(
  source: string,
  markdown: string,
  labels: ReadonlySet<string>,
  line: number,
): Finding[] {
  if (!labels.size) return [];
  const [before, after = []] = [source, markdown].map(
    (text) =>
      text.match(/\\[^]|`+[^`]*`+|\[[^[\]]+\]/g)?.filter((piece) => labels.has(piece.toLowerCase())) ?? [],
  );
  const label = after.find((piece, index) => piece !== before?.[index]);
  if (label === undefined || after.length <= (before?.length ?? 0)) return [];
  return [finding('', label, line + countBreaks(source.split(label.slice(0, -1), 1).join('')), 'link')];
}
