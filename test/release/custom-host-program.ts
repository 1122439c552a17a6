// A host that uses the finer options: its own preview, a textarea, word changes and a model’s settings. It is
// compiled, not run, and as little to be edited as `program.ts`.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { beautify, type BeautifyConfig } from 'codemirror-beautify';
import { formatMemo, type WordChange } from 'codemirror-beautify/core';
import { limitedFetch, llmFormatter } from 'codemirror-beautify/server';
import { attachBeautify, type AttachedBeautify, type TextareaConfig } from 'codemirror-beautify/textarea';

const config: BeautifyConfig = {
  richPaste: false,
  reviewParent: () => document.querySelector('aside'),
  renderInto: (markdown, container) => {
    container.textContent = markdown;
    return () => container.replaceChildren();
  },
};
export const extensions = [beautify(config), beautify({ reviewParent: document.body, renderInto: () => {} })];

export function attach(textarea: HTMLTextAreaElement): void {
  const own: TextareaConfig = { ...config, phrases: { Beautify: 'Tidy' } };
  const { run, destroy }: AttachedBeautify = attachBeautify(textarea, own);
  run();
  destroy();
  attachBeautify(textarea);
}

export async function changes(text: string): Promise<unknown[]> {
  const { blocks, context } = await formatMemo(text, {
    formatter: (memo, { timeout }) => memo.slice(0, timeout satisfies number | undefined),
  });
  context?.partial satisfies boolean | undefined;
  return blocks
    .flatMap((block) => block.changes ?? [])
    .map((change: WordChange) => [
      change satisfies { ticked: boolean; at: number; typed: string; proposed: string },
      change.finding.line,
    ]);
}

export const formatter = llmFormatter({
  model: createOpenAICompatible({ name: 'local', baseURL: 'http://127.0.0.1/v1', fetch: limitedFetch })(
    'tiny',
  ),
  temperature: 0.5,
  thinking: false,
  maxOutputTokens: 500,
  providerOptions: { local: { top_p: 0.8 } },
});
