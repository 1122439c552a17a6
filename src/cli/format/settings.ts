import { STYLES } from '../../proposal/options.js';
import { remoteFormatter } from '../../proposal/remote.js';
import type { FormatOptions } from '../../proposal/types.js';
import { misuse, PROGRAM, type Arguments, type Flags } from '../arguments.js';
import { MILLISECONDS, oneOf, SECRET, valuesOf, webAddress, wholeNumber, type Kind } from '../values.js';

const DESCRIBED = {
  write: { help: 'Replace each file that changes.' },
  check: { help: 'List the files that would change, and exit with 1 if there are any.' },
  diff: { help: 'Print what would change, as a unified diff.' },
  out: { value: 'FOLDER', help: 'Write each note there as .md, .txt files too. Overwrites nothing.' },
  'heading-level': { value: 'LEVEL', help: 'Level of the top heading that is added, 1 to 6. Default 1.' },
  'no-breaks': { help: 'Your Markdown viewer shows a single newline as a space.' },
  'no-punctuation': { help: 'Do not match punctuation to the sentence’s language.' },
  style: {
    value: 'STYLE',
    help: 'For pasted files and chats: balanced (the default), full, minimal or strict.',
  },
  url: { value: 'URL', help: 'Send the notes to this formatting server.' },
  token: { value: 'TOKEN', help: 'That server’s token. Better, set BEAUTIFY_TOKEN.' },
  timeout: { value: 'MS', help: 'How long that server may take for one note. Default 30000.' },
  force: { help: 'Ask that server even about a note that is well formatted.' },
};
type Flag = keyof typeof DESCRIBED;
export const FLAGS: Flags<Flag> = DESCRIBED;

export const STANDARD_INPUT = '-';

const ACTIONS = ['write', 'check', 'diff', 'out'] as const;

export interface Settings {
  readonly action: 'print' | (typeof ACTIONS)[number];
  readonly out?: string;
  readonly paths: readonly string[];
  readonly options: FormatOptions;
}

export function help(): string {
  const flags = Object.entries(FLAGS).map(
    ([flag, { value = '', help }]) => `  ${`--${flag} ${value}`.padEnd(24)}${help}`,
  );
  return `Usage: ${PROGRAM} format [FILE|FOLDER…] [--write | --check | --diff | --out FOLDER] [flags]

Turns notes into Markdown without changing their words, and prints it. A folder stands for the Markdown
files under it, less what .gitignore names. With no path, or with -, it reads standard input.

${flags.join('\n')}
  -h, --help

It exits with 2 if any note could not be formatted.`;
}

export function readSettings({ flags, positionals }: Arguments<Flag>, env: NodeJS.ProcessEnv): Settings {
  // Only the token has a variable. The rest of them are the server's.
  const one = <T>(flag: Flag, kind: Kind<T>): T | undefined =>
    valuesOf(flags, flag === 'token' ? env : {}, flag, kind).at(-1);
  const paths = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  const [action = 'print', other] = ACTIONS.filter((flag) => flags.has(flag));
  if (other) throw misuse('format', `Pass --${action} or --${other}, not both.`);
  if ((action === 'write' || action === 'out') && paths.includes(STANDARD_INPUT))
    throw misuse('format', `--${action} needs a file or a folder to format.`);
  const url = one('url', webAddress('http://127.0.0.1:8787/api/v1/ai/format'));
  const token = url && one('token', SECRET);
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return {
    action,
    out: flags.get('out')?.at(-1),
    paths,
    options: {
      formatter: url ? remoteFormatter({ url, headers }) : undefined,
      timeout: one('timeout', MILLISECONDS),
      force: flags.has('force'),
      headingLevel: one('heading-level', wholeNumber(1, 6)),
      breaks: !flags.has('no-breaks'),
      punctuation: !flags.has('no-punctuation'),
      style: one('style', oneOf(...STYLES)),
    },
  };
}
