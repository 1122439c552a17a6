import { originOf } from '../server/http/origin.js';
import { UsageError } from './arguments.js';

/** Gives undefined for a value that is not as `wanted`. */
export interface Kind<T> {
  readonly wanted: string;
  readonly parse: (value: string) => T | undefined;
}

export const SECRET: Kind<string> = {
  wanted: 'visible ASCII with no spaces',
  parse: (value) => /^[!-~]+$/.exec(value)?.[0],
};

export const MILLISECONDS = wholeNumber(1, 3_600_000);

export function webAddress(example: string): Kind<string> {
  return {
    wanted: `an http or https URL with no user name or password in it, such as ${example}`,
    parse: (value) =>
      originOf(value) && !new URL(value).username && !new URL(value).password ? value : undefined,
  };
}

export function oneOf<const T extends string>(...choices: T[]): Kind<T> {
  return { wanted: choices.join(' or '), parse: (value) => choices.find((choice) => choice === value) };
}

export function wholeNumber(least: number, most: number): Kind<number> {
  return {
    wanted: `a whole number from ${least} to ${most}`,
    parse: (value) =>
      /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most ? Number(value) : undefined,
  };
}

export function variableOf(flag: string): string {
  return `BEAUTIFY_${flag.toUpperCase().replaceAll('-', '_')}`;
}

/**
 * The values of a flag, or else of its variable, in which `separator` parts them. Throws a UsageError for a bad
 * one, and never quotes it.
 */
export function valuesOf<Flag extends string, T>(
  flags: ReadonlyMap<Flag, readonly string[]>,
  env: NodeJS.ProcessEnv,
  flag: Flag,
  { wanted, parse }: Kind<T>,
  separator?: string,
): T[] {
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
