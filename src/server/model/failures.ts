import { APICallError } from 'ai';
import { formatError, isFetchTimeout, secondsToWait } from '../../proposal/errors.js';
import type { FormatError } from '../../proposal/types.js';

/** Fixed, because a provider's own error can quote the key or the memo. */
const MESSAGES = {
  'model-unreachable': 'The model could not be reached.',
  'model-unauthorized': 'The model’s provider refused the API key.',
  'model-forbidden': 'The model’s provider does not serve this region or account.',
  'model-redirected': 'The provider redirects this address. Use the one that it leads to.',
  'model-not-found': 'The provider does not know this model or address.',
  'model-busy': 'The model is busy or over its quota.',
  'model-unavailable': 'The model is still loading, or out of service.',
  'model-failed': 'The model failed.',
  'model-refused': 'The model refused to answer.',
  'model-context': 'The text is too long for the model’s context.',
  'bad-answer': 'The model’s answer could not be read.',
  'cut-off': 'The model’s answer was cut off.',
  'empty-answer': 'The model’s answer was empty.',
} as const;
type Code = keyof typeof MESSAGES;

const BY_STATUS: Partial<Record<number, Code>> = {
  401: 'model-unauthorized',
  402: 'model-busy',
  404: 'model-not-found',
  413: 'model-context',
  429: 'model-busy',
  503: 'model-unavailable',
  529: 'model-unavailable',
};

/** Many providers give one status to every refusal, and tell them apart in words. */
const BY_WORDING: readonly (readonly [RegExp, Code])[] = [
  [/context[ _](?:size|length|window)|prompt is too long/i, 'model-context'],
  [/content[ _-]?(?:filter|policy|management|exists risk)|moderation|data_inspection|敏感/i, 'model-refused'],
  [/\bcredits?\b|balance|quota|billing|arrear|usage limit|rate.?limit|余额|欠费/i, 'model-busy'],
  [/api.?key.{0,20}(?:not valid|invalid)|(?:invalid|incorrect).api.?key/i, 'model-unauthorized'],
  [
    /model.{0,100}?(?:not.(?:exist|found)|decommissioned)|(?:invalid|unknown|no such|not a valid).model|模型不存在/i,
    'model-not-found',
  ],
];

/** The next call would fail in the same way, whatever it asked. */
const HOPELESS =
  /^(?:timeout|model-(?:unreachable|unauthorized|forbidden|redirected|not-found|busy|unavailable))$/;

/** Why a part has no answer, in words that anyone may be shown. */
export class Failure extends Error {
  readonly isHopeless: boolean;

  constructor(readonly error: FormatError) {
    super(error.message);
    this.isHopeless = HOPELESS.test(error.code);
  }
}

export function failure(code: Code, retryAfter?: number): Failure {
  return new Failure({ code, message: MESSAGES[code], ...(retryAfter && { retryAfter }) });
}

/** Reads what the AI SDK threw. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  if (!APICallError.isInstance(thrown)) return failure('model-failed');
  if (isFetchTimeout(thrown)) return new Failure(formatError('timeout'));
  const { statusCode, responseBody = '' } = thrown;
  if (statusCode === undefined) return failure('model-unreachable');
  if (statusCode >= 300 && statusCode < 400) return failure('model-redirected');
  // A reply that succeeded but cannot be read holds the model's words, not the provider's.
  const worded = statusCode < 400 ? undefined : BY_WORDING.find(([wording]) => wording.test(responseBody));
  const code =
    BY_STATUS[statusCode] ?? worded?.[1] ?? (statusCode === 403 ? 'model-forbidden' : 'model-failed');
  return failure(code, secondsToWait(thrown.responseHeaders?.['retry-after']));
}
