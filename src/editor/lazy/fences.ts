import type { Range } from '../session.js';

/** Each code fence, from the start of its opening line to the start of its closing line, or to Infinity. */
export function findFences(text: string): Range[] {
  const fences: Range[] = [];
  let open: { from: number; marker: string } | undefined;
  for (const { index, 1: marker = '', 2: rest = '' } of text.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)/gm)) {
    if (!open) {
      if (marker.startsWith('~') || !rest.includes('`')) open = { from: index, marker };
    } else if (marker.startsWith(open.marker) && !rest.trim()) {
      fences.push({ from: open.from, to: index });
      open = undefined;
    }
  }
  if (open) fences.push({ from: open.from, to: Infinity });
  return fences;
}
