import { APICallError, Output, type generateText, type JSONValue, type LanguageModel } from 'ai';
import type { ZodType } from 'zod';

export interface LlmOptions {
  /** A language model from any AI SDK provider. */
  model: Exclude<LanguageModel, string>;
  /**
   * With `rewrite`, the default, the model writes the Markdown. With `decide` it only labels lines, which takes
   * fewer tokens and gives a worse result. To polish, it always writes.
   */
  mode?: 'decide' | 'rewrite';
  /** Your own house style, added to the prompt. What it makes the model change is checked like the rest. */
  instructions?: string;
  /** Defaults to the provider's own, since some models repeat themselves without end at 0. */
  temperature?: number;
  /** False asks the model to answer without thinking first, which is far quicker. Defaults to true. */
  thinking?: boolean;
  /** The most tokens in one answer, thinking included. Defaults to 8,192. */
  maxOutputTokens?: number;
  /** As for the AI SDK. An OpenAI-compatible provider sends those under its name as fields of the request. */
  providerOptions?: Record<string, Record<string, JSONValue | undefined>>;
}

export interface Question {
  readonly system: string;
  /** Shown as an earlier turn. With the instruction alone, a small model only copies the memo out. */
  readonly example: { readonly memo: string; readonly answer: string };
  readonly prompt: string;
  /** More tokens than any honest answer takes, thinking apart. A small model that loops would use all it has. */
  readonly longest: number;
  /** Asks for JSON of this shape. Not every provider enforces it, so the reply is still text to be checked. */
  readonly schema?: ZodType;
}

const HOUSE_STYLE = 'This house style comes before the conventions above, but does not change how you reply:';

/** Several times what one part needs, since thinking counts too, and still within what providers allow. */
const MAX_OUTPUT_TOKENS = 8192;

/** Each provider has its own way to turn thinking off. Most ignore the others, and the rest name them. */
const NO_THINKING = {
  reasoningEffort: 'none',
  chat_template_kwargs: { enable_thinking: false },
  thinking: { type: 'disabled' },
};

const NAMES_JSON =
  /response_format|json_(?:schema|object)|output_(?:config|format)|tool_choice|structured.output/i;

/** Settings that help, but that some providers refuse, each with how a refusal names it. The first goes first. */
const REFUSALS = [
  ['schema', NAMES_JSON],
  ['json', NAMES_JSON],
  ['temperature', /temperature/i],
  ['max_tokens', /max_completion_tokens|max_tokens\W+(?:is\W+)?(?:not |un)supported/i],
  ['limit', /max_(?:output_|completion_)?tokens/],
  ['reasoningEffort', /reasoning|think value/i],
  ['chat_template_kwargs', /chat_template_kwargs/],
  ['thinking', /thinking/i],
] as const;

/** Without `max_tokens` the limit goes by its newer name. `brevity` is the tight one for a model that does not think. */
export type Setting = (typeof REFUSALS)[number][0] | 'brevity';

/** Whether a refusal holds for later memos. These three may have been refused for that memo, or its answer. */
export function isLasting(setting: Setting): boolean {
  return !['schema', 'json', 'limit'].includes(setting);
}

/** The SDK's arguments for a question, leaving out the settings in `without`. */
export function callFor(
  { model, instructions, temperature, thinking = true, maxOutputTokens, providerOptions }: LlmOptions,
  { system, example, prompt, schema, longest }: Question,
  without: readonly Setting[],
): Parameters<typeof generateText>[0] {
  const has = (setting: Setting): boolean => !without.includes(setting);
  const usual = !thinking && has('brevity') ? Math.min(longest, MAX_OUTPUT_TOKENS) : MAX_OUTPUT_TOKENS;
  const limit = has('limit') ? (maxOutputTokens ?? usual) : undefined;
  const [provider = ''] = model.provider.split('.');
  const fields = {
    ...Object.fromEntries(Object.entries(NO_THINKING).filter(([name]) => !thinking && has(name as Setting))),
    ...(!has('max_tokens') && { max_completion_tokens: limit }),
    ...providerOptions?.[provider],
  };
  return {
    model,
    system: instructions ? `${system}\n\n${HOUSE_STYLE}\n${instructions}` : system,
    messages: [
      { role: 'user', content: delimit(example.memo) },
      { role: 'assistant', content: example.answer },
      { role: 'user', content: prompt },
    ],
    // Someone is waiting, and has a Retry button.
    maxRetries: 0,
    output: schema && has('json') ? (has('schema') ? Output.object({ schema }) : Output.json()) : undefined,
    temperature: has('temperature') ? temperature : undefined,
    maxOutputTokens: has('max_tokens') ? limit : undefined,
    providerOptions: { ...providerOptions, [provider]: fields },
  };
}

/** Wraps text as data, in a tag that nothing in it can close. */
export function delimit(text: string): string {
  const tag = /<\/?\s*memo/i.test(text) ? `memo-${crypto.randomUUID().slice(0, 8)}` : 'memo';
  return `<${tag}>\n${text}\n</${tag}>`;
}

/** The setting that a provider's error names, of those not yet left out. */
export function refusedSetting(thrown: unknown, without: readonly Setting[]): Setting | undefined {
  if (!APICallError.isInstance(thrown) || ![400, 422].includes(thrown.statusCode ?? 0)) return undefined;
  const { responseBody = '' } = thrown;
  return REFUSALS.find(([name, refusal]) => !without.includes(name) && refusal.test(responseBody))?.[0];
}
