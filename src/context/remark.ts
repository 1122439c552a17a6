import { vocabularyOf } from '../languages/index.js';
import { readFence } from '../text/fences.js';
import type { Line } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import { languageOfFile } from './language.js';
import { bareAt, skipBlank } from './lines.js';

/** Statements that are made of plain words. */
const STATEMENT =
  /^(?:import|from|export|assert|raise|return|echo|print|puts|set|use|package|module|select|where|and|or)\s|^[A-Z]{3,} /;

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

/**
 * Where the writer's own words start, below a file that nothing closes: at the sentences that end it, with
 * their lists and fences. A file of prose has sentences of its own, so there only a last request counts.
 */
export function remarkStart(lines: readonly Line[], from: number, to: number, path: string): number {
  const first = skipBlank(lines, from);
  let index = skipBlank(lines, to - 1, -1);
  if (['markdown', 'text', 'rst', undefined].includes(languageOfFile(path))) {
    const last = index;
    while (index > first && bareAt(lines, index - 1)) index--;
    const own = lines.slice(index, last + 1).map(({ text }) => text);
    return index > first && own.every(isSentence) && own.some(isRequest) ? index : to;
  }
  const hasWordyStatements = /^(?:bash|powershell|sql|python|ruby)$/.test(languageOfFile(path) ?? '');
  let start = to;
  for (let isFenced = false; index > first; index--) {
    const text = bareAt(lines, index);
    if (readFence(text)) isFenced = !isFenced;
    else if (isFenced || !text || /^(?:bullet|number)$/.test(readMarker(text)?.type ?? '')) continue;
    else if (!isSentence(text)) break;
    else {
      const [above, { interrogatives, talking }] = [bareAt(lines, index - 1), vocabularyOf(text)];
      // Talk cannot be the rest of a statement that is closed.
      const isTalk = !hasWordyStatements && /[;}]$/.test(above) && talking.has(text);
      if (!above || isRequest(text) || interrogatives.starts(text) || isTalk) start = index;
    }
  }
  return start;
}
