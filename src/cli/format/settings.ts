import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { STYLES } from '../../proposal/options.js';
import { remoteFormatter } from '../../proposal/remote.js';
import type { FormatOptions } from '../../proposal/types.js';
import { misuse, readArguments } from '../arguments.js';
import { MILLISECONDS, oneOf, SECRET, text, webAddress, wholeNumber } from '../values.js';

export const FLAGS = {
  write: ['Replace each file that changes.'],
  check: ['List the files that would change, and exit with 1 if there are any.'],
  diff: ['Print what would change, as a unified diff.'],
  out: ['Write each note there as .md, .txt files too. Overwrites nothing.', text('FOLDER')],
  'heading-level': ['Of the top heading that is added, 1 to 6. Default 1.', wholeNumber('LEVEL', 1, 6)],
  'no-breaks': ['Your Markdown viewer shows a single newline as a space.'],
  'no-punctuation': ['Do not match punctuation to the sentence’s language.'],
  style: [`For pasted files and chats: ${STYLES.join(', ')}.`, oneOf('STYLE', ...STYLES), 'balanced'],
  url: ['Send the notes to this formatting server.', webAddress('http://127.0.0.1:8787/api/v1/ai/format')],
  token: ['That server’s token. Better, set BEAUTIFY_TOKEN.', SECRET],
  timeout: ['How long that server may take for one note.', MILLISECONDS, DEFAULT_TIMEOUT],
  force: ['Ask that server even about a note that is well formatted.'],
} as const;

export const STANDARD_INPUT = '-';

const ACTIONS = ['write', 'check', 'diff', 'out'] as const;

export interface Settings {
  readonly action: 'print' | (typeof ACTIONS)[number];
  readonly out?: string;
  readonly paths: readonly string[];
  readonly options: FormatOptions;
}

export function readSettings(args: string[], { BEAUTIFY_TOKEN }: NodeJS.ProcessEnv): Settings {
  // The other variables are the server's.
  const { values, positionals } = readArguments('format', FLAGS, args, { BEAUTIFY_TOKEN });
  const { out, url, token, timeout, force, style } = values;
  const paths = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  const [action = 'print', other] = ACTIONS.filter((flag) => values[flag]);
  if (other) throw misuse('format', `Pass --${action} or --${other}, not both.`);
  if ((values.write || out) && paths.includes(STANDARD_INPUT))
    throw misuse('format', `--${action} needs a file or a folder to format.`);
  if (positionals.length === 0 && process.stdin.isTTY)
    throw misuse('format', 'Name a file or a folder, or pipe a note in.');
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const options = {
    formatter: url ? remoteFormatter({ url, headers }) : undefined,
    timeout,
    force,
    style,
    headingLevel: values['heading-level'],
    breaks: !values['no-breaks'],
    punctuation: !values['no-punctuation'],
  };
  return { action, out, paths, options };
}
