export { hasContext as mayHoldContext } from './sections.js';
