import { parseArgs } from 'node:util';
import { COMMAND, FLAGS, UsageError, type Flag } from './flags.js';

export interface Arguments {
  readonly wantsHelp: boolean;
  /** Every value given for each flag, in order. */
  readonly flags: ReadonlyMap<Flag, readonly string[]>;
}

const OPTIONS = {
  ...Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, { type: 'string' } as const])),
  help: { type: 'boolean', short: 'h' },
} as const;

/** The messages are our own because Node's quote a stray argument, which may be a key. */
export function readArguments(args: readonly string[]): Arguments {
  const { tokens, values, positionals } = parseArgs({
    args: [...args],
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const flags = new Map<Flag, string[]>();
  if (args.length === 0 || values.help || positionals[0] === 'help') return { wantsHelp: true, flags };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!isFlag(name)) throw misuse(`There is no flag ${rawName}.`);
    if (!value || (!inlineValue && value.startsWith('--'))) throw misuse(`${rawName} needs a value.`);
    flags.set(name, [...(flags.get(name) ?? []), value]);
  }
  if (positionals[0] !== 'serve') throw misuse('The only command is serve.');
  if (positionals.length > 1) throw misuse('After serve, every value needs a flag before it.');
  return { wantsHelp: false, flags };
}

function isFlag(name: string): name is Flag {
  return Object.hasOwn(FLAGS, name);
}

function misuse(cause: string): UsageError {
  return new UsageError(`${cause} For the flags, run:\n  ${COMMAND} --help`);
}
