import type { Vocabulary } from '../../languages/index.js';
import { ANY_TOOL, mayBeCommand } from '../../text/commands.js';
import { editProse } from '../../text/inline.js';

const NARROW = ',.:;?!()';
const WIDE = '，。：；？！（）';

const JAPANESE_OR_KOREAN = /[\u3040-\u30ff\uac00-\ud7a3]/;
const HAN = '[\\u4e00-\\u9fff]';
/** A mark beside a Chinese character. Between digits or Latin letters it belongs to a number, a time or a name. */
const NARROW_MARK = new RegExp(
  `(?<=${HAN}[)）”]?(?:\\*\\*)?)(?:[,;]|[?!]+|:(?![-()/\\\\]|[DP]\\b)|(?<!^第.{1,3}|^[一二三四五六七八九十]{1,3})\\.(?=${HAN}|\\s|$)) *|(?<=[\\w%])[,;?!] *(?=${HAN})`,
  'g',
);
const NARROW_BRACKETS = new RegExp(`(?<=${HAN})\\(([^()\\n]*)\\)`, 'g');
/** Where a mark is no punctuation. A tool's name alone shows no command, since a sentence may be about the tool. */
const LITERALS = [
  // A path, a file's name or a string.
  /[/\\][^\s/\\，。]+[/\\][^\s，。]*|\([^()\n]*\)\.[a-z]|(?<=[\w(=] ?)"[^"\n]*"/.source,
  // The argument of a tool that is said to be run, or of its option.
  String.raw`(?<=(?:[执运執運]行|[输輸]入|[跑敲])[:：]? ?${ANY_TOOL} |\b${ANY_TOOL}(?: [!-~]+){0,3} -[\w-]+ )${HAN}[^\s，。]*`,
  // An argument that an option, a pipe or a file follows.
  String.raw`(?<=\b${ANY_TOOL}(?: [!-~]+){0,3} )[^\s，。]+(?= (?:[-|>*]|[\w.~-]*(?:\/|\.[a-z])))`,
];
const LITERAL = new RegExp(`(${LITERALS.join('|')})`);
/** Not between digits, where it would make one number or time of two. */
const WIDE_MARK = /(?<!\d)[，。：；？！]+ *|[，。：；？！]+(?!\d) */g;

function swap(marks: string, from: string, to: string): string {
  return marks.trim().replace(/./g, (mark) => to.charAt(from.indexOf(mark)));
}

function widen(prose: string): string {
  return prose
    .replace(NARROW_BRACKETS, (whole, inside: string) =>
      /[\u4e00-\u9fff]/.test(inside) ? `（${inside}）` : whole,
    )
    .replace(NARROW_MARK, (marks) => swap(marks, NARROW, WIDE));
}

function punctuateSentence(sentence: string, isChinese: boolean): string {
  if (JAPANESE_OR_KOREAN.test(sentence)) return sentence;
  const han = sentence.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
  const latin = sentence.match(/[a-zA-Z]+/g)?.length ?? 0;
  if (isChinese && han >= Math.max(latin, 1)) {
    return sentence
      .split(LITERAL)
      .map((part, i) => (i % 2 ? part : widen(part)))
      .join('');
  }
  if (han || latin < 3) return sentence;
  return sentence.replace(WIDE_MARK, (marks, at: number) => {
    const isSpaced = /^[^\s)"”*]/.test(sentence.slice(at + marks.length, at + marks.length + 1));
    return swap(marks, WIDE, NARROW) + (isSpaced ? ' ' : '');
  });
}

/** Gives Chinese lines Chinese marks and English ones English marks. */
export function punctuate(text: string, { tags, secrets }: Vocabulary): string {
  const isChinese = tags.some((tag) => tag.startsWith('zh'));
  if (!isChinese && !/[，。：；？！]/.test(text)) return text;
  // An English sentence in a Chinese paragraph keeps its marks, since none of them is beside a Chinese character.
  // A line that names a password may hold it anywhere, and a command's arguments may be Chinese.
  return text.replace(/.+/g, (line) =>
    secrets.has(line) || mayBeCommand(line)
      ? line
      : editProse(line, (prose) => punctuateSentence(prose, isChinese)),
  );
}
