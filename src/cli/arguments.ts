import { parseArgs } from 'node:util';

export const PROGRAM = 'npx codemirror-beautify';

/** A fault that whoever typed the command can put right. Only its message is shown. */
export class UsageError extends Error {}

/** A flag with no `value` is a switch. */
export type Flags<Flag extends string> = Readonly<Record<Flag, { value?: string; help: string }>>;

export interface Arguments<Flag extends string> {
  readonly wantsHelp: boolean;
  /** Every value given for each flag, in order. */
  readonly flags: ReadonlyMap<Flag, readonly string[]>;
  readonly positionals: readonly string[];
}

/** The messages are our own because Node's quote a stray argument, which may be a key. */
export function readArguments<Flag extends string>(
  command: string,
  known: Flags<Flag>,
  args: readonly string[],
): Arguments<Flag> {
  const isFlag = (name: string): name is Flag => Object.hasOwn(known, name);
  const withValue = Object.keys(known).filter((name) => isFlag(name) && known[name].value);
  const { tokens, values, positionals } = parseArgs({
    args: [...args],
    options: {
      ...Object.fromEntries(withValue.map((flag) => [flag, { type: 'string' } as const])),
      help: { type: 'boolean', short: 'h' },
    },
    strict: false,
    tokens: true,
  });
  const flags = new Map<Flag, string[]>();
  if (values.help) return { wantsHelp: true, flags, positionals };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value = '', inlineValue } = token;
    if (!isFlag(name)) throw misuse(command, `There is no flag ${rawName}.`);
    if (!known[name].value && inlineValue) throw misuse(command, `${rawName} takes no value.`);
    if (known[name].value && (!value || (!inlineValue && value.startsWith('--'))))
      throw misuse(command, `${rawName} needs a value.`);
    flags.set(name, [...(flags.get(name) ?? []), value]);
  }
  return { wantsHelp: false, flags, positionals };
}

export function misuse(command: string, cause: string): UsageError {
  return new UsageError(`${cause} For the flags, run:\n  ${PROGRAM} ${command} --help`);
}
