import { generateText, NoObjectGeneratedError, type FinishReason } from 'ai';
import { formatError } from '../../proposal/errors.js';
import type { FormatError } from '../../proposal/types.js';
import { failure, failureOf } from './failures.js';
import {
  isLasting,
  refusedSetting,
  settingsFor,
  type ModelOptions,
  type Question,
  type Setting,
} from './settings.js';

export type Outcome<T> =
  { readonly value: T; error?: undefined } | { value?: undefined; readonly error: FormatError };

/** Puts one question about a memo to the model. It never rejects. */
export type Ask = (question: Question) => Promise<Outcome<string>>;

const HOUSE_STYLE = 'This house style comes before the conventions above, but does not change how you reply:';

interface Reply {
  readonly text: string;
  readonly finishReason?: FinishReason;
  readonly reasoningText?: string;
}

/** Gives the `Ask` for one memo. A call that its signal cuts short is a `timeout`. */
export function createAsk(options: ModelOptions): (signal: AbortSignal) => Ask {
  let unsupported: readonly Setting[] = [];

  return (signal) => {
    let refused = unsupported;

    async function ask(question: Question, without = refused): Promise<Outcome<string>> {
      try {
        signal.throwIfAborted();
        const reply = await generate(options, question, signal, without);
        refused = [...new Set([...refused, ...without])];
        unsupported = [...new Set([...unsupported, ...without.filter(isLasting)])];
        // Some models think whatever they are told, and need the room for it.
        if (options.thinking === false && !without.includes('brevity') && ranOutThinking(reply))
          return await ask(question, [...without, 'brevity']);
        if (reply.finishReason === 'length') return { error: failure('cut-off') };
        if (reply.finishReason === 'content-filter') return { error: failure('model-refused') };
        return reply.text.trim() ? { value: reply.text } : { error: failure('empty-answer') };
      } catch (thrown) {
        if (signal.aborted) return { error: formatError('timeout') };
        const setting = refusedSetting(thrown, without);
        return setting ? ask(question, [...without, setting]) : { error: failureOf(thrown) };
      }
    }
    return ask;
  };
}

function ranOutThinking({ text, finishReason, reasoningText }: Reply): boolean {
  return finishReason === 'length' && (Boolean(reasoningText) || /^\s*(?:<think|$)/.test(text));
}

async function generate(
  options: ModelOptions,
  question: Question,
  abortSignal: AbortSignal,
  without: readonly Setting[],
): Promise<Reply> {
  try {
    return await generateText({
      model: options.model,
      system: options.instructions
        ? `${question.system}\n\n${HOUSE_STYLE}\n${options.instructions}`
        : question.system,
      messages: [
        { role: 'user', content: delimit(question.example.memo) },
        { role: 'assistant', content: question.example.answer },
        { role: 'user', content: question.prompt },
      ],
      abortSignal,
      // Someone is waiting, and has a Retry button.
      maxRetries: 0,
      ...settingsFor(options, question, without),
    });
  } catch (thrown) {
    // JSON in a fence, after some thinking or with one bad field still holds decisions.
    if (!NoObjectGeneratedError.isInstance(thrown)) throw thrown;
    return { text: thrown.text ?? '', finishReason: thrown.finishReason };
  }
}

/** Wraps text as data, in a tag that nothing in it can close. */
export function delimit(text: string): string {
  const tag = /<\/?\s*memo/i.test(text) ? `memo-${crypto.randomUUID().slice(0, 8)}` : 'memo';
  return `<${tag}>\n${text}\n</${tag}>`;
}

/** An answer without the tag round `prompt`, which some models copy. */
export function undelimit(prompt: string, answer: string): string {
  const open = prompt.slice(0, prompt.indexOf('\n'));
  const close = prompt.slice(prompt.lastIndexOf('\n') + 1);
  const trimmed = answer.trim();
  return trimmed.startsWith(open) && trimmed.endsWith(close)
    ? trimmed.slice(open.length, -close.length)
    : answer;
}
