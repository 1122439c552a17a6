import { widthOf } from '../../text/lines.js';
import { looksLikeCode } from '../model/code-cues.js';
import { editProse } from '../render/spans.js';
import { isAnchorRow, reviseRuns, type Row } from '../rows.js';
import { isTalk } from '../sentences.js';
import { marked } from './fields.js';

const QUESTION = /^(?:Q\d*|T|Question|Tanya|问)(?= ?[:：])/i;
const ANSWER = /^(?:A\d*|J|Answer|Jawab|答)(?= ?[:：])/i;
/** Up to a dash, an arrow, a colon, a wide gap or Chinese. A dash alone may be the command's last argument. */
const EXPLAINED =
  /^[a-z$./][ -_a-~]{1,79}?(?= (?:[-–—→:]|[-=]>) (?!- )\p{L}|: \p{L}|(?: {2,9}|\t{1,9})\p{L}| ?[：\p{sc=Han}])/u;

/** The labels of a question and of the answer under it go in bold. */
export function markQuestions(rows: readonly Row[]): Row[] {
  const labelAt = (label: RegExp, index: number): string | undefined => {
    const { role, marker, isCertain, text = '' } = rows[index] ?? {};
    const isOpen = role === 'item' || role === 'paragraph' || (role === 'heading' && !marker);
    return isOpen && !isCertain ? label.exec(text)?.[0] : undefined;
  };
  return rows.map((row, i) => {
    const questionLabel = labelAt(ANSWER, i + 1) ? labelAt(QUESTION, i) : undefined;
    const answerLabel = labelAt(QUESTION, i - 1) ? labelAt(ANSWER, i) : undefined;
    const label = questionLabel ?? answerLabel;
    // A pair with no blank line in it is two items, like any `key: value` lines.
    const answer = labelAt(ANSWER, i) ? row : rows[i + 1];
    const role = row.marker || !answer?.first.gap ? 'item' : 'paragraph';
    return label ? marked({ ...row, role, hangs: false }, label.length) : row;
  });
}

function commandOf({ text }: Row): string {
  const command = EXPLAINED.exec(text)?.[0].trimEnd() ?? '';
  const isWhole = command.split(/["']/).length % 2 === 1 && !/[,(#]$|\/\/$/.test(command);
  return isWhole && !isTalk(command) ? command : '';
}

/** A command beside its explanation goes in backticks. Among known commands, so does one that is not known. */
export function markCommands(rows: readonly Row[]): Row[] {
  const isMarkdown = rows.some(isAnchorRow);
  const isKnown = (row: Row): boolean => looksLikeCode({ ...row.first, text: commandOf(row), indent: 0 });
  const mayBeCommand = (row: Row): boolean =>
    (row.role === 'item' || row.role === 'code' || (row.role === 'paragraph' && widthOf(row.text) < 80)) &&
    !row.marks &&
    (row.role === 'item' || !row.isCertain) &&
    !(isMarkdown && row.marker?.form === 'markdown') &&
    commandOf(row) !== '';
  const mark = (row: Row): Row => marked({ ...row, role: 'item' }, commandOf(row).length, 'code');
  // A fence is given up only if all of it is explained.
  return reviseRuns(
    rows,
    (row) => row.role === 'code' || mayBeCommand(row),
    (run) =>
      run.every(mayBeCommand) && run.filter(isKnown).length * 2 >= run.length ? run.map(mark) : undefined,
  ).map((row) => (row.role === 'item' && mayBeCommand(row) && isKnown(row) ? mark(row) : row));
}

/** `** bold **` loses the spaces that keep it from showing. `x ** 2 + y ** 2` is a sum. */
export function repairBold(rows: readonly Row[]): Row[] {
  const repair = (prose: string): string =>
    prose.replace(/(?<![*\w])\*\*([^*]{1,200})\*\*(?![*\w])/g, (span, inside: string, at: number) => {
      const isPower = /\b\w $|[\d)] $/.test(prose.slice(Math.max(0, at - 3), at));
      return isPower || /[=+]/.test(inside) || !/\p{L}{2}/u.test(inside) ? span : `**${inside.trim()}**`;
    });
  return rows.map((row) => {
    if (row.marks || row.role === 'code' || row.role === 'kept') return row;
    const text = editProse(row.text, repair);
    if (text === row.text) return row;
    // `editProse` may bracket a URL, which is no repair.
    const unrepaired = editProse(row.text, (prose) => prose);
    return text === unrepaired ? row : { ...row, text, isCertain: true };
  });
}
