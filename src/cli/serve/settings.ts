import { parseJson } from '../../proposal/errors.js';
import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { originOf } from '../../server/http/origin.js';
import type { LlmOptions } from '../../server/model/formatter.js';
import { UsageError, type Arguments } from '../arguments.js';
import {
  MILLISECONDS,
  oneOf,
  SECRET,
  valuesOf,
  variableOf,
  webAddress,
  wholeNumber,
  type Kind,
} from '../values.js';
import { hostnameOf, isLoopback } from './addresses.js';
import type { Flag } from './flags.js';

export interface Settings extends Omit<LlmOptions, 'model'> {
  readonly provider: 'openai-compatible' | 'anthropic';
  readonly model: string;
  readonly baseURL: string;
  readonly apiKey?: string;
  /** Put in every request to the provider. */
  readonly fields?: object;
  readonly host: string;
  readonly port: number;
  readonly token?: string;
  readonly origins: readonly string[];
  readonly allowedHosts: readonly string[];
  readonly timeout: number;
  readonly concurrency?: number;
}

const TEXT: Kind<string> = { wanted: 'text', parse: (value) => value };
const HOST: Kind<string> = { wanted: 'an address or a name, such as localhost', parse: hostnameOf };
const ADDRESS: Kind<string> = {
  wanted: 'an address or a name, with no port',
  parse: (value) => (/^(?:[^:]*|.*\]):\d+$/.test(value) ? undefined : hostnameOf(value)),
};
const ORIGIN: Kind<string> = { wanted: 'an origin, such as http://localhost:5173', parse: originOf };
const TEMPERATURE: Kind<number> = {
  wanted: 'a number from 0 to 2, such as 0.7',
  parse: (value) => (Number(value) >= 0 && Number(value) <= 2 ? Number(value) : undefined),
};
const FIELDS: Kind<object> = {
  wanted: 'a JSON object, such as \'{"top_p":0.8}\'',
  parse: (value) => (value.startsWith('{') ? (parseJson(value) as object | undefined) : undefined),
};

const ANTHROPIC_API = 'https://api.anthropic.com/v1';

/** Throws a UsageError for the first bad value, or else for all that is missing. It never quotes a value. */
export function readSettings(flags: Arguments<Flag>['flags'], env: NodeJS.ProcessEnv): Settings {
  const all = <T>(flag: Flag, kind: Kind<T>, separator?: string): T[] =>
    valuesOf(flags, env, flag, kind, separator);
  const one = <T>(flag: Flag, kind: Kind<T>): T | undefined => all(flag, kind).at(-1);

  const provider = one('provider', oneOf('openai-compatible', 'anthropic')) ?? 'openai-compatible';
  const settings: Settings = {
    provider,
    model: one('model', TEXT) ?? '',
    baseURL:
      one('base-url', webAddress('http://127.0.0.1:11434/v1')) ??
      (provider === 'anthropic' ? ANTHROPIC_API : ''),
    apiKey: one('api-key', SECRET),
    mode: one('mode', oneOf('decide', 'rewrite')),
    instructions: one('instructions', TEXT),
    thinking: one('thinking', oneOf('on', 'off')) !== 'off',
    temperature: one('temperature', TEMPERATURE),
    maxOutputTokens: one('max-tokens', wholeNumber(1, 1_000_000)),
    fields: one('fields', FIELDS),
    host: one('host', ADDRESS) ?? '127.0.0.1',
    port: one('port', wholeNumber(0, 65_535)) ?? 8787,
    token: one('token', SECRET),
    origins: all('origin', ORIGIN, ','),
    allowedHosts: all('allow-host', HOST, ','),
    timeout: one('timeout', MILLISECONDS) ?? DEFAULT_TIMEOUT,
    concurrency: one('concurrency', wholeNumber(1, 10_000)),
  };
  const missing = whatIsMissing(settings);
  if (missing.length > 0) throw new UsageError(missing.join('\n'));
  return settings;
}

function whatIsMissing({ provider, model, baseURL, apiKey, host, token }: Settings): string[] {
  const missing: string[] = [];
  const need = (cause: string, flag: Flag, example: string): void => {
    missing.push(`${cause} Pass --${flag}, or run:\n  export ${variableOf(flag)}=${example}`);
  };
  if (!model) need('No model is named.', 'model', provider === 'anthropic' ? 'claude-haiku-4-5' : 'qwen3');
  if (!baseURL)
    need('The provider’s address is not set. This one is Ollama’s.', 'base-url', 'http://127.0.0.1:11434/v1');
  if (baseURL === ANTHROPIC_API && !apiKey) need('Anthropic needs an API key.', 'api-key', 'YOUR_KEY');
  if (!isLoopback(host) && !token) {
    need(
      'Listening beyond loopback needs a token, or anyone could use your model.',
      'token',
      '$(node -p "crypto.randomUUID()")',
    );
  }
  return missing;
}
