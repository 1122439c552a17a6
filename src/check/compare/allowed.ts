// The table of the marks that may go and come. Any other, and any word, is a finding.
import { isRule } from '../read/marks.js';
import type { Token } from '../read/reading.js';
import { withoutInvisibles } from './characters.js';
import { isCellDelimiter } from './cells.js';
import { isMarker, isNewBox, isPartOfCount, isSeparator, isTick } from './markers.js';
import { isChatMark, isDashAfterTitle, isDecoration, isEdgeMark, isQuoteRoundCode } from './punctuation.js';
import { followsLeft, isTitle, leadsRight, startsLeaf, type Seam } from './seam.js';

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
  isQuoteRoundCode, // `run 'npm ci'` → run `npm ci`
  isTick, // `pay ✓` → `- [x] pay`
];

const MAY_COME: readonly Rule[] = [
  ({ role }) => role === 'markup', // `go` → `**go**`
  isNewBox, // `pay` → `- [ ] pay`
  isEdgeMark, // `We need⏎tea` → `We need:⏎- tea`
  isPartOfCount, // `1、Plan` → `# 1. Plan`
];

/** Only prose may lose a mark: never code, a command, a secret, a link or maths. */
export function mayGo(token: Token, seam: Seam): boolean {
  const isProse = token.role === 'text' || token.role === 'marker' || token.role === 'markup';
  // A browser would hide `<Plan>`, so it is no prose, but it may also be a title in a frame.
  if (token.role === 'span' && token.text === '\\') return isCellDelimiter(token, seam);
  if (!isProse)
    return (
      ['literal', 'hidden'].includes(token.role) && /[<>~_]/.test(token.text) && isDecoration(token, seam)
    );
  if (!withoutInvisibles(token.text)) return true;
  return !isInFence(token, seam) && MAY_GO.some((rule) => rule(token, seam));
}

export function mayCome(token: Token, seam: Seam): boolean {
  const isProse = token.role === 'text' || token.role === 'marker' || token.role === 'markup';
  return isProse && MAY_COME.some((rule) => rule(token, seam));
}

/** A line that is fenced keeps every character, but for the marker of an item that holds the fence. */
function isInFence(token: Token, seam: Seam): boolean {
  const { above, below, upper, lower, left } = seam;
  if (token.text === '`' && token.role === 'markup') return false;
  if (above?.code && left.written.role === 'code' && (above === below || followsLeft(token, seam)))
    return true;
  const isMarked = startsLeaf(seam) && (below?.markers || below?.quotes);
  return Boolean(below?.code) && !isMarked && leadsRight(token, seam) && (!above || upper !== lower);
}

/** The writer's own escapes and emphasis go only where something else shows the same. */
function isRestyled({ role, text, to }: Token, { source, answer, above, below, right }: Seam): boolean {
  if (role !== 'markup') return false;
  // Code that loses its backticks is found by its role. An unescaped label may be a link.
  if (text === '`' || text === '\\')
    return source.text[to] !== '[' || answer.roles[right.written.from - 1] === 'markup' || text === '`';
  return [above, below].some(
    (leaf) => isTitle(answer, leaf) || (leaf && /[*_]/.test(answer.text.slice(leaf.from, leaf.to))),
  );
}

/** A few stars or pluses under a name rate it, and dashes in a table's cells are values. */
function isRuleLine({ from, role }: Token, { source, answer, above, upper, left, right }: Seam): boolean {
  const line = source.lineAt(from);
  if (role !== 'marker' || line.marks.length || !isRule(line.text)) return false;
  const [text, title] = [line.text.trim(), source.line(line.index - 1).text.trim()];
  if (/^(?:\*{2,5}|\+{2,5})$/.test(text) && title && title.length !== text.length)
    return text === '***' && /^ {0,3}[-*_]{3}/m.test(answer.text.slice(left.written.to, right.written.from));
  const isRow = /^[\s|]*[-–—+]+(?:\t|\s{3}|\s*\|)\s*[-–—+]/.test(text) && above?.type === 'cell';
  const underHeader =
    text.includes('|') &&
    line.index === upper.index + 1 &&
    answer.tables.some(([header]) => header === above?.row);
  return !isRow || underHeader || /^(?:[\s|:+]*[-=]{3,})+[\s|:+]*$/.test(text);
}
