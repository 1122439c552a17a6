// Types a note's units out again as plain text, in other habits.
import { widthOf } from '../src/text/lines.js';
import type { Pick } from './pick.js';
import type { Unit } from './units.js';

/** Undoes the wrapping of the author's editor. */
export function unwrap(units: readonly Unit[]): Unit[] {
  const whole: Unit[] = [];
  let width = 0;
  for (const unit of units) {
    const above = whole.at(-1);
    if (above?.block === unit.block && unit.kind !== 'code' && width >= 48) {
      above.text += (/[^ -~]$/.test(above.text) ? '' : ' ') + unit.text;
    } else whole.push({ ...unit });
    width = widthOf(unit.text);
  }
  return whole;
}

/** `slack` gives the columns that each word may not use, which makes the edge ragged. */
export function wrap(line: string, columns: number, hang: string, slack = (): number => 0): string {
  const lines: string[] = [];
  let last = '';
  for (const word of line.match(/\s*(?:[!-\u2e7f]+|\S)[，。、；：！？）”]*/gu) ?? []) {
    const isFull = last.length > 4 && widthOf(last + word) > columns - slack();
    if (isFull) lines.push(last);
    last = isFull ? hang + word.trim() : last + word;
  }
  return [...lines, last].join('\n');
}

/** The units as plain text, in habits drawn by `pick`. */
export function retype(
  units: readonly Unit[],
  pick: Pick,
  { markers, wrapped }: { markers: boolean; wrapped?: boolean },
): string {
  const [bullet, delimiter, step] = [
    pick('•', '-', '-', '*', '·', '–'),
    pick('.', ')'),
    pick('  ', '    ', '\t'),
  ];
  const [afterHeading, afterIntro] = [pick('\n', '\n\n'), pick('\n', '\n\n')];
  const [columns, hang] = [pick(52, 60, 64, 70, 72, 76, 80), pick('', '  ')];
  const indents = pick(true, false, false);
  const gapAbove = (unit: Unit, above: Unit | undefined): string => {
    if (!above) return '';
    if (
      above.block === unit.block ||
      (above.top === unit.top && above.kind === unit.kind && unit.kind !== 'paragraph')
    )
      return '\n';
    if (above.kind === 'heading') return afterHeading;
    return unit.kind === 'item' && /[:：]$/.test(above.text) ? afterIntro : '\n\n';
  };
  const lineOf = ({ kind, text, depth, number }: Unit): string => {
    if (kind === 'heading' || kind === 'row') return text;
    if (!markers) return kind === 'item' && indents ? step.repeat(depth - 1) + text : text;
    const margin = step.repeat(kind === 'item' ? depth - 1 : depth);
    const marker =
      kind === 'item' ? `${number ? number + delimiter : bullet} ` : kind === 'quote' ? '> ' : '';
    const line = margin + marker + text;
    if (!wrapped || kind === 'code') return line;
    return wrap(line, columns, kind === 'item' ? hang && margin + hang : margin + marker);
  };
  return units.map((unit, i) => gapAbove(unit, units[i - 1]) + lineOf(unit)).join('');
}

/** The units as Markdown, as their author might have written it. */
export function asMarkdown(units: readonly Unit[], pick: Pick): string {
  const [bullet, columns] = [pick('-', '-', '*'), pick(Infinity, Infinity, 72, 80)];
  const lineOf = ({ kind, text, depth, number }: Unit, i: number): string => {
    if (kind === 'heading') return `${i ? '##' : '#'} ${text}`;
    if (kind === 'item') return `${'  '.repeat(depth - 1)}${number ? `${number}.` : bullet} ${text}`;
    if (kind === 'code')
      return `${units[i - 1]?.kind === kind ? '' : '```\n'}${text}${units[i + 1]?.kind === kind ? '' : '\n```'}`;
    return kind === 'quote' ? `> ${text}` : wrap(text, columns, '');
  };
  const gapAbove = (unit: Unit, i: number): string =>
    !i ? '' : units[i - 1]?.top === unit.top ? '\n' : '\n\n';
  return units.map((unit, i) => gapAbove(unit, i) + lineOf(unit, i)).join('');
}
