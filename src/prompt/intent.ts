import { detectLocale } from './detect-locale.js';
import { LANGUAGES } from './locales/index.js';
import { KEYWORD_INTENTS, type Intent } from './locales/types.js';
import { ownWords } from './own-words.js';

/** What the text asks for, by keywords in any of the three languages, outside code and quotations. */
export function detectIntent(text: string): Intent {
  const words = ownWords(text).toLowerCase();
  const { ownKeywords } = LANGUAGES[detectLocale(text)];
  const found = KEYWORD_INTENTS.find(
    (intent) =>
      ownKeywords?.[intent]?.test(words) ||
      Object.values(LANGUAGES).some(({ keywords }) => keywords[intent].test(words)),
  );
  return found ?? 'general';
}
