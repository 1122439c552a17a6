import type { Line } from '../text/lines.js';
import { barePath } from './language.js';
import { bareAt, openingFence, skipBlank } from './lines.js';

const FILE_BANNER = /^\s{0,3}\/\/\s*-{2,}\s*FILE:(.*)/;
const DIGEST_BANNER = /^\s{0,3}\/\*\s*-{2,}\s*SlackDigest\b(.*)/;
/** Here and in `HASH`, the look-behind starts a match only where a run starts, which keeps it linear. */
const PADDING = /(?<!\s)\s+-+$|(?<!-)-{2,}$/;
const HASH = /(?:(?<![\s·|,—-])[\s·|,—-]+|(?<=[([]))sha-?256[\s:=]+([\da-f]{4,}(?:(?:…|\.{3})[\da-f]*)?)/i;

function bannerText(banner: RegExp, text: string): string | undefined {
  return banner.exec(text)?.[1]?.trimEnd().replace(PADDING, '').trim();
}

/** Takes the hash's brackets too, unless they hold more. */
function withoutHash(title: string): string {
  return HASH.test(title) ? title.replace(HASH, '').replace(/ ?(?:\(\)|\[\])$|(?<=[([]), /, '') : title;
}

export function fileBanner(text: string): { path: string; hash: string | undefined } | undefined {
  const title = bannerText(FILE_BANNER, text);
  return title ? { path: withoutHash(title), hash: HASH.exec(title)?.[1] } : undefined;
}

/** What follows the word `SlackDigest`. */
export function digestBanner(text: string): string | undefined {
  return bannerText(DIGEST_BANNER, text);
}

/** The path that a `🔚 end` line names, which may be empty. */
export function endMarker(text: string): string | undefined {
  const title = /^\s*🔚\uFE0F?\s*end(?!\S)(.*)/u.exec(text)?.[1]?.trim();
  return title && barePath(withoutHash(title));
}

export function isClosingRule(text: string): boolean {
  return /^\/\/\s*-{4,}\s*$/.test(text);
}

interface KittyHead {
  readonly title: string;
  /** Missing for a folder tree. */
  readonly modified?: { readonly time: string; readonly line: Line };
  /** Index of the line that opens the fence. */
  readonly fenceAt: number;
}

/** FileKitty's heading, its `Last modified` line unless it heads the tree, and the start of a fence. */
export function kittyHead(lines: readonly Line[], index: number): KittyHead | undefined {
  const title = /^##?\s(.*)/.exec(bareAt(lines, index))?.[1]?.trim();
  const next = title ? skipBlank(lines, index + 1) : -1;
  const line = lines[next];
  if (!title || !line) return;
  if (title.startsWith('Folder Tree of ') && openingFence(line.text)) return { title, fenceAt: next };
  const time = /^\*\*Last\smodified(?::|\*\*:)(.*)/.exec(line.text)?.[1]?.replace('**', '').trim();
  if (time === undefined) return;
  const fenceAt = skipBlank(lines, next + 1);
  // A heading that lost its fence may stand above our own JSON.
  const isOurs = /^ {2}"(?:files|trees)": \[/.test(bareAt(lines, fenceAt + 2)) && !/\.json/i.test(title);
  if (!isOurs && openingFence(bareAt(lines, fenceAt))) return { title, modified: { time, line }, fenceAt };
}

export function startsSection(lines: readonly Line[], index: number): boolean {
  const text = bareAt(lines, index);
  return !!fileBanner(text) || digestBanner(text) !== undefined || !!kittyHead(lines, index);
}
