import { PROGRAM } from '../arguments.js';
import { variableOf } from '../values.js';

/** The flags of `serve`. Each can also be set by its environment variable. */
export const FLAGS = {
  model: { value: 'NAME', help: 'The model’s name at its provider. Required.' },
  provider: { value: 'NAME', help: 'openai-compatible (the default) or anthropic.' },
  'base-url': { value: 'URL', help: 'The provider’s API. Required, except for Anthropic’s own.' },
  'api-key': { value: 'KEY', help: 'The provider’s key, if it needs one.' },
  mode: {
    value: 'MODE',
    help: 'rewrite (the default): the model writes the Markdown. decide: it labels lines.',
  },
  instructions: { value: 'TEXT', help: 'Your own house style, added to the prompt.' },
  thinking: {
    value: 'on|off',
    help: 'off asks the model not to think first, which is far quicker. Default on.',
  },
  temperature: { value: 'NUMBER', help: 'From 0 to 2. By default none is sent, and the provider chooses.' },
  'max-tokens': { value: 'COUNT', help: 'The most tokens in one answer, thinking included. Default 8192.' },
  fields: {
    value: 'JSON',
    help: 'Fields for every request to the provider, such as {"top_p":0.8}. null removes one.',
  },
  host: { value: 'ADDRESS', help: 'Where to listen. Default 127.0.0.1. Any but loopback needs a token.' },
  port: { value: 'PORT', help: 'Default 8787. 0 takes a free one.' },
  token: { value: 'TOKEN', help: 'What clients must send as "Authorization: Bearer TOKEN".' },
  origin: { value: 'ORIGIN', help: 'An origin whose pages may call the server. Repeatable.' },
  'allow-host': {
    value: 'NAME',
    help: 'A name that clients reach the server by, besides localhost. Repeatable.',
  },
  timeout: { value: 'MS', help: 'How long one memo may take, in milliseconds. Default 30000.' },
  concurrency: { value: 'COUNT', help: 'How many memos are formatted at once. Default 8.' },
} as const;
export type Flag = keyof typeof FLAGS;

const COMMAND = `${PROGRAM} serve`;
export const FORMAT_PATH = '/api/v1/ai/format';
/** Where DivineSense's web client posts. */
export const CONNECT_PATH = '/memos.api.v1.AIService/Format';
export const HEALTH_PATH = '/health';

export function help(): string {
  const flags = Object.entries(FLAGS).map(
    ([flag, { value, help }]) => `  ${`--${flag} ${value}`.padEnd(22)}${variableOf(flag)}\n      ${help}`,
  );
  return `Usage: ${COMMAND} [flags]

Formats memos with a language model, at POST ${FORMAT_PATH}. GET ${HEALTH_PATH} says that it is up.

${flags.join('\n')}
  -h, --help

A flag wins over its variable. In a variable, commas part the values of a repeatable flag.
Give keys and tokens as variables: other users of the machine can read flags.

Examples:
  ${COMMAND} --base-url http://127.0.0.1:11434/v1 --model qwen3 --thinking off
  BEAUTIFY_API_KEY=YOUR_KEY ${COMMAND} --provider anthropic --model claude-haiku-4-5`;
}
