import { parseJson } from '../../proposal/errors.js';
import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { originOf } from '../../server/options.js';
import { misuse, readArguments, UsageError, variableOf, type Values } from '../arguments.js';
import { MILLISECONDS, oneOf, SECRET, text, webAddress, wholeNumber, type Kind } from '../values.js';
import { hostnameOf, isLoopback } from './addresses.js';

export const FORMAT_PATH = '/api/v1/ai/format';
export const OLLAMA_API = 'http://127.0.0.1:11434/v1';
const ANTHROPIC_API = 'https://api.anthropic.com/v1';

const PROVIDER = oneOf('NAME', 'openai-compatible', 'anthropic');
const HOST = { name: 'NAME', wanted: 'an address or a name, such as localhost', parse: hostnameOf };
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
  model: ['The model’s name at its provider. Required.', text('NAME')],
  provider: ['anthropic, for its protocol.', PROVIDER, 'openai-compatible'],
  'base-url': ['The provider’s API. Required, except for Anthropic’s own.', webAddress(OLLAMA_API)],
  'api-key': ['The provider’s key, if it needs one.', SECRET],
  mode: ['With decide, the model only labels lines.', oneOf('MODE', 'decide', 'rewrite'), 'rewrite'],
  instructions: ['Your own house style, added to the prompt.', text('TEXT')],
  thinking: ['off is far quicker.', oneOf('on|off', 'on', 'off'), 'on'],
  temperature: ['From 0 to 2. By default the provider chooses.', TEMPERATURE],
  'max-tokens': ['For one answer, thinking included. Default 8192.', wholeNumber('COUNT', 1, 1_000_000)],
  fields: ['Fields for every request to the provider. null removes one.', FIELDS],
  host: ['Where to listen. Any but loopback needs a token.', ADDRESS, '127.0.0.1'],
  port: ['0 takes a free one.', wholeNumber('PORT', 0, 65_535), 8787],
  token: ['What clients must send as "Authorization: Bearer SECRET".', SECRET],
  origin: ['An origin whose pages may call the server.', ORIGIN, []],
  'allow-host': ['A name that clients reach the server by, besides localhost.', HOST, []],
  timeout: ['How long one memo may take.', MILLISECONDS, DEFAULT_TIMEOUT],
  concurrency: ['How many memos are formatted at once. Default 8.', wholeNumber('COUNT', 1, 10_000)],
} as const;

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
