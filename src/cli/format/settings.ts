import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { STYLES } from '../../proposal/options.js';
import { remoteFormatter } from '../../proposal/remote.js';
import type { FormatOptions } from '../../proposal/types.js';
import { misuse, one, oneOr, readArguments, toggle } from '../arguments.js';
import { MILLISECONDS, oneOf, SECRET, text, webAddress, wholeNumber } from '../values.js';

export const FLAGS = {
  write: toggle('Replace each file that changes.'),
  check: toggle('List the files that would change, and exit with 1 if there are any.'),
  diff: toggle('Print what would change, as a unified diff.'),
  out: one(text('FOLDER'), 'Write each note there as .md, .txt files too. Overwrites nothing.'),
  'heading-level': one(wholeNumber('LEVEL', 1, 6), 'Of the top heading that is added, 1 to 6. Default 1.'),
  'no-breaks': toggle('Your Markdown viewer shows a single newline as a space.'),
  'no-punctuation': toggle('Do not match punctuation to the sentence’s language.'),
  style: oneOr('balanced', oneOf('STYLE', ...STYLES), `For pasted files and chats: ${STYLES.join(', ')}.`),
  url: one(webAddress('http://127.0.0.1:8787/api/v1/ai/format'), 'Send the notes to this formatting server.'),
  token: one(SECRET, 'That server’s token. Better, set BEAUTIFY_TOKEN.'),
  timeout: oneOr(DEFAULT_TIMEOUT, MILLISECONDS, 'How long that server may take for one note.'),
  force: toggle('Ask that server even about a note that is well formatted.'),
};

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
