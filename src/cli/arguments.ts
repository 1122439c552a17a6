import { parseArgs } from 'node:util';
import type { Kind } from './values.js';

export const PROGRAM = 'npx codemirror-beautify';

/** A fault that whoever typed the command can put right. Only its message is shown. */
export class UsageError extends Error {}

export interface Flag<T = unknown> {
  readonly help: string;
  /** A flag with no kind is a switch. */
  readonly kind?: Kind<unknown>;
  readonly isRepeatable?: boolean;
  /** Its setting, from the values that were given. */
  settle(values: unknown[]): T;
}

type Flags = Readonly<Record<string, Flag>>;
export type Values<Known extends Flags> = {
  readonly [Name in keyof Known]: ReturnType<Known[Name]['settle']>;
};

export function toggle(help: string): Flag<boolean> {
  return { help, settle: (values) => values.length > 0 };
}

export function one<T>(kind: Kind<T>, help: string): Flag<T | undefined> {
  return { help, kind, settle: (values: T[]) => values.at(-1) };
}

export function oneOr<T>(fallback: T, kind: Kind<T>, help: string): Flag<T> {
  return {
    help: `${help} Default ${String(fallback)}.`,
    kind,
    settle: (values: T[]) => values.at(-1) ?? fallback,
  };
}

export function many<T>(kind: Kind<T>, help: string): Flag<T[]> {
  return { help: `${help} Repeatable.`, kind, isRepeatable: true, settle: (values: T[]) => values };
}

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
  const withValue = Object.keys(known).filter((name) => known[name]?.kind);
  const options = Object.fromEntries(withValue.map((name) => [name, { type: 'string' } as const]));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  for (const { name, rawName, value, inlineValue } of given) {
    if (!Object.hasOwn(known, name)) throw misuse(command, `There is no flag ${rawName}.`);
    if (!withValue.includes(name) && inlineValue) throw misuse(command, `${rawName} takes no value.`);
    if (withValue.includes(name) && (!value?.trim() || (!inlineValue && value.startsWith('--'))))
      throw misuse(command, `${rawName} needs a value.`);
  }
  const settings = Object.entries(known).map(([name, flag]) => {
    const typed = given.filter((token) => token.name === name).map(({ value = '' }) => value);
    const variable = env[variableOf(name)] ?? '';
    const set = (flag.isRepeatable ? variable.split(',') : [variable]).filter((value) => value.trim());
    const [source, values] = typed.length > 0 ? [`--${name}`, typed] : [variableOf(name), set];
    return [name, flag.settle(values.map((value) => parse(source, flag, value)))];
  });
  return { values: Object.fromEntries(settings) as Values<Known>, positionals };
}

function parse(source: string, { kind }: Flag, value: string): unknown {
  const parsed = kind?.parse(value.trim());
  if (kind && parsed === undefined) throw new UsageError(`${source} must be ${kind.wanted}.`);
  return parsed;
}

/** The flags' lines in a command's help. */
export function describe(known: Flags): string {
  return Object.entries(known)
    .map(([name, { kind, help }]) => `  ${`--${name} ${kind?.name ?? ''}`.padEnd(24)}${help}`)
    .join('\n');
}

export function misuse(command: string, cause: string): UsageError {
  return new UsageError(`${cause} For the flags, run:\n  ${PROGRAM} ${command} --help`);
}
