import { weighTokens } from '../context/tokens.js';
import { writeBrief } from './brief.js';
import { detectIntent, detectLocale } from './detect.js';
import { LANGUAGES } from './locales/index.js';
import type { Intent } from './locales/language.js';
import { arrange } from './profiles.js';
import {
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
  const transformedPrompt = arrange(writeBrief(checked, intent, LANGUAGES[locale]), checked);
  return {
    transformedPrompt,
    tokensEstimate: estimateTokens(transformedPrompt, checked.model, locale),
    intent,
  };
}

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
