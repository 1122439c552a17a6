// A host written against release 0.1.0. It names every export, option and field, and is compiled, not run.
// Do not edit it to make a change compile: the hosts that it stands for will not be edited.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { EditorState, Extension } from '@codemirror/state';
import { keymap, type Command } from '@codemirror/view';
import * as editor from 'codemirror-beautify';
import * as core from 'codemirror-beautify/core';
import type { BeautifyMemoElement } from 'codemirror-beautify/element';
import { id, zh } from 'codemirror-beautify/phrases';
import * as prompt from 'codemirror-beautify/prompt';
import * as server from 'codemirror-beautify/server';

const formatter: editor.Formatter & core.Formatter = (
  text,
  context: editor.FormatContext & core.FormatContext,
) => {
  context satisfies {
    signal: AbortSignal;
    headingLevel: number;
    breaks: boolean;
    punctuation: boolean;
    force: boolean;
  };
  const error: editor.FormatError & core.FormatError = { code: 'mine', message: 'Busy.', retryAfter: 2 };
  const answer: editor.Answer & core.Answer = { markdown: text, error };
  return context.force ? text : Promise.resolve(answer);
};

// A host may call a formatter itself, and make findings of its own.
void formatter('', {
  signal: AbortSignal.abort(),
  task: 'format',
  headingLevel: 1,
  breaks: true,
  punctuation: true,
  force: false,
});
export const finding: editor.Finding & core.Finding = {
  kind: 'added',
  subject: 'word',
  before: '',
  after: 'a',
  line: 1,
  expected: false,
};

export const formatters: core.Formatter[] = [
  editor.remoteFormatter({ url: '/format', headers: { a: 'b' }, credentials: 'include' }),
  core.remoteFormatter({ url: '/format', headers: () => Promise.resolve(new Headers()) }),
];

const actionOptions: prompt.PromptActionOptions = {
  mode: 'casual',
  model: 'claude-opus',
  profile: 'codex',
  locale: 'id',
  effort: 'max',
  target: 'agent',
  temperature: 1,
  maxTokens: 500,
};
const action: editor.BeautifyAction = prompt.promptAction(actionOptions);

const config: editor.BeautifyConfig = {
  formatter,
  timeout: 1000,
  headingLevel: 2,
  breaks: false,
  punctuation: false,
  style: 'full',
  button: false,
  defaultKeymap: false,
  images: true,
  render: (markdown: string) => (markdown ? markdown : Promise.resolve('')),
  actions: [action, prompt.promptAction()],
};

export const extensions: Extension = [
  editor.beautify(),
  editor.beautify(config),
  keymap.of(editor.beautifyKeymap),
];
export const commands: Command[] = [
  editor.runBeautify,
  editor.acceptBeautify,
  editor.discardBeautify,
  editor.revertBeautify,
];
export const phrases: Record<string, string>[] = [zh, id];

export function readState(state: EditorState): editor.Proposal | null {
  editor.beautifyStatus(state) satisfies 'idle' | 'pending' | 'reviewing' | 'applied' | 'failed';
  return editor.beautifyProposal(state);
}

export async function format(text: string): Promise<unknown[]> {
  const options: editor.FormatOptions & core.FormatOptions = {
    formatter,
    timeout: 1000,
    force: true,
    headingLevel: 2,
    breaks: false,
    punctuation: false,
    signal: AbortSignal.abort(),
  };
  for (const style of ['balanced', 'full', 'minimal', 'strict'] as const)
    await core.formatMemo(text, { ...options, style });
  const proposal: core.Proposal = await core.formatMemo(text);
  const { markdown, blocks, findings, error, context } = proposal;
  context satisfies { tokensBefore: number; tokensAfter: number; hashesMissing: boolean } | undefined;
  error satisfies { code: string; message: string; retryAfter?: number } | undefined;
  return [
    findings satisfies readonly core.Finding[],
    core.isWellFormatted(markdown) satisfies boolean,
    core.checkIntegrity(text, markdown) satisfies readonly core.Finding[],
    ['device', 'formatter', 'passthrough'] satisfies core.Proposal['source'][],
    ['empty', 'well-formatted'] satisfies core.Proposal['skipped'][],
    ['heading', 'list', 'table', 'code', 'quote', 'paragraph', 'other'] satisfies editor.Block['kind'][],
    ['added', 'dropped', 'changed', 'moved'] satisfies core.Finding['kind'][],
    ['number', 'date', 'link', 'command', 'word'] satisfies core.Finding['subject'][],
    blocks.map((block: core.Block) => [
      block satisfies {
        from: number;
        to: number;
        source: string;
        markdown: string;
        ticked: boolean;
        uncertain: boolean;
      },
      block.findings satisfies readonly core.Finding[],
      block.group satisfies number | undefined,
      block.corrected satisfies boolean | undefined,
    ]),
  ];
}

export function transform(text: string): unknown[] {
  const request: prompt.TransformRequest = { ...actionOptions, prompt: text };
  const result: prompt.TransformResult = prompt.transformPrompt(prompt.TransformRequestSchema.parse(request));
  return [
    result satisfies { transformedPrompt: string; tokensEstimate: number; intent: prompt.Intent },
    prompt.detectIntent(text) satisfies prompt.Intent,
    prompt.estimateTokens(text) + prompt.estimateTokens(text, 'openai-gpt4o', 'zh'),
    [
      'translation',
      'summarization',
      'analysis',
      'comparison',
      'debugging',
      'explanation',
      'generation',
      'general',
    ] satisfies prompt.Intent[],
    ['professional', 'creative', 'technical', 'academic', 'casual'] satisfies (typeof request.mode)[],
    [
      'claude-sonnet',
      'claude-opus',
      'openai-gpt4o',
      'mistral-large',
      'deepseek-v3',
    ] satisfies (typeof request.model)[],
    ['claude', 'codex', 'gemini', 'grok'] satisfies (typeof request.profile)[],
    ['en', 'id', 'zh'] satisfies (typeof request.locale)[],
    ['low', 'medium', 'high', 'xhigh', 'max'] satisfies (typeof request.effort)[],
    ['general', 'agent'] satisfies (typeof request.target)[],
  ];
}

const llmOptions: server.LlmOptions = {
  model: createOpenAICompatible({ name: 'local', baseURL: 'http://127.0.0.1/v1' })('tiny'),
  mode: 'decide',
};
const handlerOptions: server.HandlerOptions = {
  formatter: server.llmFormatter({ ...llmOptions, mode: 'rewrite' }),
  timeout: 1000,
  origins: ['https://notes.example.com'],
  token: 'secret',
  concurrency: 2,
};
export const handler: (request: Request) => Promise<Response> = server.createHandler(handlerOptions);

export function createField(): unknown[] {
  const field: BeautifyMemoElement = document.createElement('beautify-memo');
  field.config = config;
  field.name = field.placeholder = field.endpoint = field.defaultValue = field.value = 'text';
  field.disabled = field.readOnly = field.required = true;
  field.setCustomValidity(field.validationMessage);
  return [
    field.form,
    field.labels,
    field.validity,
    field.willValidate,
    field.checkValidity(),
    field.reportValidity(),
  ];
}
