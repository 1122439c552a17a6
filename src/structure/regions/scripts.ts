// In a script, `#` starts a comment, however much that looks like a heading or a tag.
import type { Vocabulary } from '../../languages/index.js';
import { isOnlyWords, looksLikeCode, mayBeCommand } from '../../text/commands.js';
import type { Row } from '../rows.js';

function isComment(row: Row | undefined): boolean {
  return !!row && !row.settled && row.text.startsWith('#');
}

function isStatement(row: Row | undefined, { talking }: Vocabulary): boolean {
  if (!row || row.settled || isComment(row)) return false;
  const { text, indent } = row;
  if (indent || /^\w+=/.test(text)) return true;
  return (mayBeCommand(text) || looksLikeCode(text)) && !(isOnlyWords(text) && talking.has(text));
}

/** Labels as code what runs on from a shebang. */
export function labelScripts(rows: readonly Row[], vocabulary: Vocabulary): void {
  let isInScript = false;
  for (const [i, row] of rows.entries()) {
    const below = rows[i + 1];
    const explains =
      isComment(row) && below?.gap === 0 && (isComment(below) || isStatement(below, vocabulary));
    isInScript = row.text.startsWith('#!/') || (isInScript && (explains || isStatement(row, vocabulary)));
    if (isInScript && !row.settled && !row.label)
      Object.assign(row, { isInScript, label: 'code', marker: undefined, words: row.text });
  }
}
