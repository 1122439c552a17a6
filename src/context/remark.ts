import { vocabularyOf } from '../languages/index.js';
import { looksLikeCode } from '../text/commands.js';
import { readFence } from '../text/fences.js';
import type { Line } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import { languageOfFile } from './language.js';
import { bareAt, skipBlank } from './lines.js';

/** Statements that are made of plain words. */
const STATEMENT =
  /^(?:import|from|export|assert|raise|return|echo|print|puts|set|use|package|module|select|where|and|or)\s|^[A-Z]{3,} /;

/** A file of no known type is no prose if it is a dot file, or starts with a setting or a section. */
const SETTINGS = /^(?:.*[/\\])?\.\w[^/\\]*\n|\n(?:[\w. -]+[={]|\[)/;

function isRequest(text: string): boolean {
  return /[?？]/.test(text) || vocabularyOf(text).requests.starts(text);
}

function isSentence(text: string): boolean {
  const words = text.replace(/`[^`]*`|\(\)/g, '').trimEnd();
  if (!/^[¿\p{L}]/u.test(text) || STATEMENT.test(text) || /[={}<>|$]|\w\(|;$|^[\w-]+: /.test(words))
    return false;
  if (/[。？！：]$|^[^ -~]{4}/.test(words) || /^(?:\p{Lu}|\S+ ).*[\p{L}\d)][.?!]+$/u.test(words)) return true;
  const { talking, courtesy } = vocabularyOf(text);
  const isWordy =
    /^(?:[\p{L}'’,]+ ){3}[\p{L}'’, ]+$/u.test(words) || /^\p{Lu}\p{Ll}+\b[\p{L}'’ ]*:$/u.test(words);
  return isWordy || courtesy.starts(words) || (words.split(' ').length > 2 && talking.has(words));
}

/** A few plain words are talk too, below a sentence or above thanks. */
function isSaid(lines: readonly Line[], index: number): boolean {
  const [above = '', text = '', below = ''] = [-1, 0, 1].map((step) => bareAt(lines, index + step));
  const isPlain = /^\p{L}+(?: [\p{L}'’]+)+$/u.test(text) && !STATEMENT.test(text) && !looksLikeCode(text);
  return isSentence(text) || (isPlain && (isSentence(above) || vocabularyOf(below).courtesy.starts(below)));
}

/**
 * Where the writer's own words start, below a file that nothing closes: at the sentences that end it, with
 * their lists and fences. A file of prose has sentences of its own, so there only a last request counts.
 */
export function remarkStart(lines: readonly Line[], from: number, to: number, path: string): number {
  const first = skipBlank(lines, from);
  let index = skipBlank(lines, to - 1, -1);
  const language =
    languageOfFile(path) ?? (SETTINGS.test(`${path}\n${bareAt(lines, first)}`) ? 'ini' : 'text');
  if (['markdown', 'text', 'rst'].includes(language)) {
    const last = index;
    while (index > first && bareAt(lines, index - 1)) index--;
    const own = lines.slice(index, last + 1).map(({ text }) => text);
    return index > first && own.every(isSentence) && own.some(isRequest) ? index : to;
  }
  const hasWordyStatements = /^(?:bash|powershell|sql|python|ruby)$/.test(language);
  let start = to;
  for (let isFenced = false; index > first; index--) {
    const text = bareAt(lines, index);
    if (readFence(text)) isFenced = !isFenced;
    else if (isFenced || !text || /^(?:bullet|number)$/.test(readMarker(text)?.type ?? '')) continue;
    else if (!isSaid(lines, index)) break;
    else {
      const [above, { interrogatives, talking }] = [bareAt(lines, index - 1), vocabularyOf(text)];
      // Talk cannot be the rest of a statement that is closed.
      const isTalk = !hasWordyStatements && /[;}]$/.test(above) && talking.has(text);
      if (!above || isRequest(text) || interrogatives.starts(text) || isTalk) start = index;
    }
  }
  return start;
}
