// What must hold of whole lines, across blocks: each stays under its parent, in its quote and in its section.
import { addTo } from '../../text/collections.js';
import { looksLikeCode, opensBlock } from '../../text/commands.js';
import { readField } from '../../text/fields.js';
import { compares, readFrame, readMarker } from '../../text/markers.js';
import { groupsOf } from '../../text/runs.js';
import { endsInColon, endsSentence } from '../../text/sentences.js';
import { findingAt, type Finding } from '../findings.js';
import type { Item, Leaf } from '../read/answer.js';
import type { Source, TypedLine } from '../read/source.js';
import { HEAD } from './seam.js';

/** A typed line, and where the answer has put its first word. */
export interface Placed {
  readonly line: TypedLine;
  readonly leaf: Leaf;
  readonly isIndented: boolean;
  /** It runs on from the line above. */
  readonly isJoined: boolean;
}

/** One column more is a slip, or lines up `9.` with `10.`. */
const STEP_IN = 2;

/** Lines that stand under another item than they were typed under, or that enter or leave a quote. */
export function movedLines(source: Source, lines: readonly Placed[]): Finding[] {
  const faults: Finding[] = [];
  const items = new Map<Item | undefined, Placed>();
  const parents = new Set<Placed | undefined>();
  const open: Placed[] = [];
  for (const [index, placed] of lines.entries()) {
    const { line, leaf } = placed;
    const above = lines[index - 1];
    if (above && leavesMessage(source, above, placed)) faults.push(drawn(source, placed, above));
    // The lines of a block that stays as typed are not known.
    if (above && /\p{L}/u.test(source.text.slice(above.line.to, line.from))) open.length = 0;
    while ((open.at(-1)?.line.indent ?? -Infinity) > line.indent - STEP_IN) open.pop();
    if (above && isFlattened(source, placed, above)) faults.push(drawn(source, above, placed));
    if (leaf.code) continue;
    // The rest of a wrapped item may stand at any indentation.
    const typedParent = open.slice(-1).find((last) => items.get(last.leaf.item) === last);
    let other: Placed | undefined;
    if (leaf.item && !items.has(leaf.item)) {
      const parent = items.get(leaf.item.parent);
      if (typedParent && hasLeft(placed, typedParent, above)) other = typedParent;
      else if (parent && wasEqual(placed, parent, parents.has(parent))) other = parent;
      items.set(leaf.item, placed);
      parents.add(typedParent);
    }
    other ??= changedQuote(source, placed, above);
    if (other) faults.push(drawn(source, other, placed));
    open.push(placed);
  }
  return faults;
}

/** A line that is no item has no children to lose, amounts may be indented to line them up, and a count goes on at any depth. */
function hasLeft({ line, leaf }: Placed, parent: Placed, above?: Placed): boolean {
  let ancestor = leaf.item?.parent;
  while (ancestor && ancestor !== parent.leaf.item) ancestor = ancestor.parent;
  const areAmounts = [line, parent.line].every(({ text }) => /^\s*\d[\d/]* /.test(text));
  const countsOn =
    above === parent && (leaf.item?.number ?? 0) > 1 && parseInt(line.text) === leaf.item?.number;
  return ancestor !== parent.leaf.item && !areAmounts && !countsOn;
}

/** Lines with no markers are equals only where the writer indents what is under them. A new count may be an inner list. */
function wasEqual({ line }: Placed, parent: Placed, hasIndented: boolean): boolean {
  const [own, other] = [line, parent.line].map(({ text, marks }) => {
    const marker = readMarker(text.slice(0, HEAD).trim());
    return { style: marks[0]?.text ?? marker?.style, value: marker?.value };
  });
  if (line.indent > parent.line.indent || own?.style !== other?.style) return false;
  return own?.style ? own.value !== 1 : hasIndented;
}

function quotesOf({ marks }: TypedLine): number {
  return marks.filter(({ text }) => text === '>').length;
}

function changedQuote(source: Source, placed: Placed, above: Placed | undefined): Placed | undefined {
  const { line, leaf } = placed;
  const gain = (one: Placed): number => one.leaf.quotes - quotesOf(one.line);
  const beside = [-1, 1].map((step) => source.line(line.index + step).text);
  // Many type `>` as a bullet, or in front of a title.
  if (gain(placed) < 0)
    return compares(line.text, beside) || leaf.item || leaf.level || leaf.row ? undefined : placed;
  const isSameQuote = above?.leaf.quotes && leaf.quotes && (!leaf.opensQuote || leaf === above.leaf);
  if (!isSameQuote || gain(above) === gain(placed)) return;
  return !quotesOf(line) && above.line.index + 1 === line.index && placed.isJoined ? undefined : above;
}

/** Whether a quote ends before its message does. Only a chat's last message may have ended sooner than it seems. */
function leavesMessage(source: Source, above: Placed, { line, leaf }: Placed): boolean {
  const message = above.leaf.quotes && !quotesOf(above.line) ? source.messageOn(above.line) : undefined;
  if (!message || ![1, 2].some((step) => source.messageOn(source.line(message.last + step)))) return false;
  if (line.index <= message.last) return !leaf.quotes;
  return /\p{L}/u.test(source.text.slice(above.line.to, source.line(message.last).to));
}

/** Code that is not in one fence must keep the indentation that nests it. */
function isFlattened(source: Source, { line, leaf, isIndented }: Placed, above: Placed): boolean {
  if (isIndented || line.indent < above.line.indent + STEP_IN || leaf.markers) return false;
  if (leaf.code && (leaf === above.leaf || !above.leaf.code)) return false;
  const [opener, inner] = [source.wordsOn(above.line), source.wordsOn(line)];
  if (/^[a-z][\w-]*:$/.test(opener) && looksLikeCode(inner, line.indent)) return true;
  return looksLikeCode(opener) && (opensBlock(opener) || looksLikeCode(inner));
}

/** The words are the same on both sides, so a finding must show how the lines stand. */
function drawn(source: Source, first: Placed, second: Placed): Finding {
  const draw = (quotes: (one: Placed) => number, isNested: boolean): string =>
    [...new Set([first, second])]
      .map((one) => '> '.repeat(quotes(one)) + source.wordsOn(one.line))
      .join(isNested ? ' ↳ ' : ' / ');
  const before = draw(({ line }) => quotesOf(line), second.line.indent >= first.line.indent + STEP_IN);
  const isNested = first.leaf.item !== undefined && second.leaf.item?.parent === first.leaf.item;
  const after = draw(({ leaf }) => leaf.quotes, isNested);
  return findingAt(source, second.line.from, before, after);
}

/** How a title was typed: with `#`, in a frame, or over a rule of some sign and perhaps under one too. Else nothing. */
function styleOf(source: Source, line: TypedLine): { style: string; typed: number } | undefined {
  const hashes = line.marks.length && /^ {0,3}(#{1,6})\s/.exec(line.text)?.[1]?.length;
  if (hashes) return { style: 'hashes', typed: hashes };
  const frame = /^\s*[^\p{L}\d\s]/u.test(line.text) ? readFrame(line.text.trim()) : undefined;
  if (frame) return { style: `framed ${frame.open.trim()}`, typed: 1 };
  const signOf = ({ text, from }: TypedLine): string =>
    (source.roles[from] === 'marker' && /^\s*(\S)\1{2,}\s*$/.exec(text)?.[1]) || '';
  const under = line.text.trim() && signOf(source.line(line.index + 1));
  return under
    ? { style: under + signOf(source.line(line.index - 1)), typed: under === '-' ? 2 : 1 }
    : undefined;
}

/**
 * The writer's own headings of one style may change level only all together, so that no section comes to stand
 * under its peer. A title with nothing of its own below it is free. `placed` are the lines of the blocks that change.
 */
export function movedSections(source: Source, placed: readonly Placed[]): Finding[] {
  const shown = new Map(placed.map(({ line, leaf }) => [line, leaf.level]));
  const all = source.lines.flatMap((line) => {
    const { style = '', typed = 0 } = styleOf(source, line) ?? {};
    const level = shown.has(line) ? shown.get(line) : /^(?:hashes|=|-)$/.test(style) && typed;
    return typed && level ? [{ line, style, level, shift: level - typed }] : [];
  });
  return groupsOf(all, ({ style }) => style).flatMap(([first, ...rest]) => {
    const isBare = !/[\p{L}\p{N}]/u.test(source.text.slice(first.line.to, rest[0]?.line.from ?? 0));
    const peers = isBare && first.level < (rest[0]?.level ?? 0) ? rest : [first, ...rest];
    if (peers.every(({ shift }) => shift === peers[0]?.shift)) return [];
    return peers.flatMap(({ line, level, shift }) =>
      shift
        ? findingAt(source, line.from, line.text.trim(), `${'#'.repeat(level)} ${source.wordsOn(line)}`)
        : [],
    );
  });
}

/** How a line was typed, its words apart. */
function shapeOf({ text, indent, marks }: TypedLine): string {
  const words = text.trim();
  return [indent, marks[0]?.text ?? readMarker(words.slice(0, HEAD))?.style, endsInColon(words)].join();
}

/** Whether a line names the lines directly under it. Sentences there may as well introduce the labels below. */
function isLabel(source: Source, { line, leaf, isJoined }: Placed, next: Placed | undefined): boolean {
  const [above, below] = [source.line(line.index - 1), source.line(line.index + 1)];
  if (isJoined || line.marks.length || styleOf(source, line) || !below.text.trim()) return false;
  // The line below is not placed if its block stays as typed.
  const own = next?.line === below ? next.leaf : undefined;
  const hasColon = endsInColon(line.text.trim());
  // Among the items that it was typed over, it is known only by its colon, or as the one bare line over their markers.
  const opensList = below.marks.length > 0 && !(above.text.trim() && !above.marks.length);
  const isAmong = own?.item && own.item !== leaf.item && (hasColon || opensList);
  if (leaf.level ? own?.level : !leaf.item || !(isAmong || own?.item?.parent === leaf.item)) return false;
  const isItem = own ? own.item : readMarker(below.text.slice(0, HEAD).trim());
  return hasColon || (isItem !== undefined && !endsSentence(below.text));
}

/** Plain labels that were typed alike, over lines of one kind, are peers, and none may come to stand under another. */
export function movedLabels(source: Source, lines: readonly Placed[]): Finding[] {
  const under = new Map<Placed, Placed[]>();
  const last = new Map<string, Placed>();
  const headings: Placed[] = [];
  // A title has its date and author under it, and then its sections.
  const hasFields = ({ index, text }: TypedLine): boolean =>
    !endsInColon(text.trim()) && readField(source.line(index + 1).text) !== undefined;
  for (const [index, placed] of lines.entries()) {
    const { line, leaf } = placed;
    // A heading that stays as typed may end any section.
    if (/^#+ /m.test(source.text.slice(lines[index - 1]?.line.to, line.from))) headings.length = 0;
    while (leaf.level && (headings.at(-1)?.leaf.level ?? 0) >= leaf.level) headings.pop();
    const parent = headings.at(-1);
    if (leaf.level) headings.push(placed);
    const isNext = leaf.level && parent && !line.marks.length && wasEqual(placed, parent, false);
    if (isNext) addTo(under, parent, placed);
    if (isNext || !isLabel(source, placed, lines[index + 1])) continue;
    // A date is no peer of a word.
    const shape = [/^\s*\d/.test(line.text), shapeOf(line), shapeOf(source.line(line.index + 1))].join();
    const peer = last.get(shape);
    let item = leaf.item?.parent;
    while (item && item !== peer?.leaf.item) item = item.parent;
    if (peer && !(hasFields(peer.line) && !hasFields(line)) && (item ?? headings.includes(peer)))
      addTo(under, peer, placed);
    else last.set(shape, placed);
  }
  return [...under].flatMap(([peer, moved]) => {
    const isTitle = peer === lines[0] && peer.leaf.level === 1 && !endsInColon(peer.line.text.trim());
    if (isTitle && moved.length > 1) return [];
    // The peer is held too, since a heading would still stand over the others as typed.
    const labels = [peer, ...moved];
    const [upper, ...lower] = labels.map(({ line }) => source.wordsOn(line));
    return labels.map(({ line }, at) => {
      const other = lower[Math.max(0, at - 1)];
      return findingAt(source, line.from, `${upper} / ${other}`, `${upper} ↳ ${other}`);
    });
  });
}
