import { matchAt } from '../../text/words.js';
import type { Pair } from '../align/overlap.js';
import type { Rendering } from '../read/markdown.js';
import {
  ADDRESS,
  CODE_SPAN,
  EDGE,
  FIXED,
  HIDDEN,
  isCode,
  LITERAL,
  MARKER,
  MARKUP,
  RAW,
  type Reading,
} from '../read/reading.js';
import { decodeEntity, mayBecome, narrow } from './characters.js';
import { Cursor } from './cursor.js';
import { boxAt, bulletLength, numberAt } from './markers.js';
import {
  changesWidth,
  endsBoldLine,
  endsExactText,
  endsStatement,
  lineNumber,
  mayAddMark,
  mayDropMark,
} from './punctuation.js';
import { Spacing } from './spacing.js';

const ANSWER_MARKER = /\d+\.|\[.\]/y;
const ENTITY = /&#?\w+;/y;
/** Marks that show nothing, which chat apps and PDFs leave in a copy. A soft hyphen takes its line break along. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a\u202c\u2060\u2068\u2069]|\u00ad(?:[^\S\n]*\n[^\S\n]*)?/y;
/** It may be a bullet or a sign, so it may stay as either, but not go. */
const SIGNED_AMOUNT = /[-+] +(?:\p{Sc}|Rp ?)?\d(?!\d*[.)] )/uy;

/** What the walk must know of an answer's numbers. */
export interface Numbering {
  /** Numbers that an unnumbered step may follow. */
  readonly given: Set<number>;
  /** Whether the source, as Markdown, already showed the answer's numbers. */
  showedTheSame(): boolean;
}

function codeSpanAt({ text, roles }: Cursor, at: number): string {
  return text.slice(roles.lastIndexOf(MARKUP, at) + 1, roles.indexOf(MARKUP, at));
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
  /** The first match of each typed line. */
  readonly lineStarts: Pair[] = [];
  /** Typed characters that the answer has, but as syntax, each with its place there. */
  readonly vanished = new Map<number, number>();
  readonly #spacing: Spacing;
  #atEdge = false;
  #atItem = false;
  /** The words that come next have their number already. */
  #atStep = false;
  #hasTypedNumber = false;

  constructor(
    source: Reading,
    private readonly rendering: Rendering,
    private readonly numbering: Numbering,
  ) {
    this.source = new Cursor(source);
    this.answer = new Cursor(rendering);
    this.#spacing = new Spacing(this.source, this.answer);
  }

  get isDone(): boolean {
    return !this.source.character && !this.answer.character;
  }

  /** Stops at the next difference, or at the end of both texts. */
  run(): void {
    const { source, answer } = this;
    for (;;) {
      while (source.atSpace) source.pass();
      while (answer.atSpace) {
        this.#atEdge ||= answer.role === EDGE;
        this.#atItem ||= answer.role === MARKER;
        answer.pass();
      }
      if (this.isDone || !this.#step()) return;
    }
  }

  restart(sourceAt: number, answerAt: number, matched = false): void {
    this.source.restart(sourceAt, matched);
    this.answer.restart(answerAt, matched);
    this.#atEdge = this.#atItem = this.#atStep = false;
  }

  #step(): boolean {
    const { answer } = this;
    if (answer.role === MARKER) return this.#passMarker();
    if (answer.role === MARKUP && !this.#isTypedMarkup()) {
      answer.at++;
      return true;
    }
    if (this.#dropsNameColon() && this.#passEdgeMark()) return true;
    return (
      this.#passSourceMarkup() ||
      this.#match() ||
      this.#passEdgeMark() ||
      this.#passLineNumber() ||
      this.#passCodeQuote() ||
      this.#passInvisible()
    );
  }

  /** The quotes round `'git pull'` give way to backticks. */
  #passCodeQuote(): boolean {
    const { source, answer } = this;
    const { text, at, character } = source;
    if (!character || !`'"`.includes(character) || isCode(source.role) || answer.inCode) return false;
    const opens = answer.role === CODE_SPAN;
    if (!opens && answer.roles[answer.last] !== CODE_SPAN) return false;
    const code = opens ? codeSpanAt(answer, answer.at) : codeSpanAt(answer, answer.last);
    if (!text.startsWith(character + code + character, opens ? at : at - code.length - 1)) return false;
    source.at++;
    return true;
  }

  #passInvisible(): boolean {
    const { source } = this;
    const length = isCode(source.role) ? 0 : (matchAt(INVISIBLE, source.text, source.at)?.[0].length ?? 0);
    source.at += length;
    return length > 0;
  }

  /** The stars of `2*3*4` are the ones that were typed, but `2**3**4` has others. */
  #isTypedMarkup(): boolean {
    const { source, answer } = this;
    return (
      (source.role === LITERAL || mayBecome(source.role, MARKUP)) &&
      source.character === answer.character &&
      (source.character === '\\'
        ? source.runLength >= answer.runLength
        : source.runLength === answer.runLength)
    );
  }

  /** An item's number or box must be the one that was typed, or a plain one where none was. */
  #passMarker(): boolean {
    const { source, answer, numbering } = this;
    const marker = matchAt(ANSWER_MARKER, answer.text, answer.at)?.[0] ?? '';
    const isBox = marker.startsWith('[');
    const typedAt = isBox ? boxAt : numberAt;
    let at = source.nextShown();
    // The mark that ended the last item, and a bullet, may stand in front.
    if (this.#atEdge && this.#mayDropMark(at)) at = source.nextShown(at + 1);
    at = source.nextShown(at + bulletLength(source.text, at));
    const typed = isCode(source.roles[at]) ? undefined : typedAt(source.text, at);
    const words = answer.nextShown(answer.at + marker.length);
    const staysInText = typed && typedAt(answer.text, words)?.marker === typed.marker;
    if (typed && (typed.marker === marker || !staysInText)) {
      // One number inside a line, as in "see page 3. Then", is no list.
      const isInLine = !isBox && source.last > 0 && !source.text.slice(source.last, at).includes('\n');
      source.pass(at - source.at);
      if (isInLine && this.rendering.numbers.length < 2 && marker !== '1.') return false;
      if (typed.marker !== marker && (isBox || !numbering.showedTheSame())) return false;
      source.pass(typed.length);
      this.#hasTypedNumber ||= !isBox;
    } else {
      const isPlain = isBox ? marker === '[ ]' : !this.#atStep && numbering.given.has(parseInt(marker) - 1);
      // Cutting a step in two must not make up the number that follows the writer's.
      const cutsStep =
        !isBox && source.last > 0 && !source.lineBroken && this.#hasTypedNumber && marker !== '1.';
      // A made-up `20.` may show as the next step, but it would stand in the memo as written.
      const isMadeUp = this.rendering.overstated.has(answer.at);
      if (!isPlain || cutsStep || isMadeUp || words === answer.text.length) return false;
    }
    if (!isBox) numbering.given.add(parseInt(marker));
    this.#atStep ||= !isBox;
    answer.pass(marker.length);
    return true;
  }

  /** Markup and typed bullets go, unless the answer shows them. */
  #passSourceMarkup(): boolean {
    const { source, answer } = this;
    const { character } = source;
    const inTable = this.rendering.rows.length > 0;
    let length = this.#atItem && !isCode(source.role) ? bulletLength(source.text, source.at) : 0;
    const isPipe =
      narrow(character) === '|' &&
      !isCode(source.role) &&
      (this.#atEdge || !answer.last || source.text[source.reading.lineStart(source.at)] === character);
    if (
      source.role === MARKUP ||
      (isPipe && inTable) ||
      (inTable && source.text.startsWith('\\|', source.at))
    )
      length ||= 1;
    if (!length) return false;
    // Once its line is joined to the one above, a lost `- 5` or `> 5` was a sign.
    const isJoined = source.lineBroken && !answer.lineBroken && !this.#atEdge && answer.character !== '';
    const isSign = '-+*'.includes(character) || (character === '>' && !this.rendering.hasQuote);
    if (isJoined && isSign && /[^\S\n]/.test(source.text.charAt(source.at + 1)) && answer.last > 0)
      return false;

    if (!this.#atItem && !inTable && matchAt(SIGNED_AMOUNT, source.text, source.at)) return false;

    const isVerbatim = isCode(answer.role) || answer.role === RAW;
    if (character === answer.character && isVerbatim && (answer.inCode || answer.role !== CODE_SPAN))
      return false;
    if (
      character === answer.character &&
      answer.countAhead(character, answer.at) > source.countAhead(character, source.at + length)
    )
      return false;
    if (!this.#spacing.mayDropMarkup(this.#atItem) && !(inTable && character === '\\')) return false;
    if ('*_`\\'.includes(character)) source.at++;
    else source.pass(length);
    return true;
  }

  #match(): boolean {
    const { source, answer } = this;
    const { role } = source;
    const answerRole = answer.role;
    if (!role || !answerRole) return false;
    if (this.#matchEntity()) return true;
    if (source.character !== answer.character && !changesWidth(source, answer)) return false;
    const vanishes = role === LITERAL && !mayBecome(role, answerRole);
    if (!(vanishes || mayBecome(role, answerRole)) || !this.#spacing.isKept()) return false;
    if (vanishes) this.vanished.set(source.at, answer.at);
    if (source.lineBroken) this.lineStarts.push([source.at, answer.at]);
    while ((this.rendering.rows[this.rowSources.length]?.[0] ?? Infinity) <= answer.at)
      this.rowSources.push(source.at);

    const length = role === MARKUP || vanishes ? 1 : this.#unchangedLength();
    this.restart(source.at + length, answer.at + length, true);
    return true;
  }

  /** How far the match goes on in its line, with the same characters and roles. It ends on no white space. */
  #unchangedLength(): number {
    const { source, answer } = this;
    const [role, answerRole] = [source.role, answer.role];
    let length = 1;
    for (let ahead = 1; ; ahead++) {
      const character = source.text.charAt(source.at + ahead);
      const isSame =
        character === answer.text[answer.at + ahead] &&
        source.roles[source.at + ahead] === role &&
        answer.roles[answer.at + ahead] === answerRole;
      if (!isSame || character === '\n') return length;
      if (character.trim()) length = ahead + 1;
    }
  }

  /** `&lt;` on one side and `<` on the other. */
  #matchEntity(): boolean {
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
      !this.#spacing.isKept()
    )
      return false;
    this.restart(source.at + (before?.length ?? 1), answer.at + (after?.length ?? 1), true);
    return true;
  }

  /** One comma, stop, colon or semicolon may come or go where a heading, an item or a cell ends. */
  #passEdgeMark(): boolean {
    const { source, answer } = this;
    const endsTitle = endsBoldLine(source) || endsBoldLine(answer);
    const isTitleColon = (side: Cursor): boolean => endsTitle && narrow(side.character) === ':';
    const goes =
      (this.#atEdge || isTitleColon(source) || this.#endsChatName()) && this.#mayDropMark(source.at);
    if (!goes && (!mayAddMark(answer, isTitleColon(answer)) || endsExactText(source, source.last + 1)))
      return false;
    const side = goes ? source : answer;
    side.markSkipped = true;
    side.pass();
    return true;
  }

  #mayDropMark(at: number): boolean {
    return mayDropMark(this.source, at) && !endsStatement(this.source, this.answer, at);
  }

  /** The colon of `Ana: hi` goes where the name becomes bold in a quote. */
  #endsChatName(): boolean {
    const { source, answer } = this;
    const endsBold =
      answer.roles[answer.last + 1] === MARKUP && answer.text.startsWith('**', answer.last + 1);
    return endsBold && narrow(source.character) === ':' && this.rendering.hasQuote;
  }

  /** In `Ana: :)`, the colon that stays is the message's. */
  #dropsNameColon(): boolean {
    const { source, answer } = this;
    const colons = (side: Cursor): number => side.countAhead(source.character, side.at);
    return answer.spaced && this.#endsChatName() && colons(source) > colons(answer);
  }

  /** `1、Title` may become `## 1. Title`. */
  #passLineNumber(): boolean {
    const [typed, shown] = [lineNumber(this.source), lineNumber(this.answer)];
    if (!typed || typed.marker !== shown?.marker) return false;
    this.restart(typed.end, shown.end);
    return true;
  }
}
