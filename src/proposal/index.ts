export { checkIntegrity } from './answer.js';
export { changesWords, takeChanges, tickChange } from './changes.js';
export { correctBlocks, levelAround, shownOutline } from './correct.js';
export { ERROR_MESSAGES, formatError, NotLoaded, RETRY_MESSAGE } from './errors.js';
export { formatMemo, loadRewrites } from './format.js';
export { joinBlocks } from './join.js';
export type * from './types.js';
export { unwrapAnswer } from './unwrap.js';
export { isWellFormatted } from './well-formatted.js';
