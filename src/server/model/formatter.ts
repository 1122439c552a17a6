import type { Formatter } from '../../proposal/types.js';
import { createAsk, type Model } from './ask.js';
import { decide } from './decide.js';
import { rewrite } from './rewrite.js';

const MODES = { decide, rewrite };

export interface LlmOptions {
  /** A language model from any AI SDK provider. */
  model: Model;
  /**
   * With `decide`, the default, the model only joins and labels lines, and our renderer writes the Markdown.
   * With `rewrite`, the model writes it.
   */
  mode?: 'decide' | 'rewrite';
}

/** A formatter that asks a language model. When that fails, it answers with the text unchanged and an `error`. */
export function llmFormatter({ model, mode = 'decide' }: LlmOptions): Formatter {
  // The SDK would take a string for a model on its hosted gateway, and send the memo there.
  if (!isModel(model))
    throw new TypeError('llmFormatter needs a model object from an AI SDK provider, not its name.');
  if (!Object.hasOwn(MODES, mode)) throw new TypeError(`The mode must be decide or rewrite, not "${mode}".`);
  const ask = createAsk(model);
  return (text, context) => (text.trim() ? MODES[mode](ask, text, context) : text);
}

function isModel(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'doGenerate' in value;
}
