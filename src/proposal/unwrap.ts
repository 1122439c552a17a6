import { looksLikeCode } from '../text/commands.js';
import { readFence } from '../text/fences.js';
import { splitLines, withLf, withoutByteOrderMark } from '../text/lines.js';
import { startsItem } from '../text/markers.js';
import { splitWords } from '../text/words.js';
import { parseJson } from './errors.js';

const THINKING_END = /<\/(think|thinking|thought|reasoning)>/i;
const THINKING_START = /^\s*<(?:think|thinking|thought|reasoning)>/i;

/** What a model calls its work, in English, Indonesian or Chinese. */
const WORK = '(?:markdown|format|\\bmemo|\\b(?:your|the) notes?\\b|version|catatan|hasil|整理|格式)';
/** A model talking to its user. A line that only starts like that is an addition, which the writer should see. */
const PREAMBLE = new RegExp(
  "^(?:(?:sure|certainly|of course|absolutely|ok(?:ay)?|here|below|i(?:['’]ve| have)|tentu|baik|berikut)\\b|好的|当然|以下|下面|这是)" +
    `(?:.*${WORK}|.*[:：]$|(?: it is| you go| thing)?[\\s.!,。！，]*$)|(?:${WORK}|note).*[:：]$`,
  'i',
);
const SIGN_OFF = new RegExp(
  [
    '(?:let me know|beri tahu saya|feel free to ask)(?: if| whether| jika|[.!]|$)',
    '(?:(?:i )?hope (?:this|that|it) helps|semoga (?:ini )?(?:membantu|bermanfaat))|希望.*帮助',
    "(?:(?:feel free|if you|would you|do you|is there|note:|i(?:['’]ve| have| kept)|jika|kalau|silakan)\\b|如果|如需|如有|需要|以上)" +
      `.*(?:${WORK}|(?:any|further|more|other) (?:changes|edits)|adjust|tweak|anything else|wording|perubahan|penyesuaian|调整|修改)`,
    '(?:no|all|the) (?:\\w+ )?(?:word(?:s|ing)|text|content) .*(?:changed|altered|preserved|kept|intact)',
    '(?:未|没有)(?:改动|修改|更改).*(?:文字|内容)|tidak ada kata yang diubah',
  ]
    .map((aside) => `^[(（*_]*(?:${aside})`)
    .join('|'),
  'i',
);

/** The tag of a fence round a whole answer: Markdown's, plain text's, or none. */
const WRAPPER_TAG = /^ ?(?:(markdown|md)|(te?xt|plain(?:text)?))?\s*$/i;
const OUTER_TAG = /^\s*<((?:formatted[_-]?)?(?:memo|note|markdown|text)|answer|output|result|response)>/i;

const JSON_ANSWER = /^(?:```(?:json)?\s*)?\{\s*"(\w+)"\s*:\s*("[^]*")\s*\}(?:\s*```)?$/;

/** The title of a model's account of its work. */
const REPORT =
  /^[#*_ ]*((?:summary of |formatting )?changes(?: (?:i )?made)?|what (?:i )?changed|perubahan|(?:修改|改动|调整)(?:说明|内容))[*_:： ]*$/i;

/** Takes off what a model puts round its answer: thinking, JSON, a preamble, an outer fence or tag, and a sign-off. */
export function unwrapAnswer(source: string, answer: string): string {
  const whole = withoutJson(source, withoutThinking(source, answer));
  const typed = splitLines(source)
    .map(({ text }) => text)
    .filter((line) => line.trim());
  // A line that is the memo's own, even with a word changed, is for the check to judge.
  const isAside = (pattern: RegExp, line: string, own: readonly string[]): boolean =>
    line.length < 400 && pattern.test(line.trim()) && !resembles(line, own.join('\n'));
  const isPreamble = (line: string): boolean =>
    !/^\s*(?:[#>|-]|\*(?!\*))/.test(line) && isAside(PREAMBLE, line.replaceAll('**', ''), typed.slice(0, 5));
  const isSignOff = (line: string): boolean => isAside(SIGN_OFF, line, typed.slice(-5));

  let body = dropLeading(whole.split('\n'), isPreamble, typed[0]);
  body = dropLeading(body.toReversed(), isSignOff, typed.at(-1)).reverse();
  body = withoutTag(source, withoutReport(typed, body));
  const text = withoutTag(source, withoutFence(source, body, isSignOff)).join('\n');
  if (text === whole) return whole;
  return (
    text.slice(text.lastIndexOf('\n', text.search(/\S/)) + 1).trimEnd() +
    (splitLines(source).at(-1)?.ending ?? '')
  );
}

export function withoutThinking(source: string, answer: string): string {
  const end = THINKING_END.exec(answer);
  const isThinking = THINKING_START.test(answer) && !THINKING_START.test(source);
  // Some models are handed the opening tag, and so write only the closing one.
  if (end && (isThinking || !THINKING_END.test(source)))
    return answer.slice(end.index + end[0].length).replace(/^\s*\n|^ +/, '');
  return isThinking ? '' : answer;
}

/** A model that was asked for JSON elsewhere may send `{"markdown": "…"}`, fenced or not. */
function withoutJson(source: string, answer: string): string {
  const [, key = '', literal] = JSON_ANSWER.exec(answer.trim()) ?? [];
  if (!literal || source.includes(`"${key}"`)) return answer;
  // Models leave line breaks in a string unescaped.
  const value = parseJson(literal.replace(/[\n\t]/g, (space) => JSON.stringify(space).slice(1, -1)));
  return typeof value === 'string' ? withLf(value) : answer;
}

/** Drops asides from the front, and then a rule that set them off from the memo. */
function dropLeading(lines: string[], isAside: (line: string) => boolean, ownLine = ''): string[] {
  const next = (from: number): number => lines.findIndex((line, index) => index >= from && line.trim());
  let start = 0;
  for (let asides = 0; asides < 3 && isAside(lines[next(start)] ?? ''); asides++) start = next(start) + 1;
  if (start && lines[next(start)]?.trim() === '---' && /[\p{L}\d]/u.test(ownLine)) start = next(start) + 1;
  return lines.slice(start);
}

/** Drops a closing "Changes made:" and its list, unless the memo has that title or those items. */
function withoutReport(typed: readonly string[], lines: string[]): string[] {
  const at = lines.findLastIndex((line) => line.trim() && !startsItem(line));
  const title = REPORT.exec(lines[at]?.trim() ?? '')?.[1]?.toLowerCase();
  if (!title || typed.some((line) => line.toLowerCase().includes(title))) return lines;
  const items = lines.slice(at + 1).filter((line) => line.trim());
  const own = typed.slice(-items.length - 1).join('\n');
  if (!items.length || resembles(items.join('\n'), own)) return lines;
  const above = lines.findLastIndex((line, index) => index < at && line.trim());
  const isSetOff = lines[above]?.trim() === '---' && /[\p{L}\d]/u.test(typed.at(-1) ?? '');
  return lines.slice(0, isSetOff ? above : at);
}

/** Takes off `<memo>` and its end, which an answer that was cut off lacks. */
function withoutTag(source: string, lines: string[]): string[] {
  const text = lines.join('\n');
  const [opener, name = ''] = OUTER_TAG.exec(text) ?? [];
  if (!opener || source.includes(`<${name}>`)) return lines;
  const inner = text.slice(opener.length).trimEnd();
  const closer = `</${name}>`;
  return (inner.endsWith(closer) ? inner.slice(0, -closer.length) : inner).split('\n');
}

/** Whether at least half of a line's words are in the text. */
function resembles(line: string, text: string): boolean {
  const known = new Set(splitWords(text.toLowerCase()).words);
  const { words } = splitWords(line.toLowerCase());
  return 2 * words.filter((word) => known.has(word)).length >= words.length;
}

function withoutFence(source: string, lines: string[], isSignOff: (line: string) => boolean): string[] {
  const start = lines.findIndex((line) => line.trim());
  const opener = lines[start] ?? '';
  const fence = readFence(withoutByteOrderMark(opener));
  const tag = fence?.prefix === '' && WRAPPER_TAG.exec(fence.info);
  if (!tag) return lines;
  const [, language, plain] = tag;
  const ticks = fence.marks;
  const isFence = (line: string): boolean => readFence(line)?.prefix.trim() === '';
  const inner = lines.slice(start + 1);
  const fences = inner.filter(isFence).length;
  const firstFence = inner.findIndex(isFence);
  const content = inner
    .slice(0, firstFence < 0 ? undefined : firstFence)
    .join('\n')
    .trim();
  const isVerbatim = content !== '' && source.replace(/\s+/g, ' ').includes(content.replace(/\s+/g, ' '));
  const end = inner.findLastIndex((line) => line.trim() === ticks);
  const after = end < 0 ? [] : inner.slice(end + 1).filter((line) => line.trim());

  // The memo's own fence, or a new one round the code that it starts with.
  const startsFenced =
    source.trimStart().startsWith(opener.trim()) && firstFence !== inner.findIndex((line) => line.trim());
  // `text` is also the tag for a program's output.
  const isOutput = plain !== undefined && !content.includes('\n\n');
  const closesCode = (): boolean =>
    fences > 1 ? inner[firstFence]?.trim() === ticks : after.length > 0 || isOutput || isCode(source);
  if (plain && startsFenced) return lines;
  if (isVerbatim && (startsFenced || (!language && closesCode()))) return lines;
  // An answer that was cut off has no closing line.
  const isClosed = end >= 0 && (fences % 2 === 1 || ticks.length > 3);
  if (!isClosed) return inner;
  return [...inner.slice(0, end), ...(after.every(isSignOff) ? [] : inner.slice(end + 1))];
}

function isCode(source: string): boolean {
  const lines = source.split('\n').filter((line) => line.trim());
  return 2 * lines.filter((line) => looksLikeCode(line.trim(), line.search(/\S/))).length >= lines.length;
}
