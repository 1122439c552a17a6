// The table of the marks that may go and come. Any other, and any word, is a finding.
import type { Leaf } from '../read/answer.js';
import type { Token } from '../read/reading.js';
import { isCellDelimiter } from './cells.js';
import { withoutInvisibles } from './characters.js';
import { isPartOfCount } from './counts.js';
import { isMarker, isNewBox, isSeparator, isTick } from './markers.js';
import { isChatMark, isDashAfterTitle, isDecoration, isEdgeMark, isRuleLine } from './punctuation.js';
import type { Seam } from './seam.js';

type Rule = (token: Token, seam: Seam) => boolean;

const MAY_GO: readonly Rule[] = [
  isMarker, // `• milk` → `- milk`
  isPartOfCount, // `(1) wash` → `1. wash`
  isRestyled, // `**Plan**` → `# Plan`
  isRuleLine, // `Plan⏎====` → `# Plan`
  isEdgeMark, // `tent, map` → `- tent⏎- map`
  isCellDelimiter, // `Ana;30` → `| Ana | 30 |`
  isDecoration, // `== Plan ==` → `# Plan`
  isDashAfterTitle, // `Plan - go` → `# Plan⏎go`
  isSeparator, // `tea • jam` → `- tea⏎- jam`
  isChatMark, // `[9:41] Ana: hi` → `> 9:41 **Ana** hi`
  isTick, // `pay ✓` → `- [x] pay`
];

const MAY_COME: readonly Rule[] = [
  ({ role }) => role === 'markup', // `go` → `**go**`
  isNewBox, // `pay` → `- [ ] pay`
  isEdgeMark, // `We need⏎tea` → `We need:⏎- tea`
  isPartOfCount, // `1、Plan` → `# 1. Plan`
];

/** Only these may come or go: never code, a command, a secret, a link or maths. */
const PROSE = ['text', 'marker', 'markup'];

export function mayGo(token: Token, seam: Seam): boolean {
  const { role, text } = token;
  if (role === 'span') return text === '\\' && isCellDelimiter(token, seam);
  // A browser would hide `<Plan>`, so it is no prose, but it may also be a title in a frame.
  if (role === 'literal' || role === 'hidden') return /[<>~_]/.test(text) && isDecoration(token, seam);
  if (!PROSE.includes(role)) return false;
  return !withoutInvisibles(text) || (!isInFence(token, seam) && MAY_GO.some((rule) => rule(token, seam)));
}

export function mayCome(token: Token, seam: Seam): boolean {
  return PROSE.includes(token.role) && MAY_COME.some((rule) => rule(token, seam));
}

/** A line that is fenced keeps every character, but for the marker of an item that holds the fence. */
function isInFence(token: Token, seam: Seam): boolean {
  const { above, below, upper, lower, left } = seam;
  if (token.text === '`' && token.role === 'markup') return false;
  if (above?.code && left.written.role === 'code' && (above === below || seam.followsLeft(token)))
    return true;
  const isMarked = seam.startsLeaf && (below?.markers || below?.quotes);
  return Boolean(below?.code) && !isMarked && seam.leadsRight(token) && (!above || upper !== lower);
}

/** The writer's own escapes and emphasis go only where something else shows the same. */
function isRestyled({ role, text, to }: Token, seam: Seam): boolean {
  const { source, answer, above, below, written } = seam;
  // Code that loses its backticks is found by its role. An unescaped label may be a link.
  if (role !== 'markup' || text === '`') return role === 'markup';
  if (text === '\\') return source.text[to] !== '[' || answer.roles[written.to - 1] === 'markup';
  // Emphasis may move over a mark, or give way to a wider one, but not to other words.
  const isWider = (leaf: Leaf | undefined): boolean =>
    seam.isTitle(leaf) || (!!leaf && /^([*_]).*\1$/.test(answer.slice(leaf)));
  return /[*_]/.test(answer.slice(written, 2)) || [above, below].some(isWider);
}
