import type { Draft } from './types.js';

/** Each pass can only add structure, so a few are enough, and they bound the work. */
const MOST_PASSES = 5;

function textOf(drafts: readonly Draft[]): string {
  return drafts.map((draft) => draft.markdown).join('');
}

/** One draft for a stretch of `text` that two passes have worked on. */
function merge(text: string, earlier: readonly Draft[], later: readonly Draft[]): Draft {
  const [{ from }, { to }] = [earlier[0], earlier.at(-1)] as [Draft, Draft];
  const [{ kind }] = later as [Draft];
  let markdown = textOf(later);
  // Code keeps the writer's bytes, not the escapes that it got while it passed for prose.
  if (kind === 'code' && later.length === 1 && earlier.every((draft) => draft.kind !== 'code')) {
    const typed = text
      .slice(from, to)
      .replace(/^\s*\n|^\ufeff/, '')
      .trimEnd();
    markdown = markdown.replace(
      /^(\s*`+\w*\r?\n)[^]*?(?=\r?\n`+\s*$)/,
      (_fence, opening: string) => opening + typed,
    );
  }
  return { from, to, markdown, kind, uncertain: earlier.some((draft) => draft.uncertain) };
}

/** Drafts of `text` with the result of `second`, which drafts the result of `first`. */
function compose(text: string, first: readonly Draft[], second: readonly Draft[]): Draft[] {
  const composed: Draft[] = [];
  let [earlier, later, next, end] = [0, 0, 0, 0];
  for (const [i, draft] of first.entries()) {
    end += draft.markdown.length;
    while ((second[next]?.to ?? Infinity) <= end) next++;
    // A block ends only where both passes end one.
    if (next === later || second[next - 1]?.to !== end) continue;
    composed.push(merge(text, first.slice(earlier, i + 1), second.slice(later, next)));
    [earlier, later] = [i + 1, next];
  }
  return composed;
}

/**
 * Formats until nothing changes, so that formatting twice equals formatting once. A line is judged among its
 * neighbours, and now and then it reads differently once they are Markdown.
 */
export function settle(text: string, format: (text: string) => Draft[]): Draft[] {
  let drafts = format(text);
  let result = textOf(drafts);
  for (let passes = 1; passes < MOST_PASSES && result !== text; passes++) {
    const again = format(result);
    if (textOf(again) === result) break;
    drafts = compose(text, drafts, again);
    result = textOf(drafts);
  }
  return drafts;
}
