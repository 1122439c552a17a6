import { generateText, NoObjectGeneratedError, type FinishReason } from 'ai';
import { formatError } from '../../proposal/errors.js';
import { failure, Failure, failureOf } from './failures.js';
import {
  callFor,
  isLasting,
  refusedSetting,
  type LlmOptions,
  type Question,
  type Setting,
} from './settings.js';

/** Puts one question about a memo to the model. It rejects only with a Failure. */
export type Ask = (question: Question) => Promise<string>;

interface Reply {
  readonly text?: string;
  readonly finishReason?: FinishReason;
  readonly reasoningText?: string;
}

/** Gives the `Ask` for one memo. A call that its signal cuts short is a `timeout`. */
export function createAsk(options: LlmOptions): (signal: AbortSignal) => Ask {
  let unsupported: readonly Setting[] = [];

  return (abortSignal) => {
    let refused = unsupported;

    return async function ask(question, without = refused): Promise<string> {
      let reply: Reply;
      try {
        abortSignal.throwIfAborted();
        reply = await generateText({ ...callFor(options, question, without), abortSignal });
      } catch (thrown) {
        if (abortSignal.aborted) throw new Failure(formatError('timeout'));
        const setting = refusedSetting(thrown, without);
        if (setting) return ask(question, [...without, setting]);
        if (!NoObjectGeneratedError.isInstance(thrown)) throw failureOf(thrown);
        // JSON in a fence, after some thinking or with one bad field still holds decisions.
        reply = thrown;
      }
      refused = [...new Set([...refused, ...without])];
      unsupported = [...new Set([...unsupported, ...without.filter(isLasting)])];

      const { text = '', finishReason, reasoningText } = reply;
      if (finishReason === 'content-filter') throw failure('model-refused');
      if (finishReason !== 'length') return text.trim() ? text : Promise.reject(failure('empty-answer'));
      // Some models think whatever they are told, and need the room for it.
      const wasThinking = Boolean(reasoningText) || /^\s*(?:<think|$)/.test(text);
      if (!wasThinking || options.thinking !== false || without.includes('brevity')) throw failure('cut-off');
      return ask(question, [...without, 'brevity']);
    };
  };
}
