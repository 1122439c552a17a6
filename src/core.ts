export { checkIntegrity, formatMemo, isWellFormatted } from './proposal/index.js';
export { remoteFormatter } from './proposal/remote.js';
export type {
  Answer,
  Block,
  Finding,
  FormatContext,
  FormatError,
  FormatOptions,
  Formatter,
  Proposal,
  WordChange,
} from './proposal/types.js';
