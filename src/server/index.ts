export { createHandler, type HandlerOptions } from './http/handler.js';
export { llmFormatter } from './model/formatter.js';
export type { LlmOptions } from './model/settings.js';
export { limitedFetch } from './model/limited-fetch.js';
