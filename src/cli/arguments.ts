import { parseArgs } from 'node:util';
import type { Kind } from './values.js';

export const PROGRAM = 'npx codemirror-beautify';

/** A fault that whoever typed the command can put right. Only its message is shown. */
export class UsageError extends Error {}

export function misuse(command: string, cause: string): UsageError {
  return new UsageError(`${cause} For the flags, run:\n  ${PROGRAM} ${command} --help`);
}

/** One that takes nothing is a switch, and one whose default is a list is repeatable. */
type Flag = readonly [help: string, takes?: Kind<unknown>, usual?: string | number | readonly []];
type Flags = Readonly<Record<string, Flag>>;

type Value<Takes, Usual> =
  Takes extends Kind<infer T> ? (Usual extends readonly [] ? T[] : T | Extract<Usual, undefined>) : boolean;
export type Values<Known extends Flags> = {
  readonly [Name in keyof Known]: Value<Known[Name][1], Known[Name][2]>;
};

export function variableOf(flag: string): string {
  return `BEAUTIFY_${flag.toUpperCase().replaceAll('-', '_')}`;
}

/** Each flag's setting, or else its variable's. The messages are our own because Node's quote what may be a key. */
export function readArguments<Known extends Flags>(
  command: string,
  known: Known,
  args: string[],
  env: NodeJS.ProcessEnv,
): { values: Values<Known>; positionals: string[] } {
  const withValue = Object.keys(known).filter((name) => known[name]?.[1]);
  const options = Object.fromEntries(withValue.map((name) => [name, { type: 'string' } as const]));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  for (const { name, rawName, value, inlineValue } of given) {
    if (!Object.hasOwn(known, name)) throw misuse(command, `There is no flag ${rawName}.`);
    if (!withValue.includes(name) && inlineValue) throw misuse(command, `${rawName} takes no value.`);
    if (withValue.includes(name) && (!value?.trim() || (!inlineValue && value.startsWith('--'))))
      throw misuse(command, `${rawName} needs a value.`);
  }
  const settings = Object.entries(known).map(([name, [, takes, usual]]) => {
    const typed = given.filter((token) => token.name === name).map(({ value = '' }) => value);
    if (!takes) return [name, typed.length > 0];
    const variable = env[variableOf(name)] ?? '';
    const set = (Array.isArray(usual) ? variable.split(',') : [variable]).filter((value) => value.trim());
    const values = (typed.length ? typed : set).map((value) => takes.parse(value.trim()));
    if (values.includes(undefined))
      throw new UsageError(`${typed.length ? `--${name}` : variableOf(name)} must be ${takes.wanted}.`);
    return [name, Array.isArray(usual) ? values : (values.at(-1) ?? usual)];
  });
  return { values: Object.fromEntries(settings) as Values<Known>, positionals };
}

/** The flags' lines in a command's help. */
export function describe(known: Flags): string {
  const lines = Object.entries(known).map(([name, [help, takes, usual]]) => {
    const note = typeof usual === 'object' ? ' Repeatable.' : usual === undefined ? '' : ` Default ${usual}.`;
    return `  ${`--${name} ${takes?.name ?? ''}`.padEnd(24)}${help}${note}`;
  });
  return lines.join('\n');
}
