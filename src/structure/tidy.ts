import { mayBeHeading } from './labels.js';
import { codeCues } from './model/code-features.js';
import { isPlain, type Row } from './rows.js';
import { mayHoldList } from './rules/enumeration.js';
import { isAnchorRow, isExplicitSign } from './scope.js';

/**
 * Whether a note with Markdown headings has nothing that could be a sign of plain typing, so that the taggers
 * need not run. That is true of most of our own output, which is formatted again to be sure that it is stable.
 */
export function isPlainlyTidy(rows: readonly Row[]): boolean {
  const lastAnchor = rows.findLastIndex(isAnchorRow);
  if (
    !rows.some((row) => row.marker && isAnchorRow(row)) ||
    rows.some((row) => isExplicitSign(row) || mayHoldList(row))
  )
    return false;
  const tail = rows.slice(lastAnchor + 1);
  const hasBareHeading = tail.some(
    (row, i) => isPlain(row) && !/[.。]$/.test(row.text) && mayBeHeading(row, tail[i + 1]),
  );
  // An author who uses fences left any other line bare on purpose.
  const open = rows.some(({ kind }) => kind === 'code') ? tail : rows;
  const hasBareList = open.some(
    (row, i) => i > 0 && !row.first.gap && isPlain(row) && isPlain(open[i - 1] as Row),
  );
  return !hasBareHeading && !hasBareList && !codeCues(open.filter(isPlain)).some(Boolean);
}
