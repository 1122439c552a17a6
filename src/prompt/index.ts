export { promptAction, type PromptActionOptions } from './action.js';
export { detectIntent } from './intent.js';
export type { Intent } from './locales/types.js';
export { TransformRequestSchema, type TransformRequest } from './request.js';
export { estimateTokens } from './tokens.js';
export { transformPrompt, type TransformResult } from './transform.js';
