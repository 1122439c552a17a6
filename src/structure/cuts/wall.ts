import { widthOf } from '../../text/lines.js';
import type { Row } from '../rows.js';
import type { Piece } from '../types.js';
import { rangesFrom, sentenceStarts } from '../sentences.js';

/** These change the subject wherever they stand, so they serve in a dictation with no punctuation. */
const PLAIN_TURN =
  /\b(?:(?:and |oh |ok(?:ay)? )?(?:(?:another|one more|the other|one last|last) thing (?=is|I|we)|by the way|on (?:another|a different) note|moving on)|oh (?:and|also)|(?<!\b(?:and|but|is|are|was) )also (?=the |I |we |my )|anyway (?=so|the|about)|oh i?ya|selain itu|ngomong-ngomong|(?:terus|trus) (?=katanya|soal|satu lagi))|(?<=[，, ])(?:另外|对了|还有就是|还有一[件个点]|顺便说|然后[他她]说)/gi;
/** These do so at the start of a sentence. */
const TURN =
  /^(?:(?:(?:and|but|so|oh|ok|okay),? )?(?:anyways?|(?:an|the |one )other|one (?:more|last)|(?:(?:the|my|our) \w+ )?also|separately|meanwhile|unrelated|as for|regarding|speaking of|apart from|by the way|btw|on (?:the other|another|a different|the \w+ (?:side|front))|in other news|moving on|finally|lastly|overall|all in all|in (?:short|the (?:end|afternoon|evening))|after (?:lunch|dinner|work)|later|tonight|tomorrow|next (?:week|month|up)|the (?:next (?:day|morning)|plan)|for now|then there|oh and|now,|ngomong|selain itu|di sisi lain|sementara itu|soal|mengenai|adapun|oh i?ya|satu lagi|terakhir|intinya|pokoknya|(?:siang|sore|malam|besok|rencana)(?:nya)?)\b|另外|此外|另一|还有|对了|至于|关于|说到|话说|顺便|总之|总的来说|最后|接下来|下午|晚上|明天|第二天|下周)/i;

/** In columns. */
const NARROWEST_WALL = 400;
const NARROWEST_PARAGRAPH = 80;

/** Where the words say that the subject turns. */
export function findTurns(text: string): number[] {
  const starts = sentenceStarts(text);
  return starts.length > 1
    ? starts.filter((start) => TURN.test(text.slice(start, start + 40)))
    : [...text.matchAll(PLAIN_TURN)].map(({ index }) => index);
}

/** A wall of text, in paragraphs. */
export function cutWall({ text, marker }: Row): Piece[] | undefined {
  if (marker || widthOf(text) < NARROWEST_WALL) return;
  const isParagraph = (from: number, to: number): boolean =>
    widthOf(text.slice(from, Math.min(to, from + NARROWEST_PARAGRAPH))) >= NARROWEST_PARAGRAPH;
  const starts = [0];
  for (const turn of findTurns(text))
    if (isParagraph(starts.at(-1) ?? 0, turn) && isParagraph(turn, text.length)) starts.push(turn);
  return starts.length > 1
    ? rangesFrom(starts, text.length).map((range) => ({ ...range, label: 'paragraph' }))
    : undefined;
}
