import { endsInBlankLine, lineEndingOf, splitLines, withoutByteOrderMark } from '../text/lines.js';
import type { Draft } from '../text/types.js';
import { findFences } from '../text/verbatim.js';
import type { Work } from '../text/work.js';

/** Each pass can only add structure, so a few are enough, and they bound the work. */
const MOST_PASSES = 5;

/** The drafts of two tilings that cover one stretch. */
type Pair = readonly [first: [Draft, ...Draft[]], second: [Draft, ...Draft[]]];

export function textOf(drafts: readonly Draft[]): string {
  return drafts.map((draft) => draft.markdown).join('');
}

/** Cuts two tilings wherever both end a draft. `lengthOf` says how much of the second's text a draft of the first is. */
function pairUp(
  first: readonly Draft[],
  second: readonly Draft[],
  lengthOf: (draft: Draft) => number,
): Pair[] {
  const pairs: Pair[] = [];
  let [earlier, later, next, end] = [0, 0, 0, 0];
  for (const [i, draft] of first.entries()) {
    end += lengthOf(draft);
    while ((second[next]?.to ?? Infinity) <= end) next++;
    if (next === later || second[next - 1]?.to !== end) continue;
    pairs.push([first.slice(earlier, i + 1), second.slice(later, next)] as unknown as Pair);
    [earlier, later] = [i + 1, next];
  }
  return pairs;
}

/** A fence, with other code between its first and last lines. */
function withCode(markdown: string, code: string): string {
  const lines = splitLines(markdown);
  const [fence] = findFences(lines);
  const [top, bottom] = fence ? [lines[fence.first + 1], lines[fence.last - 1]] : [];
  if (!fence?.closed || !top || !bottom) return markdown;
  return markdown.slice(0, top.from) + code + markdown.slice(bottom.from + bottom.text.length);
}

/** The drafts for a stretch of `text` that two passes have worked on. */
function compose(text: string, [earlier, later]: Pair): Draft[] {
  let markdown = textOf(later);
  if (markdown === textOf(earlier)) return earlier;
  const [{ from }, { to }] = [earlier[0], earlier.at(-1) ?? earlier[0]];
  // Where the first pass changed nothing, the second's drafts stand as they are, each with its own tick.
  if (textOf(earlier) === text.slice(from, to)) {
    const shift = from - later[0].from;
    return later.map((draft) => ({ ...draft, from: draft.from + shift, to: draft.to + shift }));
  }
  const [{ kind }] = later;
  // Code keeps the writer's bytes, not the escapes that it got while it passed for prose.
  if (kind === 'code' && later.length === 1 && earlier.every((draft) => draft.kind !== 'code'))
    markdown = withCode(
      markdown,
      withoutByteOrderMark(text.slice(from, to))
        .replace(/^\s*[\r\n]/, '')
        .trimEnd(),
    );
  return [{ from, to, markdown, kind, uncertain: false }];
}

/**
 * Formats the result of `first` until nothing changes, so that formatting twice equals formatting once. A line
 * is judged among its neighbours, and now and then it reads differently once they are Markdown.
 */
export function* settle(
  text: string,
  first: Draft[],
  format: (text: string) => Work<Draft[]>,
): Work<Draft[]> {
  let drafts = first;
  let result = textOf(drafts);
  for (let passes = 1; passes < MOST_PASSES && result !== text; passes++) {
    const again = yield* format(result);
    if (textOf(again) === result) break;
    drafts = pairUp(drafts, again, ({ markdown }) => markdown.length).flatMap((pair) => compose(text, pair));
    result = textOf(drafts);
  }
  return drafts;
}

/** Where the `sure` drafts leave a stretch as typed and the `guessed` ones would not, it offers the guess. */
export function withOffers(text: string, sure: readonly Draft[], guessed: readonly Draft[]): Draft[] {
  let above = '';
  return pairUp(sure, guessed, ({ from, to }) => to - from).flatMap(([own, guess]) => {
    const [{ from }, { to }] = [own[0], own.at(-1) ?? own[0]];
    const source = text.slice(from, to);
    const isCrowded = from > 0 && !endsInBlankLine(above);
    const markdown = textOf(guess).replace(/^[\r\n]+/, '');
    above = textOf(own);
    if (above !== source || markdown.trim() === source.trim()) return own;
    const lead = isCrowded ? lineEndingOf(text) : '';
    return { from, to, markdown: lead + markdown, kind: guess[0].kind, uncertain: true };
  });
}
