import type { Locale } from '../request.js';
import { en, type Language } from './en.js';
import { id } from './id.js';
import { zh } from './zh.js';

export const LANGUAGES: Readonly<Record<Locale, Language>> = { en, id, zh };
