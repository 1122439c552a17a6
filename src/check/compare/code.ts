// Fenced code keeps its lines, their indentation and its language, and nothing comes to run as HTML.
import { bisect, firstMissing } from '../../text/collections.js';
import { outdent } from '../../text/lines.js';
import { mayTag } from '../../text/tags.js';
import type { Range } from '../../text/types.js';
import { findingAt, type Finding } from '../findings.js';
import { Answer, type Leaf } from '../read/answer.js';
import type { Reading } from '../read/reading.js';
import type { Trial } from './seam.js';

/** What a leaf holds of the source, and whether it holds that with no slip. */
export interface Ends extends Range {
  readonly isAlike: boolean;
}

/** Only the margin of code may change, as a whole. The writer's own fence keeps its tag, or its lack of one. */
export function changedCode({ source, answer, range }: Trial, leaves: ReadonlyMap<Leaf, Ends>): Finding[] {
  return answer.leaves.flatMap((leaf) => {
    const [code, ends] = [leaf.code, leaves.get(leaf)];
    if (!code) return [];
    const at = ends?.from ?? range.from;
    const near = source.fences[bisect(source.fences, ({ to }) => to < at)];
    const own = near && near.from <= at ? near : undefined;
    const fault = (before: string, after: string, place = own?.from ?? at): Finding =>
      findingAt(source, place, before, after, 'command');
    if (code.isOpen && !own?.isOpen) return fault('```', '');
    if (own ? code.tag !== own.tag : code.tag && !mayTag(answer.slice(code), code.tag))
      return fault(own?.tag ? `\`\`\`${own.tag}` : '', `\`\`\`${code.tag}`);
    if (!ends?.isAlike) return [];

    const [[top = '', ...rest], fenced] = [
      linesIn(source, ends, Boolean(own)),
      linesIn(answer, code, Boolean(own)),
    ];
    // A makefile's tab is no margin.
    if (own && top.startsWith('\t') && source.text[own.from] !== '\t' && !fenced[0]?.includes('\t'))
      return fault(top, fenced[0] ?? '', at);
    // Code that starts inside a line may be indented from where it starts, or from the line's own margin.
    const { from, index: first } = source.lineAt(at);
    const tops = source.text.slice(from, at).trim() ? [top, top.trimStart()] : [top];
    const [typed, written] = [outdent([top, ...rest]), outdent(fenced)];
    const changes = tops.map((line) => firstChange(outdent([line, ...rest]), written));
    if (changes.includes(-1)) return [];
    const index = Math.max(...changes);
    const shown = (line = ''): string => line.trimEnd().padEnd(line.length, '␣') || '⏎';
    return fault(shown(typed[index]), shown(written[index]), source.line(first + index).from);
  });
}

/** With spaces for what stands in front of the code. Blanks at the end count only in the writer's own fence. */
function linesIn(reading: Reading, range: Range, isFenced: boolean): string[] {
  const { from, to } = reading.linesOf(range);
  const isMargin = (character: string, at: number): boolean =>
    at < range.from || (character === '>' && reading.roles[at] === 'syntax');
  return reading
    .slice({ from, to: isFenced ? to : range.to })
    .replace(/\S/g, (character, at: number) => (isMargin(character, from + at) ? ' ' : character))
    .split('\n')
    .map((line) => (isFenced && line.trim() ? line : line.trimEnd()));
}

function firstChange(typed: readonly string[], written: readonly string[]): number {
  return (typed.length > written.length ? typed : written).findIndex((_, at) => typed[at] !== written[at]);
}

const TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^'"<>])*>/giy;
/** Inside these a tag does nothing, so it is not the same tag without them. */
const INERT = /<(?:script|style|textarea|title|xmp|template|iframe|plaintext|no[a-z]+)\b/i;

/** The source's characters may have been code or text. Only what was HTML may be HTML. */
export function newHtml({ source, range, answer }: Trial): Finding[] {
  if (!answer.roles.includes('raw')) return [];
  const [typed, pieces] = [source.slice(range), rawPieces(answer)];
  const added = pieces[firstMissing(pieces, rawPieces(new Answer(typed, false)))];
  if (added === undefined) return [];
  return [findingAt(source, range.from + Math.max(0, typed.indexOf(added.replace(/ .*/, ''))), '', added)];
}

function rawPieces({ text, roles }: Answer): string[] {
  const masked = text.replace(/[^]/g, (character, at: number) => (roles[at] === 'raw' ? character : '\0'));
  return (masked.replace(/\s+/g, ' ').match(/[^\0]+/g) ?? []).flatMap((html) => {
    // One of several tags in a row may be escaped, which makes no new HTML of the others.
    const tags = html.match(TAG) ?? [];
    return tags.join('') === html && !INERT.test(html) ? tags : [html];
  });
}
