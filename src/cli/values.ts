import { holdsCredentials } from '../proposal/remote.js';
import { originOf } from '../server/http/origin.js';

/** What a flag takes. `name` stands for it in the help, and `parse` gives undefined for what is not as `wanted`. */
export interface Kind<T> {
  readonly name: string;
  readonly wanted: string;
  readonly parse: (value: string) => T | undefined;
}

export const SECRET: Kind<string> = {
  name: 'SECRET',
  wanted: 'visible ASCII with no spaces',
  parse: (value) => /^[!-~]+$/.exec(value)?.[0],
};

export const MILLISECONDS = wholeNumber('MS', 1, 3_600_000);

export function text(name: string): Kind<string> {
  return { name, wanted: 'text', parse: (value) => value };
}

export function webAddress(example: string): Kind<string> {
  return {
    name: 'URL',
    wanted: `an http or https URL with no user name or password in it, such as ${example}`,
    parse: (value) => (originOf(value) && !holdsCredentials(value) ? value : undefined),
  };
}

export function oneOf<const T extends string>(name: string, ...choices: T[]): Kind<T> {
  return { name, wanted: choices.join(' or '), parse: (value) => choices.find((choice) => choice === value) };
}

export function wholeNumber(name: string, least: number, most: number): Kind<number> {
  return {
    name,
    wanted: `a whole number from ${least} to ${most}`,
    parse: (value) =>
      /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most ? Number(value) : undefined,
  };
}
