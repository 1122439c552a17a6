import { onTestFinished } from 'vitest';
import { formatMemo } from '../../../src/core.js';
import { llmFormatter } from '../../../src/server/index.js';
import { modelAt, startProvider } from './provider.js';

// The SDK warns of a model id that it does not know.
globalThis.AI_SDK_LOG_WARNINGS = false;

export const MEMO = 'Trip plan\n\nThe fee is 120 euros.\n\n• tent\n• stove\n';
export const MEMO_AS_LIST = 'Trip plan\n\nThe fee is 120 euros.\n\n- tent\n- stove\n';
/** As the default model labels it. */
export const MEMO_AS_DECIDED = 'Trip plan\n\n> The fee is 120 euros.\n\n- tent\n- stove\n';

export async function providerForTest(answer) {
  const provider = await startProvider(answer);
  onTestFinished(provider.close);
  return provider;
}

/** A provider, and an `llmFormatter` on it. `format` gives the checked proposal, `answerTo` the bare answer. */
export async function setup({ answer, protocol, ...options } = {}) {
  const provider = await providerForTest(answer);
  const formatter = llmFormatter({ model: modelAt(provider.baseURL, protocol), ...options });
  const defaults = { task: 'format', headingLevel: 1, breaks: true, punctuation: true, force: false };
  return {
    provider,
    formatter,
    format: (text, options) => formatMemo(text, { formatter, ...options }),
    answerTo: (text, context) =>
      formatter(text, { ...defaults, signal: new AbortController().signal, ...context }),
  };
}

/** A title and that many sections, about ten to a part. */
export function longMemo(sections) {
  const section = (n) =>
    `Stage ${n}\n\n${`We walk on for the whole of day ${n} and then rest. `.repeat(7).trim()}\n\n• water ${n}\n• bread ${n}\n`;
  return ['Walking tour\n', ...Array.from({ length: sections }, (_, index) => section(index + 1))].join('\n');
}
