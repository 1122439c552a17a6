import { parseJson } from '../../proposal/errors.js';
import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { originOf } from '../../server/http/origin.js';
import {
  many,
  misuse,
  one,
  oneOr,
  readArguments,
  UsageError,
  variableOf,
  type Values,
} from '../arguments.js';
import { MILLISECONDS, oneOf, SECRET, text, webAddress, wholeNumber, type Kind } from '../values.js';
import { hostnameOf, isLoopback } from './addresses.js';

export const FORMAT_PATH = '/api/v1/ai/format';
export const OLLAMA_API = 'http://127.0.0.1:11434/v1';
const ANTHROPIC_API = 'https://api.anthropic.com/v1';

const PROVIDER = oneOf('NAME', 'openai-compatible', 'anthropic');
const HOST: Kind<string> = {
  name: 'NAME',
  wanted: 'an address or a name, such as localhost',
  parse: hostnameOf,
};
const ADDRESS: Kind<string> = {
  name: 'ADDRESS',
  wanted: 'an address or a name, with no port',
  parse: (value) => (/^(?:[^:]*|.*\]):\d+$/.test(value) ? undefined : hostnameOf(value)),
};
const ORIGIN = { name: 'ORIGIN', wanted: 'an origin, such as http://localhost:5173', parse: originOf };
const TEMPERATURE: Kind<number> = {
  name: 'NUMBER',
  wanted: 'a number from 0 to 2, such as 0.7',
  parse: (value) => (Number(value) >= 0 && Number(value) <= 2 ? Number(value) : undefined),
};
const FIELDS: Kind<object> = {
  name: 'JSON',
  wanted: 'a JSON object, such as \'{"top_p":0.8}\'',
  parse: (value) => (value.startsWith('{') ? (parseJson(value) as object | undefined) : undefined),
};

export const FLAGS = {
  model: one(text('NAME'), 'The model’s name at its provider. Required.'),
  provider: oneOr('openai-compatible', PROVIDER, 'anthropic, for its protocol.'),
  'base-url': one(webAddress(OLLAMA_API), 'The provider’s API. Required, except for Anthropic’s own.'),
  'api-key': one(SECRET, 'The provider’s key, if it needs one.'),
  mode: oneOr('rewrite', oneOf('MODE', 'decide', 'rewrite'), 'With decide, the model only labels lines.'),
  instructions: one(text('TEXT'), 'Your own house style, added to the prompt.'),
  thinking: oneOr('on', oneOf('on|off', 'on', 'off'), 'off is far quicker.'),
  temperature: one(TEMPERATURE, 'From 0 to 2. By default the provider chooses.'),
  'max-tokens': one(wholeNumber('COUNT', 1, 1_000_000), 'For one answer, thinking included. Default 8192.'),
  fields: one(FIELDS, 'Fields for every request to the provider. null removes one.'),
  host: oneOr('127.0.0.1', ADDRESS, 'Where to listen. Any but loopback needs a token.'),
  port: oneOr(8787, wholeNumber('PORT', 0, 65_535), '0 takes a free one.'),
  token: one(SECRET, 'What clients must send as "Authorization: Bearer SECRET".'),
  origin: many(ORIGIN, 'An origin whose pages may call the server.'),
  'allow-host': many(HOST, 'A name that clients reach the server by, besides localhost.'),
  timeout: oneOr(DEFAULT_TIMEOUT, MILLISECONDS, 'How long one memo may take.'),
  concurrency: one(wholeNumber('COUNT', 1, 10_000), 'How many memos are formatted at once. Default 8.'),
};

export type Settings = Values<typeof FLAGS> & { readonly model: string; readonly baseURL: string };

/** Throws a UsageError for the first bad value, or else for all that is missing. It never quotes a value. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  const { values, positionals } = readArguments('serve', FLAGS, args, env);
  if (positionals.length > 0) throw misuse('serve', 'After serve, every value needs a flag before it.');
  const { model = '', provider, host, token } = values;
  const baseURL = values['base-url'] ?? (provider === 'anthropic' ? ANTHROPIC_API : '');
  const missing: string[] = [];
  const need = (cause: string, flag: keyof typeof FLAGS, example: string): void => {
    missing.push(`${cause} Pass --${flag}, or run:\n  export ${variableOf(flag)}=${example}`);
  };
  if (!model) need('No model is named.', 'model', provider === 'anthropic' ? 'claude-haiku-4-5' : 'qwen3');
  if (!baseURL) need('The provider’s address is not set. This one is Ollama’s.', 'base-url', OLLAMA_API);
  if (baseURL === ANTHROPIC_API && !values['api-key'])
    need('Anthropic needs an API key.', 'api-key', 'YOUR_KEY');
  if (!isLoopback(host) && !token)
    need('Listening beyond loopback needs a token.', 'token', '$(node -p "crypto.randomUUID()")');
  if (missing.length > 0) throw new UsageError(missing.join('\n'));
  return { ...values, model, baseURL };
}
