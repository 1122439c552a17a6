import { matchAt } from '../text.js';

const SPACE = /[ \t\n]*/y;
/** Each mark that may change width, beside its other form. */
const WIDTHS = /[,，]{2}|[.。]{2}|[:：]{2}|[;；]{2}|[?？]{2}|[!！]{2}|[(（]{2}|[)）]{2}/;
const CHINESE = '[\\u4e00-\\u9fff，。：；？！、（）]';
/** Two characters that say the same with a space between them as without, and are no path or tag. */
const MAY_TOUCH = new RegExp(`^(?=.?${CHINESE})(?:(?![#/\\\\])[\\p{L}\\d\\p{P}]){2}`, 'u');

/** A source, used up from the front. */
export class Typed {
  at = 0;

  /** Where it is `brittle`, as round an address, no mark may change width and no space may come or go. */
  constructor(
    readonly text: string,
    private readonly brittle: boolean,
  ) {}

  /** Passes a sticky pattern, if it comes next. */
  skip(pattern = SPACE): void {
    this.at += matchAt(pattern, this.text, this.at)?.[0].length ?? 0;
  }

  /** Passes these words if they come next, but for white space and the width of punctuation. */
  take(words: string): boolean {
    const { text } = this;
    for (let next = 0; next < words.length;) {
      const { at } = this;
      const [typed, written] = [text.charAt(at), words.charAt(next)];
      if (typed === written) {
        this.at++;
        next++;
        continue;
      }
      this.skip();
      if (written === ' ') next++;
      if (this.at > at) {
        if (written !== ' ' && words[next - 1] !== ' ' && !this.mayTouch(words, next)) return false;
      } else if (written === ' ') {
        if (!this.mayTouch(text, at)) return false;
      } else {
        // `1.5` is not `1。5`.
        if (this.brittle || !WIDTHS.test(typed + written) || /\d.\d/.test(text.slice(at - 1, at + 2)))
          return false;
        this.at++;
        next++;
      }
    }
    return true;
  }

  private mayTouch(text: string, at: number): boolean {
    return !this.brittle && MAY_TOUCH.test(text.slice(at - 1, at + 1));
  }
}
