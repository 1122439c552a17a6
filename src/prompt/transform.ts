import { writeBrief } from './brief.js';
import { detectLocale } from './detect-locale.js';
import { detectIntent } from './intent.js';
import { LANGUAGES } from './locales/index.js';
import type { Intent } from './locales/types.js';
import { arrange } from './profiles/index.js';
import { checkRequest, type TransformRequest } from './request.js';
import { estimateTokens } from './tokens.js';

export interface TransformResult {
  transformedPrompt: string;
  /** Of `transformedPrompt`, for the request's model. */
  tokensEstimate: number;
  intent: Intent;
}

/** Turns a text into a structured prompt. It is pure, and throws a `TypeError` that names a bad field. */
export function transformPrompt(request: TransformRequest): TransformResult {
  const checked = checkRequest(request);
  const locale = checked.locale ?? detectLocale(checked.prompt);
  const intent = detectIntent(checked.prompt);
  const transformedPrompt = arrange(writeBrief(checked, intent, LANGUAGES[locale]), checked);
  return {
    transformedPrompt,
    tokensEstimate: estimateTokens(transformedPrompt, checked.model, locale),
    intent,
  };
}
