// For each way in which words can differ, the edit to an answer's Markdown that undoes it.
import { readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import type { Difference } from '../compare/differences.js';
import { boxAt } from '../compare/markers.js';
import { EDGE, LITERAL, MARKER, MARKUP, type Reading } from '../read/reading.js';
import { putBack } from './dropped.js';
import { NEEDS_ESCAPE, type Texts, type Undo } from './texts.js';

/** The backslash that keeps a typed character from being syntax, if it needs one. */
export function escapeAt(texts: Texts, at: number): Undo[] {
  const from = texts.end(at + 1) - 1;
  return NEEDS_ESCAPE.test(texts.answer.text.charAt(at)) ? [{ from, to: from, typed: '\\' }] : [];
}

/** Undefined where the structure itself would have to change. */
export function undoDifference(texts: Texts, { before, after }: Difference): Undo | undefined {
  const [typed, written] = [shownIn(texts.source, before), shownIn(texts.answer, after)];
  if (!written.length) return typed.length ? putBack(texts, before, after.from) : undefined;
  return typed.length ? replace(texts, typed, written) : remove(texts, spanOf(written));
}

/** The places in a range that show, less the white space at its ends. */
function shownIn(reading: Reading, { from, to }: Range): number[] {
  const places: number[] = [];
  for (let at = from, end = reading.lastShown(to, MARKUP, from); at < end; at++)
    if (reading.roles[at] !== MARKUP && (places.length || /\S/.test(reading.text.charAt(at))))
      places.push(at);
  return places;
}

function spanOf(places: readonly number[]): Range {
  return { from: places[0] ?? 0, to: (places.at(-1) ?? -1) + 1 };
}

/** Only the characters that differ are replaced, so that emphasis round the word stays. */
function replace(texts: Texts, typed: readonly number[], written: readonly number[]): Undo | undefined {
  const { source, answer } = texts;
  const first = written[0] ?? 0;
  const box = answer.roles[first] === MARKER && boxAt(source.text, typed[0] ?? 0)?.marker;
  if (box) return { from: texts.start(first), to: texts.start(first) + box.length, typed: box };

  const agree = (index: number): boolean => {
    const [at = 0, answerAt = 0] = [typed.at(index), written.at(index)];
    return source.text[at] === answer.text[answerAt] && source.roles[at] !== LITERAL;
  };
  const most = Math.min(typed.length, written.length);
  let [head, tail] = [0, 0];
  while (head < most && agree(head)) head++;
  while (head + tail < most && agree(-1 - tail)) tail++;
  const old = typed.slice(head, typed.length - tail);
  const proposed = written.slice(head, written.length - tail);
  if (proposed.some((at) => answer.text[at] === '\n' || answer.roles[at] === EDGE)) return;
  // Typed lines may have been one wrapped sentence, but not two items.
  if (old.some((at) => source.text[at] === '\n' && readMarker(source.lineAt(at + 1).trim()))) return;

  const beside = proposed[0] ?? written[head - 1] ?? first;
  const from = head && !proposed.length ? texts.end(beside + 1) : texts.start(beside);
  const to = proposed.length ? texts.end(spanOf(proposed).to) : from;
  return { from, to, typed: texts.withEndings(texts.typed(spanOf(old), beside)) };
}

/** Takes out added words with their emphasis and one space, or with their lines if they fill them. */
function remove(texts: Texts, { from: start, to: end }: Range): Undo {
  const { answer, markdown } = texts;
  while (answer.roles[start - 1] === MARKUP && answer.roles[end] === MARKUP)
    [start, end] = [start - 1, end + 1];
  const startsLine = answer.lastShown(start, MARKUP + MARKER) < answer.lineStart(start);
  const endsLine = answer.lastShown(answer.lineEnd(end), MARKUP) <= end;
  let [from, to] = [texts.start(start), texts.end(end)];
  if (startsLine && endsLine) {
    from = markdown.lastIndexOf('\n', from) + 1;
    const next = markdown.indexOf('\n', to) + 1;
    // The last line takes the break in front of it instead.
    [from, to] = next ? [from, next] : [markdown.slice(0, from).trimEnd().length, markdown.length];
  } else if (!startsLine && answer.text[start - 1] === ' ') from--;
  else if (markdown[to] === ' ') to++;
  return { from, to, typed: '' };
}
