export { beautify } from './editor/index.js';
export type { BeautifyConfig } from './editor/config.js';
export { acceptBeautify, discardBeautify, revertBeautify, runBeautify } from './editor/commands.js';
export { beautifyKeymap } from './editor/keymap.js';
export { polishAction } from './editor/polish.js';
export { beautifyProposal, beautifyStatus } from './editor/state.js';
export { remoteFormatter } from './proposal/remote.js';
export type {
  Answer,
  BeautifyAction,
  Block,
  Finding,
  FormatContext,
  FormatError,
  FormatOptions,
  Formatter,
  Proposal,
} from './proposal/types.js';
