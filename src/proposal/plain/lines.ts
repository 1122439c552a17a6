import { readMarker } from '../../structure/markers.js';
import { OpenList } from './list.js';
import { addsNoSyntax, ADDRESS, BLOCK_START, ESCAPE } from './syntax.js';
import { Typed } from './typed.js';

/** A heading, a quote, an item or a line of a paragraph. */
const MARKER = /^(?:#{1,6} (?=\S)|> |( *)(?:([1-9]\d{0,2})\.|-) (\[[ x]\] )?)?/;
/** A key or a speaker in bold, with the marker or the time in front of it. */
const BOLD_NAME =
  /^((?:- |> (?:\d[\d/.,: APM-]* )?)?)\*\*([\p{L}\d][\p{L}\d ./'()（）-]*)(?<! )\*\*(?=[:： ])/gmu;
/** The brackets round the time of a chat line. */
const STAMP = /^\[([\d/., -]{0,12}\d:\d\d(?::\d\d)?(?: [AP]M)?)\](?= [\p{L} ]{1,40}(?:: |$))/gmu;
/** A line that may be a rule or a frame. */
const DECORATION = /^[^\S\n]*(?:【.*】$|[-=—–─━═■◆]{2}|[-_*=~—–─━═|:+](?:[-_*=~—–─━═|:+]|[^\S\n])*$)/m;
/** A mark that may have started or ended an address, and no longer would. */
const BOUNDARY = /】|(?:\]|^[ \t>#]*[>#])[^\s#]/m;
/** Stands where a bold name ended. A noncharacter, which no text should hold. */
const NAME_END = '\ufdd0';
const AFTER_SPEAKER = /：|:(?= )/y;
const AFTER_KEY = /[ \t]+(?=[:：])/y;

/** Whether the answer's lines are the source's words in order, joined or split, and given markers. */
export function keepsLines(source: string, answer: string): boolean {
  const hasAddress = ADDRESS.test(source) || ADDRESS.test(answer);
  if (answer.includes(NAME_END) || DECORATION.test(source) || (hasAddress && BOUNDARY.test(source)))
    return false;
  const markdown = source.includes('**') ? answer : answer.replace(BOLD_NAME, `$1$2${NAME_END}`);
  if (!addsNoSyntax(source, markdown)) return false;
  const isQuote = markdown.startsWith('> ');
  const typed = new Typed(isQuote ? source.replace(STAMP, '$1') : source, hasAddress);
  const list = new OpenList();
  for (const line of markdown.split('\n')) {
    if (!line) continue;
    const [marker = '', indent, number, box = ''] = MARKER.exec(line) ?? [];
    const written = line.slice(marker.length).trimEnd();
    const isNumberedHeading = /^#+ \d/.test(line);
    if (isQuote !== (marker === '> ') || (!isNumberedHeading && BLOCK_START.test(written))) return false;
    if (!list.add(indent, number, marker.length - box.length, typed.at === 0)) return false;

    const [head = '', rest] = written.replace(ESCAPE, '$1').split(NAME_END);
    const { at: end, text } = typed;
    typed.skip();
    const startsLine = !end || text.slice(end, typed.at).includes('\n');
    // Only items are cut from the middle of a line, as in `steps: 1) wash 2) dry`.
    if (!startsLine && (indent === undefined || (typed.at === end && text[end - 1] !== '：'))) return false;
    if (number || box || (indent !== undefined && startsLine && text[typed.at] !== head[0])) {
      if (!takeMarker(typed, number, box) || (!number && !startsLine)) return false;
    }
    if (!typed.take(head)) return false;
    if (rest === undefined) continue;
    typed.skip(isQuote ? AFTER_SPEAKER : AFTER_KEY);
    if (ADDRESS.test(head) || !typed.take(rest)) return false;
  }
  return typed.at === typed.text.length;
}

/** Passes a typed marker, if it has this number, or none, and this box. */
function takeMarker(typed: Typed, number: string | undefined, box: string): boolean {
  const [ahead = ''] = typed.text.slice(typed.at, typed.at + 40).split('\n', 1);
  const marker = readMarker(ahead);
  typed.at += marker?.length ?? 0;
  return (
    marker?.box === box &&
    // Against its marker, an address may not have been one.
    !ADDRESS.test(ahead.split(' ', 1).join('')) &&
    (number ? marker.type === 'number' && marker.value === Number(number) : marker.type === 'bullet')
  );
}
