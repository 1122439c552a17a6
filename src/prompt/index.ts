export { promptAction, type PromptActionOptions } from './action.js';
export { detectIntent } from './detect.js';
export type { Intent } from './locales/language.js';
export { TransformRequestSchema, type TransformRequest } from './request.js';
export { estimateTokens, transformPrompt, type TransformResult } from './transform.js';
