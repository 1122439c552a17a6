// The general checker, and every job that needs it. `loadChecker` fetches this as one chunk.
export { actionProposal } from './action.js';
export { answerProposal } from './answer.js';
export { checkParts } from './blocks.js';
export { correctBlock } from './correct.js';
