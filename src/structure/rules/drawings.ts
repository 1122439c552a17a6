import { isPlain, runsOf, type Row } from '../rows.js';

const DRAWN = /^[│├└┌┏┃┣┗╔║╠╚]|^[|`+]-{2} /;
const ROOT = /^(?:\.|\S+\/)$/;

/** Folder trees and boxes that are drawn in characters keep their shape only as code. A tree takes its root along. */
export function findDrawings(rows: readonly Row[]): Row[] {
  const runs = runsOf(
    rows,
    (above, row) =>
      !row.first.gap &&
      isPlain(above) &&
      isPlain(row) &&
      DRAWN.test(row.text) &&
      (DRAWN.test(above.text) || ROOT.test(above.text)),
  );
  return runs.flatMap((run) => (run.length > 1 ? run.map((row): Row => ({ ...row, role: 'code' })) : run));
}
