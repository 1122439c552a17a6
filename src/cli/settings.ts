import { originOf } from '../server/http/origin.js';
import { hostnameOf, isLoopback } from './addresses.js';
import type { Arguments } from './arguments.js';
import { UsageError, variableOf, type Flag } from './flags.js';

export interface Settings {
  readonly provider: 'openai-compatible' | 'anthropic';
  readonly model: string;
  readonly baseURL: string;
  readonly apiKey?: string;
  readonly mode?: 'decide' | 'rewrite';
  readonly host: string;
  readonly port: number;
  readonly token?: string;
  readonly origins: readonly string[];
  readonly allowedHosts: readonly string[];
  readonly timeout: number;
  readonly concurrency?: number;
}

/** Gives undefined for a value that is not as `wanted`. */
interface Kind<T> {
  readonly wanted: string;
  readonly parse: (value: string) => T | undefined;
}

const TEXT: Kind<string> = { wanted: 'text', parse: (value) => value };
const SECRET: Kind<string> = {
  wanted: 'visible ASCII with no spaces',
  parse: (value) => /^[!-~]+$/.exec(value)?.[0],
};
const HOST: Kind<string> = { wanted: 'an address or a name, such as localhost', parse: hostnameOf };
const ADDRESS: Kind<string> = {
  wanted: 'an address or a name, with no port',
  parse: (value) => (/^(?:[^:]*|.*\]):\d+$/.test(value) ? undefined : hostnameOf(value)),
};
const ORIGIN: Kind<string> = { wanted: 'an origin, such as http://localhost:5173', parse: originOf };
const API: Kind<string> = {
  wanted: 'an http or https URL with no password in it, such as http://127.0.0.1:11434/v1',
  parse: (value) => (originOf(value) && !new URL(value).password ? value : undefined),
};

function oneOf<const T extends string>(...choices: T[]): Kind<T> {
  return { wanted: choices.join(' or '), parse: (value) => choices.find((choice) => choice === value) };
}

function wholeNumber(least: number, most: number): Kind<number> {
  return {
    wanted: `a whole number from ${least} to ${most}`,
    parse: (value) =>
      /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most ? Number(value) : undefined,
  };
}

const ANTHROPIC_API = 'https://api.anthropic.com/v1';

/** Throws a UsageError for the first bad value, or else for all that is missing. It never quotes a value. */
export function readSettings(flags: Arguments['flags'], env: NodeJS.ProcessEnv): Settings {
  function all<T>(flag: Flag, { wanted, parse }: Kind<T>, separator?: string): T[] {
    const variable = env[variableOf(flag)] ?? '';
    const values = flags.get(flag) ?? (separator ? variable.split(separator) : [variable]);
    return values
      .map((value) => value.trim())
      .filter(Boolean)
      .map((value) => {
        const parsed = parse(value);
        if (parsed !== undefined) return parsed;
        throw new UsageError(`${flags.has(flag) ? `--${flag}` : variableOf(flag)} must be ${wanted}.`);
      });
  }
  const one = <T>(flag: Flag, kind: Kind<T>): T | undefined => all(flag, kind).at(-1);

  const provider = one('provider', oneOf('openai-compatible', 'anthropic')) ?? 'openai-compatible';
  const settings: Settings = {
    provider,
    model: one('model', TEXT) ?? '',
    baseURL: one('base-url', API) ?? (provider === 'anthropic' ? ANTHROPIC_API : ''),
    apiKey: one('api-key', SECRET),
    mode: one('mode', oneOf('decide', 'rewrite')),
    host: one('host', ADDRESS) ?? '127.0.0.1',
    port: one('port', wholeNumber(0, 65_535)) ?? 8787,
    token: one('token', SECRET),
    origins: all('origin', ORIGIN, ','),
    allowedHosts: all('allow-host', HOST, ','),
    timeout: one('timeout', wholeNumber(1, 3_600_000)) ?? 30_000,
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
