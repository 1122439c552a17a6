import type { Model } from './model/index.js';
import { labelSamples } from './model/label-features.js';
import { tag } from './model/tagger.js';
import { Ending, Start } from './model/traits.js';
import { isTagLine, opensParagraph, type Row } from './rows.js';

const QUESTION_OR_ANSWER = /^[QA问答]\d* ?[:：]/;
const LONGEST_HEADING = 90;

/** Settles each row whose marker says what it is. */
export function labelMarked(rows: readonly Row[]): Row[] {
  return rows.map((row, i) => {
    if (row.role) return row;
    const type = row.marker?.type;
    if (!type)
      return isTagLine(row) ||
        (opensParagraph(rows[i - 1], row) && /[.。！？]$/.test(row.text)) ||
        QUESTION_OR_ANSWER.test(row.text)
        ? { ...row, role: 'paragraph' }
        : row;
    return { ...row, role: type === 'bullet' || type === 'number' || type === 'letter' ? 'item' : type };
  });
}

/** A heading has something under it. A line that ends in a colon introduces what follows as it is. */
export function mayBeHeading({ text }: Row, below: Row | undefined): boolean {
  return (
    below !== undefined &&
    text.length <= LONGEST_HEADING &&
    !/[:：,，、；\\]\**$|^(?:the|an?|or|and|[^\p{L}\d]+|\d{1,3})$|^</iu.test(text)
  );
}

function likeliest(row: Row, below: Row | undefined, chances: readonly number[], { describe }: Model): Row {
  const [paragraph = 1, heading = 0, item = 0] = chances;
  // "Date: 3 May" above "Place: Leeds" is not its title, even with a blank line between them.
  const isAmongFields =
    describe(row.text).isField &&
    below?.first.gap &&
    describe(below.text).isField &&
    !/[.。]$/.test(below.text);
  const runsOn = row.text.length > 50 && below?.first.gap === 0 && /^[a-z]/.test(below.first.text);
  const asHeading = mayBeHeading(row, below) && !isAmongFields && !runsOn ? heading : 0;
  const asParagraph = paragraph + heading - asHeading;
  const confidence = Math.max(asParagraph, asHeading, item);
  return {
    ...row,
    role: confidence === asParagraph ? 'paragraph' : confidence === item ? 'item' : 'heading',
    confidence: Math.min(confidence, row.confidence),
  };
}

/** One item is no list, unless something introduces it. And an item that introduces others is a paragraph. */
function isFalseItem(above: Row | undefined, row: Row, below: Row | undefined): boolean {
  const isAmidList = above?.role === 'item' && !row.first.gap && row.text.length > 24;
  if (/[:：]$/.test(row.text) && below?.first.indent === row.first.indent && !isAmidList) return true;
  const isIntroduced = above && (above.role === 'heading' || /[:：]$/.test(above.text));
  return above?.role !== 'item' && below?.role !== 'item' && !isIntroduced;
}

/**
 * A short line that opens a list is its heading if it is capitalised and the items have markers, or if the
 * writer has headed two other bare lists that way.
 */
function findListHeadings(rows: readonly Row[], open: readonly Row[], { describe }: Model): Row[] {
  const opensList = ({ first }: Row, i: number): boolean =>
    first.gap > 0 && rows[i + 1]?.role === 'item' && !open[i]?.role;
  const opensBareList = (row: Row, i: number): boolean =>
    opensList(row, i) && !open[i + 1]?.role && !rows[i + 1]?.first.gap;
  const isHabit = rows.filter((row, i) => row.role === 'heading' && opensBareList(row, i)).length > 1;
  return rows.map((row, i) => {
    if (row.role === 'heading' || !opensList(row, i)) return row;
    const { width, start, ending, pauses } = describe(row.text);
    const isHeading = opensBareList(row, i)
      ? isHabit && rows[i + 2]?.first.gap === 0
      : start === Start.upper && !rows[i + 1]?.first.gap;
    return isHeading && width < 24 && ending === Ending.word && !pauses ? { ...row, role: 'heading' } : row;
  });
}

/** Labels the open rows as paragraphs, headings or items. */
export function labelOpen(rows: readonly Row[], model: Model): Row[] {
  const tagged = tag(model.label, labelSamples(rows, model.describe));
  // Two short lines are a thought, not a title over a text.
  const isThought =
    rows.length === 2 && rows.every((row) => !row.role && model.describe(row.text).width < 24);
  const guessed = rows.map((row, i) =>
    row.role ? row : likeliest(row, isThought ? undefined : rows[i + 1], tagged[i] ?? [], model),
  );
  const labelled = findListHeadings(guessed, rows, model);
  return labelled.map((row, i) =>
    row.role === 'item' && !rows[i]?.role && isFalseItem(labelled[i - 1], row, labelled[i + 1])
      ? { ...row, role: 'paragraph' }
      : row,
  );
}
