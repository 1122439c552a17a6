// The stretches of a typed line in which every character counts: a command, a secret and a path.
import type { Vocabulary } from '../../languages/index.js';
import { looksLikeCode, startsCommand } from '../../text/commands.js';
import { stepOf } from '../../text/markers.js';

/** `marks` are the signs of Markdown that are only characters there. */
type Exact = Readonly<{ at: number; length: number; marks: string }>;

/** What parts a command from the words about it. A colon is its own only after an address. */
const REMARK = /[,.:]\s|\s(?:[-–—=:]+>?|#+|\/\/)\s|\s(?:\(|[-=]+>)|\s\s|\t|[^ -~]|^[\w ]+(?=:$)/;
/** A drive, a share, a dot file, a backslash that escapes nothing, or the arm of a shrug. */
const PATH = /\b[A-Za-z]:\\(?!\\)|(?<![^\s"'(])\\\\[\p{L}\d]|(?<!\\)\\\.?[\p{L}\d]|¯\\_/u;
/** What follows a label's colon, or its verb, with any more groups that have digits. */
const VALUE =
  /((?: \w+)?\**\s?[:：=]\**\s*|\sis\s+|是\s*)([^\s，。、；]+(?:(?<![,.;]) (?=[a-zA-Z]*\d)[\w!#$%&*@-]+(?![\w:=]))*)/g;
const PHRASE = /^\p{L}+(?: \p{L}+){1,23}$/u;
const LINK = /[:：=是]|\sis\s/;
/** Letters and digits that make no word, with the mark that ends them. */
const JUMBLE = /\b[a-z]{2,}\d+[a-z\d]{2,}[.,:;]\s*$/i;
/** Labels that every language has borrowed. */
const BORROWED = /\b(?:pass(?:word)?|pwd?|pin|token)$/i;
const LABEL_REACH = 30;

/** Takes a line without its marks and its white space. */
export function exactParts(words: string, { secrets, linking, talking }: Vocabulary): Exact[] {
  const parts: Exact[] = [];
  const add = (at: number, length: number, marks: string): unknown => parts.push({ at, length, marks });
  const step = stepOf(words).length;
  const command = words.slice(step);
  if (startsCommand(command) || (command.startsWith('*') && looksLikeCode(command))) {
    const { 0: remark = '', index = command.length } = REMARK.exec(command) ?? {};
    add(step, index + (/^\w/.test(remark) ? remark.length : 0), '*_');
  }
  if (PATH.test(words)) for (const { index } of words.matchAll(/\\(?!$)/g)) add(index, 1, '\\');
  for (const { 1: link = '', 2: value = '', index } of LINK.test(words) ? words.matchAll(VALUE) : []) {
    const label = words.slice(Math.max(0, index - LABEL_REACH), index + link.search(/\**\s?[:：=是]|\sis\s/));
    // In "the key is that…" and "token: see above", words follow.
    const rest = words.slice(index + link.length);
    const isPhrase = PHRASE.test(rest) && !linking.has(rest) && !talking.has(rest);
    const secret = isPhrase ? rest : value.replace(/,$/, '');
    const isValue = /[^\p{L},.]/u.test(value) || isPhrase || value === rest;
    const isSecret = (name: string): boolean => BORROWED.test(name) || secrets.ends(name);
    if (isValue && [label, label.replace(/ \w+$/, '')].some(isSecret))
      add(index + link.length, secret.length, /^\*\*.+\*\*$/.test(value) ? '' : '*_');
  }
  const jumble = JUMBLE.exec(words.slice(-LABEL_REACH))?.[0];
  if (jumble && /[:：=]/.test(words.slice(0, -jumble.length)))
    add(words.length - jumble.length, jumble.length, '');
  return parts;
}
