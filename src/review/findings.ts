import type { Finding } from '../proposal/types.js';
import { element } from './dom.js';
import type { Phrase } from './types.js';

const SHOWN_AT_ONCE = 4;
const LONGEST_QUOTE = 160;
/** A banner's rule, which would crowd out its words. */
const LONG_RULE = /([-=_*#~─═])\1{3,}/g;

const KINDS: Record<Finding['kind'], string> = {
  added: '$ added',
  dropped: '$ dropped',
  changed: '$ changed',
  moved: '$ moved',
};
const SUBJECTS: Record<Finding['subject'], string> = {
  number: 'Number',
  date: 'Date',
  link: 'Link',
  command: 'Command',
  word: 'Text',
};

/** A block's findings. Warnings are on show; edits that the writer asked for are listed quietly. */
export function findingList(findings: readonly Finding[], firstLine: number, phrase: Phrase): HTMLElement[] {
  const draw = (finding: Finding): HTMLElement => findingLine(finding, firstLine, phrase);
  const ordered = [...findings].sort((a, b) => Number(a.expected) - Number(b.expected));
  const rest = ordered.slice(SHOWN_AT_ONCE);
  const lines = ordered.slice(0, SHOWN_AT_ONCE).map(draw);
  if (!rest.length) return lines;

  const more = element('details', 'rest', element('summary', '', phrase('$ more', rest.length)));
  const fill = (): void => {
    for (const finding of rest) more.append(draw(finding));
  };
  more.addEventListener('toggle', fill, { once: true });
  return [...lines, more];
}

function findingLine(finding: Finding, firstLine: number, phrase: Phrase): HTMLElement {
  const { kind, subject, before, after, line, expected } = finding;
  const sides = kind === 'moved' ? [before || after] : [before, after].filter(Boolean);
  // The arrow points from before to after only in left-to-right order, whatever the language of the words.
  const change = element('span', 'change');
  change.dir = 'ltr';
  sides.forEach((side, index) => {
    change.append(
      index ? ' → ' : '',
      element('bdi', '', shorten(expected ? side.replace(LONG_RULE, '$1$1$1') : side)),
    );
  });
  const dom = element(
    'div',
    expected ? 'finding expected' : 'finding alert',
    element('span', 'what', phrase(KINDS[kind], phrase(SUBJECTS[subject]))),
    ' ',
    change,
    ' ',
    element('span', 'where', phrase('line $', firstLine + line - 1)),
  );
  dom.dir = 'auto';
  return dom;
}

function shorten(text: string): string {
  const characters = Array.from(text.trim().slice(0, 2 * LONGEST_QUOTE + 2));
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}
