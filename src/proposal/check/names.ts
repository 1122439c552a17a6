import { CJK } from '../letters.js';
import { HAS_CJK } from './characters.js';

/** How much text on each side tells a name from prose. */
export const NAME_REACH = 40;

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
export function splitsName(left: string, right: string): boolean {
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
