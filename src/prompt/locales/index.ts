import type { Locale } from '../request.js';
import { en } from './en.js';
import { id } from './id.js';
import type { Language } from './language.js';
import { zh } from './zh.js';

export const LANGUAGES: Readonly<Record<Locale, Language>> = { en, id, zh };
