// What a row may be, whatever the labeller or a model says.
import { looksLikeCode } from './model/code-cues.js';
import type { Choice } from './model/index.js';
import { isListMarker, isTagLine, mayJoin, type Row } from './rows.js';

const LONGEST_HEADING = 90;
const AMOUNT_OF_THING = /^\d{1,3}(?:[.,/]\d+)? \p{Ll}/u;
/** It has words in front, whatever code follows them. */
const EXAMPLE = /^(?:e\.g\.|i\.e\.|[Cc]ontoh\b|例如|比如)/;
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
  // Straight over another bare line, `6 eggs` is the first of a list.
  if (AMOUNT_OF_THING.test(text) && !below.marker && !below.first.gap) return false;
  return !/。.|[:：,，、；\\]\**$| [-–]$|=;?$|^[^\p{L}\d]+$|^[<!]/u.test(text);
}

/** Tags are no item. Nor is a line whose lone `o` may be a bullet already, or a word. */
function mayBeBareItem(row: Row): boolean {
  return !(isTagLine(row) && row.text.startsWith('#')) && !/^o\s/.test(row.text);
}

/** Prose that was wrapped after a question goes on with a capital. */
function isAnswer(above: Row, { text }: Row): boolean {
  return above.text.endsWith('?') && /^\p{Ll}/u.test(text);
}

/** Whether a marker could as well be part of a program. */
function mayBeInCode(above: Row | undefined, { marker, first, text }: Row, below: Row | undefined): boolean {
  const beside = [first.gap ? undefined : above, below?.first.gap ? undefined : below];
  // ">" is a prompt only beside some output. Otherwise the lines are a Markdown quote.
  if (marker?.type === 'quote')
    return first.text.startsWith('>>> ') || beside.some((row) => row && !row.first.text.startsWith('>'));
  if (marker?.type !== 'heading') return marker?.form !== 'typed';
  // One hash may open a comment, beside the code that it is about.
  const isAmidCode = [above, below].every((row) => row && !row.role && looksLikeCode(row.first));
  return marker.value === 1 && (beside.some(Boolean) || (isAmidCode && !/^\p{Lu}/u.test(text)));
}

export function mayBe(choice: Choice, above: Row | undefined, row: Row, below: Row | undefined): boolean {
  const { role, marker } = row;
  if (role) return choice === 'paragraph';
  if (choice === 'join') return mayJoin(above, row);
  if (choice === 'code')
    return mayBeCode(row, below) && !EXAMPLE.test(row.text) && mayBeInCode(above, row, below);
  if (marker && !isListMarker(marker)) return choice === 'paragraph';
  if (choice === 'paragraph') return !marker || (marker.form !== 'markdown' && marker.type !== 'bullet');
  if (choice === 'item') return marker !== undefined || mayBeBareItem(row);
  return mayBeHeading(row, below);
}

/** Nothing is joined to code or a heading, and no heading is indented straight under an item. */
export function mayFollow(choice: Choice, row: Row, chosenAbove: Choice, above: Row): boolean {
  if (choice === 'join') return chosenAbove !== 'code' && chosenAbove !== 'heading' && !isAnswer(above, row);
  const { first } = row;
  return !(choice === 'heading' && chosenAbove === 'item' && !first.gap && first.indent > above.first.indent);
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

/** With no code beside it, `# line` is Markdown's heading and `> line` its quote. */
export function isLoneComment(rows: readonly Row[], choices: readonly Choice[], index: number): boolean {
  const type = rows[index]?.marker?.type;
  const hasCodeBeside = choices[index - 1] === 'code' || choices[index + 1] === 'code';
  return choices[index] === 'code' && (type === 'heading' || type === 'quote') && !hasCodeBeside;
}

/** One bare item is no list, unless something introduces it. */
export function isLoneItem(above: Row | undefined, row: Row, below: Row | undefined): boolean {
  if (row.role !== 'item' || row.marker || above?.role === 'item' || below?.role === 'item') return false;
  const isHeaded = above?.role === 'heading' && !/[.。]$/.test(row.text);
  return !above || !(isHeaded || /[:：]$/.test(above.text) || above.first.indent < row.first.indent);
}
