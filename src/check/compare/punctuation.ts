// The punctuation and decoration that a block's own shape takes the place of.
import { readFrame } from '../../text/markers.js';
import { isCode, type Token } from '../read/reading.js';
import { narrow } from './characters.js';
import { isStop } from './pairs.js';
import {
  endsLeadIn,
  followsLeft,
  HEAD,
  headEnd,
  isTitle,
  leadsRight,
  startsLeaf,
  type Seam,
} from './seam.js';

/** One comma, stop, colon or semicolon may come or go where a heading, an item, a cell or a lead-in ends. */
export function isEdgeMark(token: Token, seam: Seam): boolean {
  const { source, answer, above, below, left, gone, come } = seam;
  const isTyped = gone.includes(token);
  if (!above || above === below || left.written.role === 'marker' || /[!?…]/.test(narrow(token.text)))
    return false;
  if (
    token !== (isTyped ? gone : come).find(isStop) ||
    !(isTyped ? followsLeft(token, seam) : token.to <= above.to)
  )
    return false;
  if (!above.item && above.type !== 'cell' && !isTitle(answer, above) && !endsLeadIn(seam)) return false;
  if (!isTyped) return left.typed.role !== 'literal' && !isStop(left.written);
  // Not from inside `1,200`, `10:30`, `node.js` or `...`, nor the end of a statement.
  const near = source.text.slice(token.from - 1, token.to + 1);
  const endsStatement = token.text === ';' && isCode(left.written.role) && !isCode(left.typed.role);
  return !endsStatement && !/^(?:\d[,:：]\d|[^]\.[\w.]|\.\.)/.test(near);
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
  const { source, answer, upper, lower, above, below, left, right } = seam;
  const isBehind = followsLeft(token, seam) && (upper !== lower || !below);
  const isInFront = leadsRight(token, seam) && left.typed.to <= lower.from && startsLeaf(seam);
  if (!isBehind && !isInFront) return false;
  const [line, leaf] = isBehind ? [upper, above] : [lower, below];
  const side = isBehind
    ? source.text.slice(left.typed.to, Math.min(line.to, right.typed.from))
    : source.text.slice(line.from, right.typed.from);
  if (side.length > HEAD || /[\p{L}\p{N}]/u.test(side)) return false;
  const whole = line.text.slice(0, 2 * HEAD).trim();
  const isSign = ORNAMENT.test(narrow(token.text));
  const isLabel = isTitle(answer, leaf) && above !== below;
  if (isLabel && (readFrame(whole) ?? (FRAMED.test(whole) || FRAMED.test(source.wordsOn(line)))))
    return isSign || /[[\]{}【】〖〗]/.test(token.text);
  // Against a number or an address, a sign is part of it.
  const isOwn = isBehind
    ? /(?::\/\/|\w=)\S*$/.test(whole)
    : /^[\d\p{Sc}]/u.test(right.typed.text) && !/\S{3} $/.test(side);
  if (isOwn || (!isSign && !/[,;]/.test(token.text))) return false;
  if (LONG_ORNAMENT.test((left.typed.text === ':' && isBehind ? ':' : '') + side.trim())) return true;
  if (!isSign || !(isLabel || (isBehind && endsLeadIn(seam) && !above?.item))) return false;
  return isBehind ? !TELLING_END.test(left.typed.text + side.trimEnd()) : /^\s*[^\s#]\S/.test(side);
}

/** The dash of `Plan - go home` may part a title or a cell from what follows. */
export function isDashAfterTitle(token: Token, seam: Seam): boolean {
  const { source, answer, above, below, right } = seam;
  const isSetOff = /^[\s:–—-][-–—][\s–—-]$/.test(source.text.slice(token.from - 1, token.to + 1));
  const endsTitle = above !== below && (isTitle(answer, above) || above?.type === 'cell');
  return isSetOff && endsTitle && followsLeft(token, seam) && !/^[\d\p{Sc}]/u.test(right.typed.text);
}

/** The brackets, the dash and the colon of a chat's head, where the answer has the name in bold. */
export function isChatMark(token: Token, seam: Seam): boolean {
  const { source, answer, above, below, left, right } = seam;
  const line = source.lineAt(token.from);
  const [leaf, { from }] = leadsRight(token, seam) ? [below, right.written] : [above, left.written];
  if (!leaf || !/^[[\]():,—-]$/.test(narrow(token.text))) return false;
  if (!leaf.quotes && !/^\W?\[\d/.test(line.text)) return false;
  const isTime = /^\s*\[[\d:.\sAPM]+\]\s*$/i.test(line.text);
  const isBetweenDigits = /\d.\d/.test(source.text.slice(token.from - 1, token.to + 1));
  const near = answer.text.slice(Math.max(leaf.from, from - HEAD), from + HEAD);
  return (isTime || token.to <= (headEnd(line) ?? 0)) && !isBetweenDigits && near.includes('**');
}

/** The quotes round `'git pull'` give way to backticks. */
export function isQuoteRoundCode({ text, from }: Token, { source, answer, left, right }: Seam): boolean {
  const near = source.text.slice(Math.max(0, from - HEAD), from + HEAD).replace(/[‘’“”]/g, narrow);
  const quote = narrow(text);
  return (
    /['"]/.test(quote) &&
    [left, right].some(({ written: { role, from: at } }) => {
      if (role !== 'span') return false;
      const code = answer.text.slice(
        answer.roles.lastIndexOf('markup', at) + 1,
        answer.roles.indexOf('markup', at),
      );
      return near.includes(quote + code + quote);
    })
  );
}
