import { addTo } from '../text/collections.js';
import { closesFence } from '../text/fences.js';
import type { Line } from '../text/lines.js';
import { fenceBody, fencedBody, isOwnFence } from './fenced-code.js';
import { endMarker, fileBanner, isClosingRule, startsSection } from './heads.js';
import { barePath, languageOfFile } from './language.js';
import { bareAt, openingFence, skipBlank, stepOver } from './lines.js';
import { remarkStart } from './remark.js';
import type { Body, PastedFile } from './types.js';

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
  markerAt?: number,
): PastedFile | undefined {
  const [head, banner] = [lines[index], fileBanner(bareAt(lines, index))];
  if (!head || !banner) return;
  const { path } = banner;
  const body = markerAt ? markedBody(lines, index + 1, markerAt, path) : unmarkedBody(lines, index + 1, path);
  const frame: Line[] = [];
  const end = (): number => frame.at(-1)?.number ?? body.end;
  for (const closes of [(text: string) => endsFile(text, path), isClosingRule]) {
    const line = lines[skipBlank(lines, end())];
    if (line && closes(line.text)) frame.push(line);
  }
  const code = lines.slice(body.from, body.to);
  return { kind: 'file', head, ...banner, opener: body.opener, code, frame, end: end() };
}

/** A marker that names another file is the writer's text, and stays. */
function endsFile(text: string, path: string): boolean {
  const named = endMarker(text);
  return named !== undefined && (!named || `/${barePath(path)}`.endsWith(`/${named}`));
}

/** A fence round the whole is not the file's. But a file of prose may start with one fence and end with another. */
function markedBody(lines: readonly Line[], start: number, end: number, path: string): Body {
  const [first, last] = [skipBlank(lines, start), skipBlank(lines, end - 1, -1)];
  const [bare, fence] = [{ from: start, to: end, end }, openingFence(bareAt(lines, first))];
  if (!fence || isOwnFence(bareAt(lines, first), path)) return bare;
  const closes = (line?: Line): boolean => closesFence(line?.text ?? '', fence);
  const code = lines.slice(first + 1, last + 1);
  const isProse =
    /^(?:markdown|text)$/.test(languageOfFile(path) ?? 'text') && !/^ ?(?:markdown|mdx?)\b/i.test(fence.info);
  const inner = code.slice(0, -1).find(({ text }) => openingFence(text)?.marks.startsWith(fence.marks));
  const isClosed = closes(code.at(-1));
  if ((isProse && closes(inner)) || (!isClosed && code.some(closes))) return bare;
  return { opener: lines[first], from: first + 1, to: isClosed ? last : end, end };
}

function unmarkedBody(lines: readonly Line[], start: number, path: string): Body {
  const fenced = fencedBody(lines, start, path);
  if (fenced) return fenced;
  let rule: number | undefined;
  let stop = start;
  for (; stop < lines.length && !startsSection(lines, stop); stop = stepInFile(lines, stop)) {
    if (endsFile(bareAt(lines, stop), path)) return { from: start, to: stop, end: stop };
    if (mayCloseFile(lines, stop)) rule = stop;
  }
  const end = rule ?? skipBlank(lines, remarkStart(lines, start, stop, path) - 1, -1) + 1;
  return { from: start, to: end, end };
}

/** Steps over a file's own fence, but not on into the next file if it was left open. */
function stepInFile(lines: readonly Line[], index: number): number {
  const fence = openingFence(bareAt(lines, index));
  for (let at = index + 1; fence && at < lines.length && !closesFence(bareAt(lines, at), fence); at++)
    if (startsSection(lines, at)) return fenceBody(lines, index).end;
  return stepOver(lines, index);
}

/** Code has rules of its own: above more code, or as the lower edge of a boxed comment. */
function mayCloseFile(lines: readonly Line[], index: number): boolean {
  if (!isClosingRule(bareAt(lines, index))) return false;
  const boxed = bareAt(lines, index - 1).startsWith('//') && isClosingRule(bareAt(lines, index - 2));
  return !boxed && (!bareAt(lines, index + 1) || startsSection(lines, index + 1));
}
