import type { Row } from './rows.js';

const UNSPACED = /[\u2e80-\u9fff\uff00-\uffef]/;

/** What goes between two joined lines: Chinese takes no space, and nor does a word broken at its hyphen. */
function glue(above: string, below: string): string {
  const isChinese = UNSPACED.test(above.slice(-1)) || UNSPACED.test(below.charAt(0));
  const isHyphenated = /^[a-z]-$/.test(above.slice(-2)) && /^(?!and |or )[a-z]/.test(below);
  return isChinese || isHyphenated ? '' : ' ';
}

/** Makes each row for which `joins` is true a part of the one above it. */
export function joinRows(rows: readonly Row[], joins: readonly boolean[]): Row[] {
  const joined: Row[] = [];
  for (const [i, row] of rows.entries()) {
    const above = joined.at(-1);
    if (above && joins[i]) {
      const text = above.text + glue(rows[i - 1]?.text ?? '', row.text) + row.text;
      const confidence = Math.min(above.confidence, row.confidence);
      joined[joined.length - 1] = { ...above, text, last: row.last, confidence };
    } else joined.push(row);
  }
  return joined;
}
