import * as z from 'zod/mini';

export const MODES = ['professional', 'creative', 'technical', 'academic', 'casual'] as const;
export const CHARACTERS_PER_TOKEN = {
  'claude-sonnet': 3.2,
  'claude-opus': 3.2,
  'openai-gpt4o': 3.5,
  'mistral-large': 3.4,
  'deepseek-v3': 3.4,
};
export const MODELS = Object.keys(CHARACTERS_PER_TOKEN) as Model[];
export const PROFILE_NAMES = ['claude', 'codex', 'gemini', 'grok'] as const;
export const LOCALES = ['en', 'id', 'zh'] as const;
const EFFORTS = ['high', 'low', 'medium', 'xhigh', 'max'] as const;
const TARGETS = ['general', 'agent'] as const;

export const MIN_PROMPT_LENGTH = 10;
export const MAX_PROMPT_LENGTH = 100_000;

export function mustBeOneOf(field: string, values: readonly string[]): string {
  return `${field} must be one of ${values.join(', ')}`;
}

const BAD_PROMPT = 'prompt must be text of 10 to 100,000 characters after trimming';
const BAD_TEMPERATURE = 'temperature must be a number from 0 to 2';
const BAD_MAX_TOKENS = 'maxTokens must be a whole number from 100 to 4000';

/** Checks a request and fills in its defaults. Each issue's `path` and `message` name the bad field. */
export const TransformRequestSchema = z.strictObject(
  {
    prompt: z
      .string(BAD_PROMPT)
      .check(
        z.trim(),
        z.minLength(MIN_PROMPT_LENGTH, BAD_PROMPT),
        z.maxLength(MAX_PROMPT_LENGTH, BAD_PROMPT),
      ),
    /** The persona and its style. Defaults to `professional`. */
    mode: z._default(z.enum(MODES, mustBeOneOf('mode', MODES)), 'professional'),
    /** Names a prompt's shape, and is no provider's id. Defaults to `claude-sonnet`. */
    model: z._default(z.enum(MODELS, mustBeOneOf('model', MODELS)), 'claude-sonnet'),
    /** The sections. With none, `model` picks them. */
    profile: z.optional(z.enum(PROFILE_NAMES, mustBeOneOf('profile', PROFILE_NAMES))),
    /** The language of all fixed text. Defaults to the prompt's own. */
    locale: z.optional(z.enum(LOCALES, mustBeOneOf('locale', LOCALES))),
    /** How thorough to be. Defaults to `high`. */
    effort: z._default(z.enum(EFFORTS, mustBeOneOf('effort', EFFORTS)), 'high'),
    /** `agent` adds staying in scope and batching inspections. Defaults to `general`. */
    target: z._default(z.enum(TARGETS, mustBeOneOf('target', TARGETS)), 'general'),
    /** Under 0.4 asks for precision, over 1.2 for creativity. Defaults to 0.7. */
    temperature: z._default(
      z.number(BAD_TEMPERATURE).check(z.gte(0, BAD_TEMPERATURE), z.lte(2, BAD_TEMPERATURE)),
      0.7,
    ),
    /** Stated as the answer's budget. Defaults to 1024. */
    maxTokens: z._default(
      z.int(BAD_MAX_TOKENS).check(z.gte(100, BAD_MAX_TOKENS), z.lte(4000, BAD_MAX_TOKENS)),
      1024,
    ),
  },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `no field is named ${issue.keys.join(' or ')}`
        : 'the request must be an object',
  },
);

export type TransformRequest = z.input<typeof TransformRequestSchema>;
export type CheckedRequest = z.output<typeof TransformRequestSchema>;
export type Model = keyof typeof CHARACTERS_PER_TOKEN;
export type Locale = (typeof LOCALES)[number];

/** Throws a `TypeError` that names each bad field, with the schema's error as its cause. */
export function checkRequest(request: unknown): CheckedRequest {
  const result = TransformRequestSchema.safeParse(request);
  if (result.success) return result.data;
  const problems = new Set(result.error.issues.map((issue) => issue.message));
  throw new TypeError(`Invalid prompt request: ${[...problems].join('; ')}.`, { cause: result.error });
}
