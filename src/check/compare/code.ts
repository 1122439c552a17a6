// Fenced code keeps its lines, their indentation and its language. Only its margin may change, as a whole.
import { mayTag } from '../../text/tags.js';
import type { Range } from '../../text/types.js';
import type { Leaf } from '../read/answer.js';
import { indexAt, linesOf, textOf, type Code, type Reading } from '../read/reading.js';
import type { Pair } from './pairs.js';
import type { Fault, Trial } from './seam.js';

/** The first and the last pair of a leaf, and whether all between them are alike. */
export interface Ends {
  readonly first: Pair;
  last: Pair;
  isAlike: boolean;
}

export function changedCode(trial: Trial, leaves: ReadonlyMap<Leaf, Ends>): Fault[] {
  const { source, answer, range } = trial;
  return answer.leaves.flatMap((leaf): Fault[] => {
    const [code, ends] = [leaf.code, leaves.get(leaf)];
    if (!code) return [];
    const at = ends?.first.typed.from ?? range.from;
    const near = source.fences[indexAt(source.fences, at)];
    const own = near && near.from <= at ? near : undefined;
    const fault = (before: string, after: string, place = own?.from ?? at): Fault[] => [
      { at: place, before, after, subject: 'command' },
    ];
    if (code.isOpen && !own?.isOpen) return fault('```', '');
    if (!keepsTag(own, code, textOf(answer, code).trim()))
      return fault(own?.tag ? `\`\`\`${own.tag}` : '', `\`\`\`${code.tag}`);
    if (!ends?.isAlike) return [];

    const start = source.lineAt(at).from;
    const typed = linesIn(source, { from: at, to: ends.last.typed.to }, Boolean(own));
    const written = linesIn(answer, code, Boolean(own));
    // A makefile's tab is no margin.
    if (own && typed[0]?.startsWith('\t') && source.text[own.from] !== '\t' && !written[0]?.includes('\t'))
      return fault(typed[0], written[0] ?? '', at);
    // Code that starts inside a line may be indented from where it starts, or from the line's own margin.
    const readings = [
      typed,
      ...(source.text.slice(start, at).trim() ? [typed.with(0, typed[0]?.trimStart() ?? '')] : []),
    ];
    const changes = readings.map((lines) => firstChange(withoutMargin(lines), withoutMargin(written)));
    const index = Math.max(...changes);
    if (changes.includes(-1)) return [];
    const [before = '', after = ''] = [typed, written]
      .map((lines) => withoutMargin(lines)[index] ?? '')
      .map((line) => line.trimEnd().padEnd(line.length, '␣'));
    return fault(before || '⏎', after || '⏎', source.line(source.lineAt(at).index + index).from);
  });
}

/** The writer's own tag stays. Other code may be given the name of a language, and nothing else. */
function keepsTag(own: Code | undefined, { tag }: Code, text: string): boolean {
  return own?.tag ? tag === own.tag : !tag || mayTag(text, tag);
}

/** With spaces for what stands in front of the code. Blanks at the end count only in the writer's own fence. */
function linesIn({ text, roles }: Reading, range: Range, isFenced: boolean): string[] {
  const { from, to } = linesOf(text, range);
  return text
    .slice(from, isFenced ? to : range.to)
    .replace(/\S/g, (character, at: number) =>
      from + at < range.from || (roles[from + at] === 'syntax' && character === '>') ? ' ' : character,
    )
    .split('\n')
    .map((line) => (isFenced && line.trim() ? line : line.trimEnd()));
}

function withoutMargin(lines: readonly string[]): string[] {
  const indents = lines.filter(Boolean).map((line) => line.slice(0, line.search(/\S/)));
  const margin = indents.reduce((shared, indent) => {
    while (!indent.startsWith(shared)) shared = shared.slice(0, -1);
    return shared;
  }, indents[0] ?? '');
  return lines.map((line) => line.slice(margin.length));
}

function firstChange(typed: readonly string[], written: readonly string[]): number {
  return (typed.length > written.length ? typed : written).findIndex(
    (_, index) => typed[index] !== written[index],
  );
}
