import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from 'diff';
import { getSystemErrorMap } from 'node:util';
import type { Finding, Proposal } from '../../proposal/types.js';
import { countBreaks } from '../../text/lines.js';

/** The most characters of a note that one message quotes. */
const LONGEST_QUOTE = 60;

/** Matching lines takes time by the square of their changes. Past this many, a diff replaces the whole note. */
const MOST_EDITS = 4000;

export function causeOf(thrown: unknown): string {
  const { errno = 0, message } = thrown as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  return cause ? `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.` : message;
}

export function unifiedDiff(name: string, before: string, after: string): string {
  const patch = structuredPatch(name, name, before, after, '', '', { context: 3, maxEditLength: MOST_EDITS });
  if (patch) return formatPatch(patch, FILE_HEADERS_ONLY);
  const removal = structuredPatch(name, name, before, '');
  const [addition] = structuredPatch(name, name, '', after).hunks;
  const { newLines = 0, lines = [] } = addition ?? {};
  const hunks = removal.hunks.map((hunk) => ({ ...hunk, newLines, lines: hunk.lines.concat(lines) }));
  return formatPatch({ ...removal, hunks }, FILE_HEADERS_ONLY);
}

/** What was proposed for a note and not taken, each with its line. */
export function heldBack({ blocks }: Proposal): { line: number; message: string }[] {
  let line = 1;
  return blocks.flatMap((block) => {
    const start = line;
    line += countBreaks(block.source);
    const findings = block.findings.filter(({ expected }) => !expected);
    if (findings.length > 0) return findings.map((each) => ({ line: each.line, message: describe(each) }));
    return block.ticked || block.markdown === block.source
      ? []
      : { line: start, message: `a close call, ${quote(block.markdown)}` };
  });
}

function describe({ kind, before, after }: Finding): string {
  if (kind === 'changed') return `changing ${quote(before)} to ${quote(after)}`;
  return `${{ added: 'adding', dropped: 'dropping', moved: 'moving' }[kind]} ${quote(before || after)}`;
}

/** As JSON, so that a note cannot send the terminal a control code. */
function quote(text: string): string {
  const characters = Array.from(text.trim());
  const more = characters.length > LONGEST_QUOTE ? '…' : '';
  return JSON.stringify(characters.slice(0, LONGEST_QUOTE).join('') + more);
}
