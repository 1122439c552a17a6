import { ownWords } from './own-words.js';
import type { Locale } from './request.js';

const ENGLISH =
  /\b(?:the|an?|and|or|of|to|in|on|for|with|from|about|is|are|was|be|it|this|that|these|i|my|me|we|our|you|your|please|what|why|how|can|do|does|not|write|explain)\b/gi;
const INDONESIAN =
  /\b(?:yang|yg|dan|atau|di|ke|dari|untuk|dengan|dalam|pada|tentang|antara|ini|itu|adalah|akan|sudah|belum|tidak|nggak|gak|bisa|ada|saya|aku|kami|kita|anda|kamu|tolong|mohon|dong|apa|apakah|mengapa|kenapa|bagaimana|gimana|cara|buat|bikin|tulis|sebuah|berikut|tersebut|bahasa|besok|hari|perbaiki|analisis|analisa|ringkas|rangkum|selamat|terima|[a-z]{3,}(?:kan|nya|lah)|(?:meng|meny|peng|peny)[a-z]{3,}(?:an|i))\b/gi;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** The language that the writer asks in, whatever they quote. English stands in for any other. */
export function detectLocale(text: string): Locale {
  const own = ownWords(text);
  const words = /\p{L}/u.test(own) ? own : text;
  const english = count(words, ENGLISH);
  const indonesian = count(words, INDONESIAN);
  const han = count(words, /\p{Script=Han}/gu);
  const isJapanese = count(words, /[\p{Script=Hiragana}\p{Script=Katakana}]/gu) * 3 > han;
  // Chinese often carries English terms, but seldom English grammar.
  const isChinese = han > 2 * (english + indonesian) && han * 3 >= count(words, /[a-z]+/gi);
  if (isChinese && !isJapanese) return 'zh';
  return indonesian > english ? 'id' : 'en';
}
