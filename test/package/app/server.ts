import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createHandler, llmFormatter } from 'codemirror-beautify/server';

const model = createOpenAICompatible({ name: 'local', baseURL: 'http://127.0.0.1:11434/v1' })('qwen3');
export const handler: (request: Request) => Promise<Response> = createHandler({
  formatter: llmFormatter({ model }),
});

// @ts-expect-error Types that had resolved to `any` would let this through.
llmFormatter({ model, mode: 'guess' });
