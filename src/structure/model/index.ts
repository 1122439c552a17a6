import { unpack, type Tagger } from './tagger.js';
import { describer, type Describe } from './traits.js';
import { WEIGHTS } from './weights.js';

export interface Taggers {
  /** Prose, code. */
  readonly code: Tagger;
  /** Keep the break, join. */
  readonly join: Tagger;
  /** Paragraph, heading, item. */
  readonly label: Tagger;
}

/** The taggers, with a memory that lasts for one text. */
export interface Model extends Taggers {
  readonly describe: Describe;
}

let trained: Taggers | undefined;

export function loadModel(): Model {
  trained ??= { code: unpack(WEIGHTS.code), join: unpack(WEIGHTS.join), label: unpack(WEIGHTS.label) };
  return { ...trained, describe: describer() };
}
