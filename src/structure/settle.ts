import type { Draft } from './types.js';

/** Each pass can only add structure, so a few are enough, and they bound the work. */
const MOST_PASSES = 5;

function textOf(drafts: readonly Draft[]): string {
  return drafts.map((draft) => draft.markdown).join('');
}

/** Drafts of the original text with the result of `second`, which drafts the result of `first`. */
function compose(first: readonly Draft[], second: readonly Draft[]): Draft[] {
  const composed: Draft[] = [];
  let open: Draft | undefined;
  let end = 0;
  let next = 0;
  for (const draft of first) {
    end += draft.markdown.length;
    let markdown = open?.markdown ?? '';
    let kind = open?.kind ?? draft.kind;
    for (let later = second[next]; later && later.to <= end; later = second[++next]) {
      if (!markdown) kind = later.kind;
      markdown += later.markdown;
    }
    open = {
      from: open?.from ?? draft.from,
      to: draft.to,
      markdown,
      kind,
      uncertain: draft.uncertain || !!open?.uncertain,
    };
    // A block ends only where both passes end one. A blank line in front of the next may come between.
    if (markdown && second[next - 1]?.to === end) {
      composed.push(open);
      open = undefined;
    }
  }
  return composed;
}

/**
 * Formats until nothing changes, so that formatting twice equals formatting once. A line is judged among its
 * neighbours, and now and then it reads differently once they are Markdown.
 */
export function settle(text: string, pass: (text: string) => Draft[]): Draft[] {
  let drafts = pass(text);
  let result = textOf(drafts);
  for (let passes = 1; passes < MOST_PASSES && result !== text; passes++) {
    const again = pass(result);
    [text, result] = [result, textOf(again)];
    if (result !== text) drafts = compose(drafts, again);
  }
  return drafts;
}
