import { DEFAULT_TIMEOUT, LONGEST_TIMER } from '../../proposal/limits.js';
import type { Formatter } from '../../proposal/types.js';
import { createAsk, type Ask } from './ask.js';
import { decide } from './decide.js';
import { rewrite } from './rewrite.js';
import type { ModelOptions } from './settings.js';

const MODES = { decide, rewrite };

/** The share of the time limit that the model gets. The rest is for checking and sending the finished parts. */
const MODEL_SHARE = 0.9;

/** The most time that is kept back for that, in milliseconds. */
const MOST_RESERVE = 3000;

export interface LlmOptions extends ModelOptions {
  /**
   * With `rewrite`, the default, the model writes the Markdown. With `decide` it only labels lines, which takes
   * fewer tokens and gives a worse result. To polish, it always writes.
   */
  mode?: 'decide' | 'rewrite';
}

/** A formatter that asks a language model. When that fails, it answers with the text unchanged and an `error`. */
export function llmFormatter(options: LlmOptions): Formatter {
  validate(options);
  const { mode = 'rewrite' } = options;
  const askFor = createAsk(options);
  return async (text, context) => {
    if (!text.trim()) return text;
    const { signal, timeout = DEFAULT_TIMEOUT } = context;
    const calls = new AbortController();
    const stop = (): void => {
      calls.abort();
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', stop);
    const timer = setTimeout(
      stop,
      Math.min(Math.max(timeout * MODEL_SHARE, timeout - MOST_RESERVE), LONGEST_TIMER),
    );
    const ask = askFor(calls.signal);
    const askInTime: Ask = async (question) => {
      const outcome = await ask(question);
      signal.throwIfAborted();
      return outcome;
    };
    try {
      return await MODES[context.task === 'polish' ? 'rewrite' : mode](askInTime, text, context);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  };
}

function validate(options: LlmOptions): void {
  const { model, mode = 'rewrite', instructions, temperature, thinking, maxOutputTokens } = options;
  // The SDK would take a string for a model on its hosted gateway, and send the memo there.
  if (!isModel(model))
    throw new TypeError('llmFormatter needs a model object from an AI SDK provider, not its name.');
  if (!Object.hasOwn(MODES, mode)) throw new TypeError(`The mode must be decide or rewrite, not "${mode}".`);
  if (instructions !== undefined && typeof instructions !== 'string')
    throw new TypeError('The option instructions must be a string.');
  if (temperature !== undefined && !(Number.isFinite(temperature) && temperature >= 0))
    throw new TypeError('The option temperature must be a number from 0 up.');
  if (thinking !== undefined && typeof thinking !== 'boolean')
    throw new TypeError('The option thinking must be true or false.');
  if (maxOutputTokens !== undefined && !(Number.isInteger(maxOutputTokens) && maxOutputTokens > 0))
    throw new TypeError('The option maxOutputTokens must be a whole number from 1 up.');
}

function isModel(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'doGenerate' in value;
}
