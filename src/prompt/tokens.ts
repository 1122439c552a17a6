import { weighTokens } from '../context/tokens.js';
import { detectLocale } from './detect-locale.js';
import { LOCALES, MODELS, mustBeOneOf, type Locale, type Model } from './request.js';

const CHARACTERS_PER_TOKEN: Record<Model, number> = {
  'claude-sonnet': 3.2,
  'claude-opus': 3.2,
  'openai-gpt4o': 3.5,
  'mistral-large': 3.4,
  'deepseek-v3': 3.4,
};

/** Roughly how many tokens the text is for a model. `locale` defaults to the text's own language. */
export function estimateTokens(
  text: string,
  model: Model = 'claude-sonnet',
  locale: Locale = detectLocale(text),
): number {
  if (!MODELS.includes(model)) throw new TypeError(`${mustBeOneOf('model', MODELS)}.`);
  if (!LOCALES.includes(locale)) throw new TypeError(`${mustBeOneOf('locale', LOCALES)}.`);
  return weighTokens(text, CHARACTERS_PER_TOKEN[model], locale === 'id' ? 1.15 : 1);
}
