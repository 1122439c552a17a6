import type { Rendering } from '../read/markdown.js';
import {
  ADDRESS,
  CODE_SPAN,
  EDGE,
  FIXED,
  HIDDEN,
  isCode,
  MARKER,
  MARKUP,
  RAW,
  TEXT,
  type Reading,
} from '../read/reading.js';
import { matchAt } from '../text.js';
import { decodeEntity, HAS_CJK, mayBecome, narrow, spaceMatters } from './characters.js';
import { Cursor } from './cursor.js';
import { boxAt, bulletLength, numberAt } from './markers.js';
import { Spacing } from './spacing.js';

const ANSWER_MARKER = /\d+\.|\[.\]/y;
const ENTITY = /&#?\w+;/y;
const EDGE_MARKS = ',.:;';

/** What the walk must know of an answer's numbers. */
export interface Numbering {
  /** Numbers that an unnumbered step may follow. */
  readonly given: Set<number>;
  /** Whether the source, as Markdown, already showed the answer's numbers. */
  showedTheSame(): boolean;
}

/**
 * Goes through a source and an answer character by character. Each step either matches two characters or
 * passes something that may come or go. Where no step applies, the words differ.
 */
export class Walk {
  readonly source: Cursor;
  readonly answer: Cursor;
  /** For each table row of the answer that has been reached, a place in its source line. */
  readonly rowSources: number[] = [];
  private readonly spacing: Spacing;
  private atEdge = false;
  private atItem = false;

  constructor(
    source: Reading,
    private readonly rendering: Rendering,
    private readonly numbering: Numbering,
  ) {
    this.source = new Cursor(source);
    this.answer = new Cursor(rendering);
    this.spacing = new Spacing(this.source, this.answer);
  }

  /** Stops at the next difference, or returns true at the end of both texts. */
  run(): boolean {
    const { source, answer } = this;
    for (;;) {
      while (source.atSpace) source.pass();
      while (answer.atSpace) {
        this.atEdge ||= answer.role === EDGE;
        this.atItem ||= answer.role === MARKER;
        answer.pass();
      }
      if (!source.character && !answer.character) return true;
      if (!this.step()) return false;
    }
  }

  restart(sourceAt: number, answerAt: number, matched = false): void {
    this.source.restart(sourceAt, matched);
    this.answer.restart(answerAt, matched);
    this.atEdge = this.atItem = false;
  }

  private step(): boolean {
    const { source, answer } = this;
    if (answer.role === MARKER) return this.passMarker();
    if (
      answer.role === MARKUP &&
      !(mayBecome(source.role, MARKUP) && source.character === answer.character)
    ) {
      answer.at++;
      return true;
    }
    return this.passSourceMarkup() || this.match() || this.passEdgeMark() || this.passLineNumber();
  }

  /** An item's number or box must be the one that was typed, or a plain one where none was. */
  private passMarker(): boolean {
    const { source, answer, numbering } = this;
    const marker = matchAt(ANSWER_MARKER, answer.text, answer.at)?.[0] ?? '';
    const isBox = marker.startsWith('[');
    const typedAt = isBox ? boxAt : numberAt;
    let at = source.nextShown();
    // The mark that ended the last item, and a bullet, may stand in front.
    if (this.atEdge && this.mayDropMark(at)) at = source.nextShown(at + 1);
    at = source.nextShown(at + bulletLength(source.text, at));
    const typed = isCode(source.roles[at]) ? undefined : typedAt(source.text, at);
    const staysInText =
      typed && typedAt(answer.text, answer.nextShown(answer.at + marker.length))?.marker === typed.marker;
    if (typed && (typed.marker === marker || !staysInText)) {
      source.pass(at - source.at);
      if (typed.marker !== marker && (isBox || !numbering.showedTheSame())) return false;
      if (!staysInText || typedAt(source.text, source.nextShown(at + typed.length)))
        source.pass(typed.length);
    } else if (isBox ? marker !== '[ ]' : !numbering.given.has(parseInt(marker) - 1)) return false;
    if (!isBox) numbering.given.add(parseInt(marker));
    answer.pass(marker.length);
    return true;
  }

  /** Markup and typed bullets go, unless the answer shows them. */
  private passSourceMarkup(): boolean {
    const { source, answer } = this;
    const { character } = source;
    const inTable = this.rendering.rows.length > 0;
    let length = this.atItem && !isCode(source.role) ? bulletLength(source.text, source.at) : 0;
    const isPipe =
      character === '|' &&
      !isCode(source.role) &&
      (this.atEdge || !answer.last || source.text[source.reading.lineStart(source.at)] === '|');
    if (
      source.role === MARKUP ||
      (isPipe && inTable) ||
      (inTable && source.text.startsWith('\\|', source.at))
    )
      length ||= 1;
    if (!length) return false;

    const isVerbatim = isCode(answer.role) || answer.role === RAW;
    if (character === answer.character && isVerbatim && (answer.inCode || answer.role !== CODE_SPAN))
      return false;
    if (
      character === answer.character &&
      answer.countAhead(character, answer.at) > source.countAhead(character, source.at + length)
    )
      return false;
    if (!this.spacing.mayDropMarkup(this.atItem) && !(inTable && character === '\\')) return false;
    if ('*_`\\'.includes(character)) source.at++;
    else source.pass(length);
    return true;
  }

  private match(): boolean {
    const { source, answer } = this;
    const { role } = source;
    const answerRole = answer.role;
    if (!role || !answerRole) return false;
    if (this.matchEntity()) return true;
    if (source.character !== answer.character && !this.changesWidth()) return false;
    if (!mayBecome(role, answerRole) || !this.spacing.isKept()) return false;
    while ((this.rendering.rows[this.rowSources.length]?.[0] ?? Infinity) <= answer.at)
      this.rowSources.push(source.at);

    // Most of the work is done here: the rest of the line, as far as nothing changes.
    const { text, roles } = source;
    let [from, to] = [source.at + 1, answer.at + 1];
    let length = 0;
    if (role !== MARKUP) {
      for (
        let next = 0;
        text[from + next] === answer.text[to + next] &&
        roles[from + next] === role &&
        answer.roles[to + next] === answerRole;
      ) {
        const code = text.charCodeAt(from + next++);
        if (code === 10) break;
        if (code > 32 && code !== 0xa0 && code !== 0x3000) length = next;
      }
    }
    from += length;
    to += length;
    this.restart(from, to, true);
    return true;
  }

  /** `&lt;` on one side and `<` on the other. */
  private matchEntity(): boolean {
    const { source, answer } = this;
    const [before, after] = [source, answer].map((side) =>
      side.role === HIDDEN ? matchAt(ENTITY, side.text, side.at)?.[0] : undefined,
    );
    const entity = before ?? after;
    const other = before ? answer : source;
    if (!entity || (before && after) || (before && other.text.startsWith(entity, other.at))) return false;
    if (
      decodeEntity(entity) !== other.character ||
      other.role === ADDRESS ||
      other.role === FIXED ||
      !this.spacing.isKept()
    )
      return false;
    this.restart(source.at + (before?.length ?? 1), answer.at + (after?.length ?? 1), true);
    return true;
  }

  private changesWidth(): boolean {
    const { source, answer } = this;
    const mark = narrow(source.character);
    if (mark !== narrow(answer.character) || answer.role !== TEXT || isCode(source.role)) return false;
    // Curly quotes are the wide form only in Chinese, and `1.5` is not `1。5`.
    if (`"'`.includes(mark))
      return HAS_CJK.test(source.text.slice(Math.max(0, source.at - 80), source.at + 80));
    return (
      mark === ':' || !/\d.\d/.test(source.text.slice(source.at - 1, source.at + 2)) || !/[.,]/.test(mark)
    );
  }

  /** One comma, stop, colon or semicolon may come or go where a heading, an item or a cell ends. */
  private passEdgeMark(): boolean {
    const { source, answer } = this;
    let side = source;
    if (!(this.atEdge && this.mayDropMark(source.at)) && !this.endsChatName()) {
      side = answer;
      const after = answer.roles.slice(answer.at, answer.nextShown(answer.at + 1));
      const isMark = answer.role === TEXT && EDGE_MARKS.includes(narrow(answer.character));
      if (!isMark || !after.includes(EDGE) || answer.markSkipped) return false;
    }
    side.markSkipped = true;
    side.pass();
    return true;
  }

  private mayDropMark(at: number): boolean {
    const { text, roles, markSkipped, lineBroken } = this.source;
    const mark = text.charAt(at);
    if (
      !mark ||
      !EDGE_MARKS.includes(narrow(mark)) ||
      markSkipped ||
      lineBroken ||
      isCode(roles[at]) ||
      roles[at] === ADDRESS
    )
      return false;
    // Not from inside `1,200`, `10:30`, `node.js` or `...`.
    return !/^(?:\d[,:：]\d|[^]\.[\w.]|\.\.)/.test(text.slice(at - 1, at + 2));
  }

  /** The colon of `Ana: hi` goes where the name becomes bold in a quote. */
  private endsChatName(): boolean {
    const { source, answer } = this;
    const endsBold =
      answer.roles[answer.last + 1] === MARKUP && answer.text.startsWith('**', answer.last + 1);
    return (
      endsBold && narrow(source.character) === ':' && this.rendering.hasQuote && this.mayDropMark(source.at)
    );
  }

  /** `1、Title` may become `## 1. Title`. */
  private passLineNumber(): boolean {
    const { source, answer } = this;
    const [typed, shown] = [source, answer].map(({ text, at }) => {
      const start = at - (/\d*$/.exec(text.slice(Math.max(0, at - 3), at))?.[0].length ?? 0);
      const number = /\n[\s#>*]*$/.test(text.slice(Math.max(0, start - 9), start))
        ? numberAt(text, start)
        : undefined;
      return number && start + number.length > at ? { ...number, end: start + number.length } : undefined;
    });
    if (!typed || typed.marker !== shown?.marker || answer.role !== TEXT || source.role !== TEXT)
      return false;
    this.restart(typed.end, shown.end);
    return true;
  }
}
