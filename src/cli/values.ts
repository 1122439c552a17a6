import { holdsCredentials } from '../proposal/remote.js';
import { isSecret, originOf } from '../server/options.js';

/** What a flag takes. `name` stands for it in the help, and `parse` gives undefined for what is not as `wanted`. */
export interface Kind<T> {
  readonly name: string;
  readonly wanted: string;
  readonly parse: (value: string) => T | undefined;
}

export const SECRET = text('SECRET', 'visible ASCII with no spaces', isSecret);
export const MILLISECONDS = wholeNumber('MS', 1, 3_600_000);

export function text(
  name: string,
  wanted = 'text',
  accepts: (value: string) => boolean = Boolean,
): Kind<string> {
  return { name, wanted, parse: (value) => (accepts(value) ? value : undefined) };
}

export function webAddress(example: string): Kind<string> {
  const wanted = `an http or https URL with no user name or password in it, such as ${example}`;
  return text('URL', wanted, (value) => !!originOf(value) && !holdsCredentials(value));
}

export function oneOf<const T extends string>(name: string, ...choices: T[]): Kind<T> {
  return { name, wanted: choices.join(' or '), parse: (value) => choices.find((choice) => choice === value) };
}

export function wholeNumber(name: string, least: number, most: number): Kind<number> {
  const fits = (value: string): boolean => /^\d+$/.test(value) && +value >= least && +value <= most;
  return {
    name,
    wanted: `a whole number from ${least} to ${most}`,
    parse: (value) => (fits(value) ? +value : undefined),
  };
}
