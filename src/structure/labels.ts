import { CHOICES, type Choice, type Guess } from './model/index.js';
import { isListMarker, isTagLine, mayJoin, type Row } from './rows.js';

export type Chances = Guess['chances'];

/** For each choice, how bad it is where the line is really one of the others. A line left as typed is no worse. */
const HARM: Readonly<Record<Choice, Partial<Chances>>> = {
  paragraph: {},
  heading: { paragraph: 1, item: 1, code: 1, join: 1 },
  item: { paragraph: 0.05, heading: 0.7, code: 0.7, join: 1 },
  code: { paragraph: 1, heading: 1, item: 1, join: 1 },
  join: { paragraph: 1, heading: 1, item: 1, code: 1 },
};

const LONGEST_HEADING = 90;
const LABELLED_TAGS = /^\p{L}[\p{L} ]{0,20}[:：](?:\s*[#@]\p{L}[^\s#@]*)+$/u;
const DIRECTIVE = /^#(?:endif|else|end)$/;
const DECORATED = /^(?:@\w|(?:async|def|class|public|private|protected|export|fun|func)\b)/;

/** A memo app must still see tags and mentions, so no new fence takes them. `#endif` and `@Override` are neither. */
export function mayBeCode(row: Row, below: Row | undefined): boolean {
  if (!isTagLine(row)) return !LABELLED_TAGS.test(row.text);
  const isDecorator = row.text.startsWith('@') && below && !isTagLine(below) && DECORATED.test(below.text);
  return DIRECTIVE.test(row.text) || isDecorator === true;
}

/** A heading has something under it. A line that ends in a colon introduces what follows as it is. */
function mayBeHeading(row: Row, below: Row | undefined): boolean {
  const { text, marker } = row;
  if (!below || text.normalize().length > LONGEST_HEADING || isTagLine(row)) return false;
  if (marker) return !marker.box && !(marker.type === 'bullet' && marker.form === 'markdown');
  return !/[:：,，、；\\]\**$|^[^\p{L}\d]+$|^[<!]/u.test(text);
}

/** What a row is unless the network is sure of something else. Any marker but a list's speaks for itself. */
function literalChoice({ marker }: Row): Choice {
  return isListMarker(marker) ? 'item' : 'paragraph';
}

function mayBe(choice: Choice, rows: readonly Row[], index: number, above: Choice | undefined): boolean {
  const [row, below] = [rows[index] as Row, rows[index + 1]];
  const { marker } = row;
  if (choice === 'join') return mayJoin(rows[index - 1], row) && above !== 'code' && above !== 'heading';
  // Only one hash could be a comment, and only a marker on the keyboard could be part of a program.
  if (choice === 'code')
    return mayBeCode(row, below) && marker?.form !== 'typed' && !/^##/.test(row.first.text);
  if (marker && !isListMarker(marker)) return choice === 'paragraph';
  if (choice === 'paragraph') return !marker || (marker.form !== 'markdown' && marker.type !== 'bullet');
  if (choice === 'item') return marker !== undefined || !(isTagLine(row) && row.text.startsWith('#'));
  const isUnderItem =
    above === 'item' && !row.first.gap && row.first.indent > (rows[index - 1]?.first.indent ?? 0);
  return !isUnderItem && mayBeHeading(row, below);
}

/** What a choice is likely to gain, less `caution` times the harm that it is likely to do. */
function worthOf(choice: Choice, { marker }: Row, chances: Chances, caution: number): number {
  if (marker && !isListMarker(marker) && choice === 'paragraph') return 1 - chances.code - chances.join;
  // What is an item as typed takes no harm from staying one.
  const isAsTyped = choice === 'item' && (marker?.form === 'markdown' || marker?.type === 'bullet');
  const harm = CHOICES.reduce((sum, truth) => sum + (HARM[choice][truth] ?? 0) * chances[truth], 0);
  return chances[choice] - (isAsTyped ? 0 : caution * harm);
}

/** The choice that is worth most for each row. `decided` has any that was made elsewhere. */
export function choose(
  rows: readonly Row[],
  chances: readonly Chances[],
  caution: number,
  decided: (row: Row, index: number) => Partial<Record<Choice, boolean>>,
): Choice[] {
  const choices: Choice[] = [];
  for (const [i, row] of rows.entries()) {
    const own = chances[i] as Chances;
    const verdicts = decided(row, i);
    const open = CHOICES.filter(
      (choice) => verdicts[choice] !== false && mayBe(choice, rows, i, choices[i - 1]),
    );
    const worths = open.map((choice) => (verdicts[choice] ? Infinity : worthOf(choice, row, own, caution)));
    choices.push((!row.role && open[worths.indexOf(Math.max(...worths))]) || literalChoice(row));
  }
  return choices;
}

/** The row in the role of a choice. Where that is not an item's, a number or a letter is one of its words. */
export function withChoice(row: Row, choice: Choice): Row {
  const { role, marker, first } = row;
  if (role) return row;
  if (choice === 'code' || choice === 'item') return { ...row, role: choice };
  if (!marker) return { ...row, role: choice === 'heading' ? choice : 'paragraph' };
  if (marker.type === 'heading' || marker.type === 'quote' || marker.type === 'divider')
    return { ...row, role: marker.type };
  if (choice === 'heading')
    return { ...row, role: choice, text: marker.type === 'bullet' ? row.text : first.text };
  return { ...row, role: 'paragraph', text: first.text, marker: undefined };
}
