// Whose first votes a line hears before it votes again.
import { endsInColon } from '../../text/sentences.js';
import { formOf, type Row } from '../rows.js';
import { combined, type Traits } from './traits.js';

export interface Kin {
  /** The first row of each of its groups: like stance, its run of siblings, like first word, and like wording. */
  readonly groups: readonly number[];
  /** Its parent, its siblings above and below, and the rows above and below. Where there is none, -1. */
  readonly links: readonly number[];
}

function stanceOf(row: Row, below: Row | undefined, { width, letterCase }: Traits): string {
  const { marker, indent, gap, line, text } = row;
  const under = below ? `${Math.sign(below.indent - indent)} ${below.marker?.type ?? ''}` : '';
  // What is indented or marked below a line sets it apart as a blank line above it would.
  const opens = gap > 0 || line === 1 || (!marker && (!!below?.marker || (below?.indent ?? 0) > indent));
  const looks = combined(opens, width < 44, endsInColon(text), letterCase === 2, !!below?.gap);
  return `${formOf(row) ?? ''} ${marker?.style ?? ''} ${indent} ${looks} ${under}`;
}

export function kinOf(seen: readonly (Traits & { readonly row: Row })[]): Kin[] {
  const firsts = new Map<string, number>();
  /** The last row at each indentation that is still open, and the first of its run. */
  const open: { index: number; depth: number; eldest: number; links: number[] }[] = [];
  let block = 0;
  return seen.map((own, index) => {
    const { row, tokens, ending, start, letterCase, separator } = own;
    const depth = row.indent >> 1;
    while ((open.at(-1)?.depth ?? 0) > depth) open.pop();
    const elder = open.at(-1)?.depth === depth ? open.pop() : undefined;
    if (elder) elder.links[2] = index;
    const links = [
      open.at(-1)?.index ?? -1,
      elder?.index ?? -1,
      -1,
      index - 1,
      seen[index + 1] ? index + 1 : -1,
    ];
    const eldest = elder?.eldest ?? index;
    open.push({ index, depth, eldest, links });
    if (row.gap) block++;
    const place = `${depth} ${!row.marker}`;
    const keys = [
      stanceOf(row, seen[index + 1]?.row, own),
      `siblings ${place} ${eldest} ${block}`,
      `word ${place} ${tokens[0] ?? ''}`,
      `wording ${place} ${start} ${ending} ${letterCase} ${separator}`,
    ];
    for (const key of keys) if (!firsts.has(key)) firsts.set(key, index);
    return { groups: keys.map((key) => firsts.get(key) ?? index), links };
  });
}
