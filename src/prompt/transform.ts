import { weighTokens } from '../context/tokens.js';
import { detectIntent, detectLocale } from './detect.js';
import { LANGUAGES } from './locales/index.js';
import type { Intent } from './locales/language.js';
import { arrange } from './profiles.js';
import {
  CHARACTERS_PER_TOKEN,
  checkRequest,
  LOCALES,
  MODELS,
  mustBeOneOf,
  type CheckedRequest,
  type Locale,
  type Model,
  type TransformRequest,
} from './request.js';

export interface TransformResult {
  transformedPrompt: string;
  /** Of `transformedPrompt`, for the request's model. */
  tokensEstimate: number;
  intent: Intent;
}

/** Turns a text into a structured prompt. It is pure, and throws a `TypeError` that names a bad field. */
export function transformPrompt(request: TransformRequest): TransformResult {
  return writePrompt(checkRequest(request));
}

export function writePrompt(checked: CheckedRequest, intent = detectIntent(checked.prompt)): TransformResult {
  const locale = checked.locale ?? detectLocale(checked.prompt);
  const transformedPrompt = arrange(checked, intent, LANGUAGES[locale]);
  const tokensEstimate = estimateTokens(transformedPrompt, checked.model, locale);
  return { transformedPrompt, tokensEstimate, intent };
}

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
