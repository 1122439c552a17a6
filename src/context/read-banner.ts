import { addTo } from '../text/collections.js';
import { closesFence } from '../text/fences.js';
import type { Line } from '../text/lines.js';
import type { Body } from './dumps/format.js';
import { fencedBody, findFenceEnd, isOwnFence } from './fenced-code.js';
import { endMarker, fileBanner, isClosingRule, startsSection } from './heads.js';
import { barePath, languageOfFile } from './language.js';
import { openingFence, skipBlank, stepOver, textAt } from './lines.js';
import { remarkStart } from './remark.js';
import type { PastedFile } from './types.js';

/** From a banner's index to that of the `🔚 end` line with its path, which bounds the file whatever it holds. */
export function pairEndMarkers(lines: readonly Line[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const open = new Map<string | undefined, number[]>();
  lines.forEach(({ text }, index) => {
    const title = fileBanner(text)?.path;
    const path = title && barePath(title);
    if (path) addTo(open, path, index);
    const banner = open.get(endMarker(text))?.pop();
    if (banner !== undefined) pairs.set(banner, index);
  });
  return pairs;
}

/** The file under a `// ---- FILE: path ----` banner. */
export function readBannerFile(
  lines: readonly Line[],
  index: number,
  markerAt: number | undefined,
): PastedFile | undefined {
  const head = lines[index];
  const banner = head && fileBanner(head.text);
  if (!banner) return undefined;
  const body =
    markerAt === undefined
      ? unmarkedBody(lines, index + 1, banner.path)
      : markedBody(lines, index + 1, markerAt, banner.path);

  const tail: Line[] = [];
  let { end } = body;
  for (const closes of [(text: string) => endsFile(text, banner.path), isClosingRule]) {
    const line = lines[skipBlank(lines, end)];
    if (!line || !closes(line.text)) continue;
    tail.push(line);
    end = line.number;
  }
  return {
    kind: 'file',
    head,
    ...banner,
    opener: body.opener,
    code: lines.slice(body.from, body.to),
    tail,
    end,
  };
}

/** A marker that names another file is the writer's text, and stays. */
function endsFile(text: string, path: string): boolean {
  const named = endMarker(text);
  return named !== undefined && (!named || `/${barePath(path)}`.endsWith(`/${named}`));
}

/** Whether a file of prose starts with one fence and ends with another, rather than standing in one. */
function hasTwoFences(lines: readonly Line[], first: number, last: number, path: string): boolean {
  const language = languageOfFile(path) ?? 'text';
  const opener = textAt(lines, first);
  if (!['markdown', 'text'].includes(language) || /[`~] ?(?:markdown|mdx?)\b/i.test(opener)) return false;
  const fence = openingFence(opener);
  if (!fence) return false;
  const inner = lines
    .slice(first + 1, last)
    .find(({ text }) => openingFence(text)?.marks.startsWith(fence.marks));
  return inner !== undefined && closesFence(inner.text, fence);
}

function markedBody(lines: readonly Line[], start: number, end: number, path: string): Body {
  const first = skipBlank(lines, start);
  const last = skipBlank(lines, end - 1, -1);
  const fence = openingFence(textAt(lines, first));
  if (fence && !isOwnFence(textAt(lines, first), path) && !hasTwoFences(lines, first, last, path)) {
    const opener = lines[first];
    if (last > first && closesFence(textAt(lines, last), fence)) {
      return { opener, from: first + 1, to: last, end };
    }
    const code = lines.slice(first + 1, end);
    if (!code.some((line) => closesFence(line.text, fence))) return { opener, from: first + 1, to: end, end };
  }
  return { from: start, to: end, end };
}

function unmarkedBody(lines: readonly Line[], start: number, path: string): Body {
  const fenced = fencedBody(lines, start, path);
  if (fenced) return fenced;
  let rule: number | undefined;
  let stop = start;
  for (; stop < lines.length && !startsSection(lines, stop); stop = stepInFile(lines, stop)) {
    if (endsFile(textAt(lines, stop), path)) return { from: start, to: stop, end: stop };
    if (mayCloseFile(lines, stop)) rule = stop;
  }
  const end = rule ?? skipBlank(lines, remarkStart(lines, start, stop, path) - 1, -1) + 1;
  return { from: start, to: end, end };
}

/** Steps over a file's own fence, but not on into the next file if it was left open. */
function stepInFile(lines: readonly Line[], index: number): number {
  const fence = openingFence(textAt(lines, index));
  for (let at = index + 1; fence && at < lines.length && !closesFence(textAt(lines, at), fence); at++)
    if (startsSection(lines, at)) return findFenceEnd(lines, index, false).end;
  return stepOver(lines, index);
}

/** Code has rules of its own: above more code, or as the lower edge of a boxed comment. */
function mayCloseFile(lines: readonly Line[], index: number): boolean {
  if (!isClosingRule(textAt(lines, index))) return false;
  const boxed = textAt(lines, index - 1).startsWith('//') && isClosingRule(textAt(lines, index - 2));
  return !boxed && (!textAt(lines, index + 1).trim() || startsSection(lines, index + 1));
}
