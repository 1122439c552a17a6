import { isCode, MARKER, MARKUP, type Reading } from '../read/reading.js';

const SPACE = /[^\S\ufeff]/;

/** How far a cursor looks, which bounds the cost. */
const LOOK_AHEAD = 100;

/** A place in a reading, and what lies between it and the last character that was matched. */
export class Cursor {
  at = 0;
  /** Of the last match, or 0 where there is none to go by. */
  last = 0;
  /** Where it last set out from. */
  start = 0;
  /** White space, or a mark that parts words, has been passed. */
  spaced = false;
  lineBroken = false;
  /** The one mark that may come or go at an edge has done so. */
  markSkipped = false;
  readonly text: string;
  readonly roles: string;

  constructor(readonly reading: Reading) {
    this.text = reading.text;
    this.roles = reading.roles;
  }

  get character(): string {
    return this.text.charAt(this.at);
  }

  get role(): string {
    return this.roles.charAt(this.at);
  }

  get atSpace(): boolean {
    return SPACE.test(this.character);
  }

  /** How many of this character stand in a row here. */
  get runLength(): number {
    const { text, at, character } = this;
    let [from, to] = [at, at];
    while (from > at - LOOK_AHEAD && text[from - 1] === character) from--;
    while (to < at + LOOK_AHEAD && text[to] === character) to++;
    return to - from;
  }

  /** Both the last match and this character are in one stretch of code. */
  get inCode(): boolean {
    const role = this.role;
    if (!isCode(role)) return false;
    for (let at = this.last; at < this.at; at++) if (this.roles[at] !== role) return false;
    return true;
  }

  /** Passes characters that stand between words. */
  pass(length = 1): void {
    this.lineBroken ||= this.character === '\n';
    this.spaced = true;
    this.at += length;
  }

  /** Moves on, after a match that ends there or with none. */
  restart(at: number, matched: boolean): void {
    this.at = this.start = at;
    this.last = matched ? at - 1 : 0;
    this.spaced = this.lineBroken = this.markSkipped = false;
  }

  /** The next place that is neither white space nor markup. */
  nextShown(from = this.at): number {
    let at = from;
    while (this.roles[at] === MARKUP || SPACE.test(this.text.charAt(at))) at++;
    return at;
  }

  /** How many of this character come next, markup and markers aside. */
  countAhead(character: string, from: number): number {
    let count = 0;
    for (let at = from; at < from + LOOK_AHEAD && at < this.text.length; at++) {
      if (this.roles[at] === MARKUP || this.roles[at] === MARKER) continue;
      if (this.text[at] === character) count++;
      else if (!SPACE.test(this.text.charAt(at))) break;
    }
    return count;
  }
}
