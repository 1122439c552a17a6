// The punctuation and decoration that a block's own shape takes the place of.
import { isRule } from '../../text/leads.js';
import { readFrame } from '../../text/markers.js';
import { isCode, type Token } from '../read/reading.js';
import { isStop, narrow } from './characters.js';
import { HEAD, headEnd, type Seam } from './seam.js';

/** One comma, stop, colon or semicolon may come or go where a heading, an item, a cell or a lead-in ends. */
export function isEdgeMark(token: Token, seam: Seam): boolean {
  const { source, above, below, left, gone, come } = seam;
  if (!above || above === below || left.written.role === 'marker' || /[!?…]/.test(narrow(token.text)))
    return false;
  if (!above.item && !above.row && !seam.isTitle(above) && !seam.endsLeadIn) return false;
  if (token === come.find(isStop))
    return token.to <= above.to && left.typed.role !== 'literal' && !isStop(left.written);
  if (token !== gone.find(isStop) || !seam.followsLeft(token)) return false;
  // Not from inside `1,200`, `10:30`, `node.js` or `...`, nor the end of a statement.
  const endsStatement = token.text === ';' && isCode(left.written.role) && !isCode(left.typed.role);
  return !endsStatement && !/^(?:\d[,:：]\d|[^]\.[\w.]|\.\.)/.test(source.slice(token, 1));
}

const ORNAMENT = /^[-_*=~#+/\\|<>:.—–\u2500-\u25ff※]$/;
/** After a word these say something, as in `C++`, `A-`, `Milk*` and `wait...`. */
const TELLING_END = /(?:[\p{L}\d] ?[#+*/]{1,2}|\b\w{1,2}-|\.)$/u;
/** Brackets round a whole line, or the same sign at both of its ends. */
const FRAMED = /^(?:\[[^[\]]+\]|<[^<>]+>|＜.+＞|\{.+\}|〖.+〗|([-_*=~#+|/:\u2500-\u25ff])\1*.+\1)[:：]?$/;
/** A long rule, a sheet's blank cells, or the tail of `:-`. */
const LONG_ORNAMENT = /^(?:[-_=#—–─━═] ?){3,}$|^\*{6,}$|^[,;]{2,}$|^:+[->]+$/;

/** A title may lose its frame and the signs at either end. Other lines may lose only a long rule. */
export function isDecoration(token: Token, seam: Seam): boolean {
  const { source, upper, lower, above, below, left, right } = seam;
  const isBehind = seam.followsLeft(token) && (upper !== lower || !below);
  const isInFront = seam.leadsRight(token) && left.typed.to <= lower.from && seam.startsLeaf;
  if (!isBehind && !isInFront) return false;
  const [line, leaf] = isBehind ? [upper, above] : [lower, below];
  const side = isBehind
    ? source.text.slice(left.typed.to, Math.min(line.to, right.typed.from))
    : source.text.slice(line.from, right.typed.from);
  if (side.length > HEAD || /[\p{L}\p{N}]/u.test(side)) return false;
  const whole = line.text.slice(0, 2 * HEAD).trim();
  const isSign = ORNAMENT.test(narrow(token.text));
  const isLabel = seam.isTitle(leaf) && above !== below;
  if (isLabel && (readFrame(whole) ?? (FRAMED.test(whole) || FRAMED.test(source.wordsOn(line)))))
    return isSign || /[[\]{}【】〖〗]/.test(token.text);
  // Against a number or an address, a sign is part of it.
  const isOwn = isBehind
    ? /(?::\/\/|\w=)\S*$/.test(whole)
    : /^[\d\p{Sc}]/u.test(right.typed.text) && !/\S{3} $/.test(side);
  if (isOwn || (!isSign && !/[,;]/.test(token.text))) return false;
  if (LONG_ORNAMENT.test((left.typed.text === ':' && isBehind ? ':' : '') + side.trim())) return true;
  if (!isSign || !(isLabel || (isBehind && seam.endsLeadIn && !above?.item))) return false;
  return isBehind ? !TELLING_END.test(left.typed.text + side.trimEnd()) : /^\s*[^\s#]\S/.test(side);
}

/** The dash of `Plan - go home` may part a title or a cell from what follows. */
export function isDashAfterTitle(token: Token, seam: Seam): boolean {
  const { source, above, below, right } = seam;
  const isSetOff = /^[\s:–—-][-–—][\s–—-]$/.test(source.slice(token, 1));
  const endsTitle = above !== below && (seam.isTitle(above) || above?.type === 'cell');
  return isSetOff && endsTitle && seam.followsLeft(token) && !/^[\d\p{Sc}]/u.test(right.typed.text);
}

/** The brackets, the dash and the colon of a chat's head, where the answer has the name in bold. */
export function isChatMark(token: Token, seam: Seam): boolean {
  const { source, answer, above, below, left, right } = seam;
  const line = source.lineAt(token.from);
  const [leaf, { from }] = seam.leadsRight(token) ? [below, right.written] : [above, left.written];
  if (!leaf || !/^[[\]():,—-]$/.test(narrow(token.text))) return false;
  if (!leaf.quotes && !/^\W?\[\d/.test(line.text)) return false;
  const isTime = /^\s*\[[\d:.\sAPM]+\]\s*$/i.test(line.text);
  const isBetweenDigits = /\d.\d/.test(source.slice(token, 1));
  const near = answer.text.slice(Math.max(leaf.from, from - HEAD), from + HEAD);
  return (isTime || token.to <= (headEnd(line) ?? 0)) && !isBetweenDigits && near.includes('**');
}

/** A few stars or pluses under a name rate it, and dashes in a table's cells are values. */
export function isRuleLine({ from, role }: Token, { source, answer, above, upper, written }: Seam): boolean {
  const line = source.lineAt(from);
  if (role !== 'marker' || line.marks.length || !isRule(line.text)) return false;
  const [text, title] = [line.text.trim(), source.line(line.index - 1).text.trim()];
  if (/^(?:\*{2,5}|\+{2,5})$/.test(text) && title && title.length !== text.length)
    return text === '***' && /^ {0,3}[-*_]{3}/m.test(answer.slice(written));
  const isRow = /^[\s|]*[-–—+]+(?:\t|\s{3}|\s*\|)\s*[-–—+]/.test(text) && above?.type === 'cell';
  const underHeader =
    text.includes('|') &&
    line.index === upper.index + 1 &&
    answer.tables.some(([header]) => header === above?.row);
  return !isRow || underHeader || /^(?:[\s|:+]*[-=]{3,})+[\s|:+]*$/.test(text);
}
