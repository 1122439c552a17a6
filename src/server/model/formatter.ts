import { fieldsOf } from '../../proposal/errors.js';
import { DEFAULT_TIMEOUT, LONGEST_TIMER } from '../../proposal/limits.js';
import { FLAG, type Rule } from '../../proposal/options.js';
import type { Formatter } from '../../proposal/types.js';
import { TEXT, validate } from '../options.js';
import { createAsk } from './ask.js';
import { decide } from './decide.js';
import { Failure } from './failures.js';
import { rewrite } from './rewrite.js';
import type { LlmOptions } from './settings.js';

/** The share of the time limit that the model gets. The rest is for checking and sending the finished parts. */
const MODEL_SHARE = 0.9;

/** The most time that is kept back for that, in milliseconds. */
const MOST_RESERVE = 3000;

const OPTIONS: Record<string, Rule> = {
  // The SDK would take a string for a model on its hosted gateway, and send the memo there.
  model: ['a model object from an AI SDK provider, not its name', (value) => 'doGenerate' in fieldsOf(value)],
  mode: ['decide or rewrite', (value) => value === 'decide' || value === 'rewrite'],
  instructions: TEXT,
  temperature: ['a number from 0 up', (value) => Number.isFinite(value) && Number(value) >= 0],
  thinking: FLAG,
  maxOutputTokens: ['a whole number from 1 up', (value) => Number.isInteger(value) && Number(value) > 0],
};

/** A formatter that asks a language model. When that fails, it answers with the text unchanged and an `error`. */
export function llmFormatter(options: LlmOptions): Formatter {
  validate(options, OPTIONS);
  const askFor = createAsk(options);
  return async (text, context) => {
    if (!text.trim()) return text;
    const { signal, timeout = DEFAULT_TIMEOUT } = context;
    const expiry = new AbortController();
    const limit = Math.min(Math.max(timeout * MODEL_SHARE, timeout - MOST_RESERVE), LONGEST_TIMER);
    const timer = setTimeout(expiry.abort.bind(expiry), limit);
    const run = options.mode === 'decide' && context.task !== 'polish' ? decide : rewrite;
    try {
      return await run(askFor(AbortSignal.any([signal, expiry.signal])), text, context);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      return { markdown: text, error: thrown.error };
    } finally {
      clearTimeout(timer);
      signal.throwIfAborted();
    }
  };
}
