import type { Language } from './types.js';
import { ar } from './words/ar.js';
import { de } from './words/de.js';
import { en } from './words/en.js';
import { es } from './words/es.js';
import { fr } from './words/fr.js';
import { id } from './words/id.js';
import { ja } from './words/ja.js';
import { ko } from './words/ko.js';
import { pt } from './words/pt.js';
import { ru } from './words/ru.js';
import { zh } from './words/zh.js';
import { zhHant } from './words/zh-Hant.js';

/** The first of a script is its usual language, and the earlier of two wins a tie. */
export const LANGUAGES: readonly Language[] = [en, id, de, fr, es, pt, zh, zhHant, ja, ko, ru, ar];
