import { CJK } from '../../text/words.js';
import { ADDRESS, CODE_BLOCK, CODE_SPAN, FIXED, isCode, MARKUP } from '../read/reading.js';
import { HAS_CJK, spaceMatters } from './characters.js';
import type { Cursor } from './cursor.js';
import { changesSense, isCommand } from './seams.js';

/** Judges what lies between the last match and the next, on both sides. */
export class Spacing {
  /** The indentation that typed code lost as a whole when it was fenced. */
  #margin = '';

  constructor(
    private readonly source: Cursor,
    private readonly answer: Cursor,
  ) {}

  isKept(): boolean {
    const { source, answer } = this;
    const answerInCode = answer.inCode;
    if (answer.role === CODE_BLOCK && !answerInCode && !this.#startCode()) return false;
    if (!source.last) return true;
    if (!answerInCode && this.#partsCommand()) return false;
    if (answerInCode || source.inCode) return this.#isKeptInCode();
    if (changesSense(source, answer)) return false;
    if (source.spaced === answer.spaced) return true;
    const { reading, text, roles, last, at, role } = source.spaced ? answer : source;
    if (roles[last] === role && (role === ADDRESS || role === FIXED)) return false;
    if (spaceMatters(text.slice(Math.max(0, last - 1), last + 1), text.slice(at, at + 2))) return false;
    // `5 -10` is two numbers, and `5-10` a range.
    const apart = source.spaced ? source : answer;
    if (/^\d[-+−–]\d/.test(text.charAt(last) + apart.text.slice(apart.at, apart.at + 2))) return false;
    // The stop of `git add .` is a folder.
    if (/^\.\.?\n/.test(text.slice(at, at + 3)) && isCommand(text.slice(reading.lineStart(last), at)))
      return false;
    // A name that was wrapped may be made whole.
    if (source.lineBroken) return true;
    const left = reading.without(MARKUP, Math.max(0, last - NAME_REACH), last + 1);
    return !splitsName(left, reading.without(MARKUP, at, at + NAME_REACH));
  }

  /** What looks like markup is code too, from the start of the first line of code to the end of the last. */
  mayDropMarkup(atItem: boolean): boolean {
    const { source, answer } = this;
    if (answer.inCode) return false;
    if (answer.roles[answer.last] === CODE_BLOCK && !source.lineBroken)
      return isCode(source.roles[source.last]);
    if (answer.role !== CODE_BLOCK || atItem) return true;
    const next = source.nextShown();
    return isCode(source.roles[next]) || source.text.slice(source.at, next).includes('\n');
  }

  /** Whether code ends or starts, in the answer, in the middle of a typed command. */
  #partsCommand(): boolean {
    const { source, answer } = this;
    const endsCode = isCode(answer.roles[answer.last]);
    if (source.lineBroken) return false;
    if (source.inCode) return endsCode || isCode(answer.role);
    const isArgument = /^ (?:--?[a-z]|\.\.?\n)/.test(source.text.slice(source.last + 1, source.last + 5));
    return endsCode && isArgument && !isCode(source.roles[source.last]);
  }

  #startCode(): boolean {
    const [typed = '', fenced = ''] = [this.source, this.answer].map(({ reading, text, at }) => {
      const front = text.slice(reading.lineStart(at), at);
      return front.trim() ? '' : front;
    });
    this.#margin = typed.slice(0, typed.length - fenced.length);
    return typed.endsWith(fenced) && !(this.#margin && isCode(this.source.role));
  }

  #isKeptInCode(): boolean {
    const { source, answer } = this;
    const [before = '', after = ''] = [source, answer].map(({ text, last, at }) =>
      text.slice(last + 1, at).replace(/\S/g, ''),
    );
    // Two typed lines in one span would be one command.
    if (source.role !== CODE_BLOCK && answer.role !== CODE_BLOCK)
      return asSpan(before) === asSpan(after) && (source.role === CODE_SPAN || !source.lineBroken);
    if (source.role === CODE_BLOCK) return before === after;
    // Blanks at the end of a typed line mean nothing.
    const [typed, fenced] = [before.split('\n'), after.split('\n')];
    return (
      typed.length === fenced.length &&
      typed.at(-1) === (typed.length > 1 ? this.#margin : '') + (fenced.at(-1) ?? '')
    );
  }
}

/** A code span shows a line break as a space. */
function asSpan(space: string): string {
  return space.includes('\n') ? ' ' : space;
}

/** How much text on each side tells a name from prose. */
const NAME_REACH = 40;

/** No word is without a vowel, so `txt` and `mp3` need no listing. */
const SUFFIX =
  '[b-df-hj-np-tv-xz][b-df-hj-np-tv-xz0-9]{0,4}|7z|aac|apk|app|avi|bak|bin|com?|conf|config|dat|deb|dev|docx?|' +
  'edu|env|epub|exe|gif|gov|heic|ico|id|img|ini|io|ipynb|iso|jar|java|jpeg|json|local|lock|log|lua|m4a|mov|' +
  'net|od[st]|ogg|org|pem|py|rar|swift|tar|tex|tiff?|toml|vue|wav|web[mp]|ya?ml|zip';
const PART = '[\\p{L}\\p{N}_.~$*-]';
const LATIN_PART = `(?:(?![${CJK}])${PART})`;

const PATH = `(?<!${LATIN_PART})(?:[A-Za-z]:)?${LATIN_PART}*(?:[/\\\\]${PART}*)+(?<!\\w\\.)`;
const FILE = `(?<!${PART})${PART}*\\.(?:${SUFFIX}|${SUFFIX.toUpperCase()})(?![\\w'’])`;
const DOTFILE = `(?<![^\\s(${CJK}])\\.(?:[a-z]|[A-Z]{2})[\\w.-]*\\w`;
const FLAG = '(?:(?<![\\w-])--|(?<!\\S)-)[A-Za-z][\\w-]*(?:=\\w+)?';
const TAG = '(?<![\\w#])(?:#[\\p{L}\\p{N}][\\p{L}\\p{N}_/-]*|@\\w+)';
const NAMES = [PATH, FILE, DOTFILE, FLAG, TAG].map((name) => new RegExp(name, 'gu'));

/** Whether the place between these two texts is inside a path, a file name, a flag or a tag. */
function splitsName(left: string, right: string): boolean {
  const seam = left.slice(-1) + right.charAt(0);
  if (!(HAS_CJK.test(seam) ? /[#/\\]/ : /[#@./\\=*~$_-]/).test(seam)) return false;
  // A new sentence, typed against the stop.
  if (/\w\.$/.test(left) && /^\p{Lu}\p{Ll}*(?![\p{L}\d/\\])/u.test(right)) return false;
  return NAMES.some((pattern) =>
    [...(left + right).matchAll(pattern)].some(
      // A slash between Chinese words means "or".
      ({ 0: name, index }) => index < left.length && index + name.length > left.length && /[\w#]/.test(name),
    ),
  );
}
