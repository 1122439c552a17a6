// In a script, `#` starts a comment, however much that looks like a heading or a tag.
import type { Vocabulary } from '../../languages/index.js';
import { looksLikeCode } from '../../text/commands.js';
import type { Row } from '../rows.js';

/** Where this is not sure, the script's labels end and the votes decide. */
function isStatement(row: Row | undefined, { talking }: Vocabulary): boolean {
  if (!row || row.settled || row.marker) return false;
  const { text, indent, gap } = row;
  return (indent > 0 && !gap) || /^\w+=|^echo /.test(text) || (looksLikeCode(text) && !talking.has(text));
}

/** Labels as code what runs on from a shebang. One that is set in is Markdown's code already, or part of an item. */
export function labelScripts(rows: readonly Row[], vocabulary: Vocabulary): void {
  let isInScript = false;
  // `## Words` is the writer's next heading, unless the script's comments start so.
  let mayDouble = false;
  const isComment = (row: Row | undefined): boolean =>
    !!row && !row.settled && row.text.startsWith('#') && (mayDouble || !/^##+ /.test(row.text));
  for (const [i, row] of rows.entries()) {
    const below = rows[i + 1];
    const opens = row.raw.startsWith('#!/');
    if (opens) mayDouble = !!below?.text.startsWith('##');
    const explains =
      isComment(row) && below?.gap === 0 && (isComment(below) || isStatement(below, vocabulary));
    isInScript = opens || (isInScript && (explains || isStatement(row, vocabulary)));
    if (isInScript && !row.settled && !row.label)
      Object.assign(row, { isInScript, label: 'code', marker: undefined, words: row.text });
  }
}
