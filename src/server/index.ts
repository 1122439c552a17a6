export { createHandler, type HandlerOptions } from './http/handler.js';
export { llmFormatter, type LlmOptions } from './model/formatter.js';
export { limitedFetch } from './model/limited-fetch.js';
