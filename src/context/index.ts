export { compactContext } from './compact.js';
export { hasContext } from './sections.js';
export { countTokens } from './tokens.js';
