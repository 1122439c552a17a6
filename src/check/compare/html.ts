import { firstMissing } from '../../text/collections.js';
import { Answer } from '../read/answer.js';
import { textOf } from '../read/reading.js';
import type { Fault, Trial } from './seam.js';

const TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^'"<>])*>/giy;
/** Inside these a tag does nothing, so it is not the same tag without them. */
const INERT = /<(?:script|style|textarea|title|xmp|template|iframe|plaintext|no[a-z]+)\b/i;

/** The source's characters may have been code or text. Only what was HTML may be HTML. */
export function newHtml({ source, range, answer }: Trial): Fault[] {
  if (!answer.roles.includes('raw')) return [];
  const typed = textOf(source, range);
  const pieces = rawPieces(answer);
  const added = pieces[firstMissing(pieces, rawPieces(new Answer(typed, false)))];
  if (added === undefined) return [];
  return [
    { at: range.from + Math.max(0, typed.indexOf(added.split(' ', 1).join(''))), before: '', after: added },
  ];
}

function rawPieces({ text, roles }: Answer): string[] {
  const runs =
    text
      .replace(/[^]/g, (character, at: number) => (roles[at] === 'raw' ? character : '\0'))
      .match(/[^\0]+/g) ?? [];
  return runs.flatMap((run) => {
    const html = run.replace(/\s+/g, ' ');
    // One of several tags in a row may be escaped, which makes no new HTML of the others.
    const tags = html.match(TAG) ?? [];
    return tags.join('') === html && !INERT.test(html) ? tags : [html];
  });
}
