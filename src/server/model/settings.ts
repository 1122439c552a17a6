import { APICallError, Output, type generateText, type JSONValue, type LanguageModel } from 'ai';
import type { ZodType } from 'zod';

export type Model = Exclude<LanguageModel, string>;

export interface ModelOptions {
  /** A language model from any AI SDK provider. */
  model: Model;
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

/** Shown as an earlier turn. With the instruction alone, a small model only copies the memo out. */
export interface Example {
  readonly memo: string;
  readonly answer: string;
}

export interface Question {
  readonly system: string;
  readonly example: Example;
  readonly prompt: string;
  /** More tokens than any honest answer takes, thinking apart. A small model that loops would use all it has. */
  readonly longest: number;
  /** Asks for JSON of this shape. Not every provider enforces it, so the reply is still text to be checked. */
  readonly schema?: ZodType;
}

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

type Call = Pick<
  Parameters<typeof generateText>[0],
  'output' | 'temperature' | 'maxOutputTokens' | 'providerOptions'
>;

/** What a call carries besides the question, leaving out the settings in `without`. */
export function settingsFor(options: ModelOptions, question: Question, without: readonly Setting[]): Call {
  const { model, temperature, thinking = true, maxOutputTokens, providerOptions } = options;
  const has = (setting: Setting): boolean => !without.includes(setting);
  const { schema, longest } = question;
  const usual = !thinking && has('brevity') ? Math.min(longest, MAX_OUTPUT_TOKENS) : MAX_OUTPUT_TOKENS;
  const limit = has('limit') ? (maxOutputTokens ?? usual) : undefined;
  const [provider = ''] = model.provider.split('.');
  const fields = {
    ...Object.fromEntries(Object.entries(NO_THINKING).filter(([name]) => !thinking && has(name as Setting))),
    ...(!has('max_tokens') && { max_completion_tokens: limit }),
    ...providerOptions?.[provider],
  };
  return {
    output: schema && has('json') ? (has('schema') ? Output.object({ schema }) : Output.json()) : undefined,
    temperature: has('temperature') ? temperature : undefined,
    maxOutputTokens: has('max_tokens') ? limit : undefined,
    providerOptions: { ...providerOptions, [provider]: fields },
  };
}

/** The setting that a provider's error names, of those not yet left out. */
export function refusedSetting(thrown: unknown, without: readonly Setting[]): Setting | undefined {
  if (!APICallError.isInstance(thrown) || ![400, 422].includes(thrown.statusCode ?? 0)) return undefined;
  const { responseBody = '' } = thrown;
  return REFUSALS.find(([name, refusal]) => !without.includes(name) && refusal.test(responseBody))?.[0];
}
