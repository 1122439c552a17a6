import { vocabularyOf } from '../languages/index.js';
import type { Entry, Patch } from '../structure/index.js';
import { writeBlock } from '../structure/write/block.js';
import type { Writing } from '../structure/write/text.js';
import { lineEndingOf, splitLines, withLineEnding, type Line } from '../text/lines.js';
import type { Edit } from '../text/types.js';
import { fileText } from './lines.js';
import { findSections, isPartlyRead } from './sections.js';
import { countTokens } from './tokens.js';
import type { Content, ContextStyle, Rewrite, Section } from './types.js';
import { writeChat } from './write-chat.js';
import { sha256, writeFile } from './write-file.js';
import { writeJson } from './write-json.js';

type ContextOptions = Partial<Pick<Writing, 'headingLevel' | 'breaks'> & { style: ContextStyle }>;

interface Memo {
  readonly text: string;
  readonly lines: readonly Line[];
  /** Its first line ending, which added lines take. */
  readonly eol: string;
  readonly writing: Writing;
}

type Summary = { tokensBefore: number; tokensAfter: number; hashesMissing: boolean; partial?: boolean };

interface Compact {
  /** One for each file and chat, in order. */
  readonly patches: readonly Patch[];
  /** What a proposal says of them, given its Markdown. */
  summarise(markdown: string): Summary;
}

/** Nothing where the text holds no files or chats. */
export async function compactContext(
  text: string,
  { style = 'balanced', headingLevel = 3, breaks = true }: ContextOptions,
): Promise<Compact | undefined> {
  const writing = { headingLevel, breaks, punctuation: false, text, vocabulary: vocabularyOf(text) };
  const memo: Memo = { text, lines: splitLines(text), eol: lineEndingOf(text), writing };
  const sections = findSections(memo.lines);
  const [first] = sections;
  if (!first) return;
  const patches = style === 'strict' ? [strictPatch(memo, first, sections)] : [];
  let hashesMissing = false;
  for (const section of style === 'strict' ? [] : sections) {
    const wantsHash = style === 'full' && section.kind === 'file';
    const hash = wantsHash ? await sha256(fileText(section.code)) : undefined;
    hashesMissing ||= wantsHash && !hash;
    const rewrite =
      section.kind === 'chat' ? writeChat(section, style) : writeFile(section, style, memo.eol, hash);
    patches.push(patchOf(memo, section, section, rewrite));
  }
  const partial = isPartlyRead(memo.lines, sections);
  const facts = { tokensBefore: countTokens(text), hashesMissing, ...(partial && { partial }) };
  return { patches, summarise: (markdown) => ({ ...facts, tokensAfter: countTokens(markdown) }) };
}

function endOf({ text, lines }: Memo, section: Section): number {
  return lines[section.end]?.from ?? text.length;
}

/** The sections from `first` to `last`, rewritten. It ends as the memo does unless something follows it. */
function patchOf(memo: Memo, first: Section, last: Section, { blocks, edits }: Rewrite, moved = ''): Patch {
  const { eol, writing } = memo;
  const range = { from: first.head.from, to: endOf(memo, last) };
  const base = { ...range, depth: 0, series: range.from, isApart: false, isMarkdown: true };
  const entryOf = (content: Content): Entry => ({ ...base, state: 'sure', ...content });
  let text = '';
  const entries = blocks.map(([top, ...rest], index): Entry => {
    const written = writeBlock([entryOf(top), ...rest.map(entryOf)], writing);
    // A file keeps its own line endings, even where they are mixed.
    const words = top.form === 'kept' ? written : withLineEnding(written, eol);
    text += (index ? eol + eol : '') + words;
    const place = { from: text.length - words.length, to: text.length, isApart: true };
    if (top.form === 'heading') return entryOf({ ...place, ...top, level: writing.headingLevel });
    const kind = top.form === 'quote' ? 'quote' : 'code';
    return entryOf({ ...place, form: 'kept', words, kind, state: index ? 'finished' : 'sure' });
  });
  text += moved || range.to < memo.text.length ? eol + eol + moved : (memo.lines.at(-1)?.ending ?? '');
  return { ...range, text, entries, edits };
}

/** The text between the sections moves below the JSON document, in the same patch, so that no tick can lose it. */
function strictPatch(memo: Memo, first: Section, sections: readonly Section[]): Patch {
  const between = sections.slice(0, -1).flatMap((section, index) => {
    const text = memo.text.slice(endOf(memo, section), sections[index + 1]?.head.from).trimEnd();
    return text ? { text, before: text.trim(), line: section.end + 1 } : [];
  });
  const moves = between.map(({ before, line }): Edit => ({ kind: 'moved', before, after: before, line }));
  const { blocks, edits } = writeJson(sections);
  const moved = between.map(({ text }) => text + memo.eol + memo.eol).join('');
  return patchOf(memo, first, sections.at(-1) ?? first, { blocks, edits: [...edits, ...moves] }, moved);
}
