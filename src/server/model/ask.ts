import {
  APICallError,
  generateText,
  NoObjectGeneratedError,
  Output,
  type FinishReason,
  type LanguageModel,
} from 'ai';
import type { ZodType } from 'zod';
import type { FormatError } from '../../proposal/types.js';
import { failure, failureOf } from './failures.js';

export type Model = Exclude<LanguageModel, string>;

export interface Question {
  readonly system: string;
  readonly prompt: string;
  /** Asks for JSON of this shape. Not every provider enforces it, so the reply is still text to be checked. */
  readonly schema?: ZodType;
}

export type Outcome<T> =
  { readonly value: T; error?: undefined } | { value?: undefined; readonly error: FormatError };

/** Puts one question to the model. Rejects only on abort. */
export type Ask = (question: Question, signal: AbortSignal) => Promise<Outcome<string>>;

/** Several times what one part needs, since thinking counts too, and still within what providers allow. */
const MAX_OUTPUT_TOKENS = 8192;

/** Settings that help, but that some models refuse, each with how a refusal names it. */
const SETTINGS = [
  { name: 'schema', refusal: /response_format|json_schema|output_config|tool_choice/ },
  { name: 'temperature', refusal: /temperature/ },
  { name: 'maxOutputTokens', refusal: /max_(?:output_)?tokens/ },
] as const;
type Setting = (typeof SETTINGS)[number]['name'];

export function createAsk(model: Model): Ask {
  let refused: readonly Setting[] = [];

  async function ask(question: Question, signal: AbortSignal, without = refused): Promise<Outcome<string>> {
    try {
      const { text, finishReason } = await generate(model, question, signal, without);
      refused = [...new Set([...refused, ...without])];
      if (finishReason === 'length') return { error: failure('cut-off') };
      if (finishReason === 'content-filter') return { error: failure('model-refused') };
      return text.trim() ? { value: text } : { error: failure('empty-answer') };
    } catch (thrown) {
      signal.throwIfAborted();
      const setting = SETTINGS.find(
        ({ name, refusal }) => !without.includes(name) && refuses(thrown, refusal),
      );
      return setting ? ask(question, signal, [...without, setting.name]) : { error: failureOf(thrown) };
    }
  }
  return ask;
}

async function generate(
  model: Model,
  { system, prompt, schema }: Question,
  abortSignal: AbortSignal,
  without: readonly Setting[],
): Promise<{ text: string; finishReason?: FinishReason }> {
  try {
    return await generateText({
      model,
      system,
      prompt,
      abortSignal,
      // Someone is waiting, and has a Retry button.
      maxRetries: 0,
      ...(schema && !without.includes('schema') && { output: Output.object({ schema }) }),
      ...(!without.includes('temperature') && { temperature: 0 }),
      ...(!without.includes('maxOutputTokens') && { maxOutputTokens: MAX_OUTPUT_TOKENS }),
    });
  } catch (thrown) {
    // JSON in a fence, after some thinking or with one bad field still holds decisions.
    if (!NoObjectGeneratedError.isInstance(thrown)) throw thrown;
    return { text: thrown.text ?? '', finishReason: thrown.finishReason };
  }
}

function refuses(thrown: unknown, refusal: RegExp): boolean {
  if (!APICallError.isInstance(thrown)) return false;
  return (thrown.statusCode === 400 || thrown.statusCode === 422) && refusal.test(thrown.responseBody ?? '');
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
