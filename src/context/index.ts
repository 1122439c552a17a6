export { compactContext } from './compact.js';
export { hasContext } from './sections.js';
export { countTokens, weighTokens } from './tokens.js';
export type { Carried, ContextDraft, ContextOptions, ContextStyle, Edit } from './types.js';
