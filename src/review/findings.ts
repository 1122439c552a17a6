import type { Block, Finding } from '../proposal/types.js';
import { checkbox } from './controls.js';
import { button, element } from './dom.js';
import type { Phrase } from './types.js';

const SHOWN_AT_ONCE = 4;
const SHOWN_ON_REQUEST = 40;
/** In characters. The rest of a longer quote is a tap away. */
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

/**
 * A block's findings. Warnings are on show, each with a tick if it can be taken singly. Edits that the writer
 * asked for, and those that were undone, are listed quietly.
 */
export class FindingList {
  readonly lines: readonly HTMLElement[];
  readonly findings: readonly Finding[];
  /** The index among the block's `changes` of each finding that is one. */
  private readonly offered: ReadonlyMap<Finding, number>;
  private readonly ticks = new Map<number, HTMLInputElement>();
  private stale = false;

  constructor(
    private block: Block,
    private readonly firstLine: number,
    private readonly phrase: Phrase,
    private readonly onTick: (change: number, ticked: boolean) => void,
  ) {
    this.findings = block.findings;
    this.offered = new Map(block.changes?.map(({ finding }, index) => [finding, index]));
    const ordered = [...block.findings].sort((a, b) => Number(this.isQuiet(a)) - Number(this.isQuiet(b)));
    const rest = ordered.splice(SHOWN_AT_ONCE);
    this.lines = [...ordered.map(this.draw.bind(this)), ...(rest.length ? [this.more(rest)] : [])];
  }

  update(block: Block, stale: boolean): void {
    this.block = block;
    this.stale = stale;
    for (const [index, tick] of this.ticks) {
      tick.checked = block.ticked && !stale && block.changes?.[index]?.ticked === true;
      tick.disabled = stale;
    }
  }

  private isQuiet(finding: Finding): boolean {
    return finding.expected || (this.block.changes !== undefined && !this.offered.has(finding));
  }

  /** However many there are, only one batch is drawn: a button brings the next, and after the last the first. */
  private more(rest: readonly Finding[]): HTMLElement {
    const batch = element('div', '');
    const dom = element('details', 'rest', element('summary', '', this.phrase('$ more', rest.length)), batch);
    let from = 0;
    const showNext = (): void => {
      batch.replaceChildren(...rest.slice(from, (from += SHOWN_ON_REQUEST)).map(this.draw.bind(this)));
      if (from >= rest.length) from = 0;
      next.textContent = from ? this.phrase('$ more', rest.length - from) : this.phrase('Back to the first');
      this.update(this.block, this.stale);
    };
    const next = button('', '', showNext);
    if (rest.length > SHOWN_ON_REQUEST) dom.append(next);
    dom.addEventListener('toggle', showNext, { once: true });
    return dom;
  }

  private draw(finding: Finding): HTMLElement {
    const { phrase } = this;
    const { kind, subject, line, expected } = finding;
    const index = this.offered.get(finding);
    const isQuiet = this.isQuiet(finding);
    // Markdown's marks for it would read as if the words had changed.
    const isStruck = expected && finding.after === `~~${finding.before}~~`;
    const { change, showAll } = quote(isStruck ? { ...finding, after: '' } : finding, phrase);
    const words = element(
      index === undefined ? 'span' : 'label',
      'words',
      element(
        'span',
        'what',
        isStruck ? phrase('Struck through') : phrase(KINDS[kind], phrase(SUBJECTS[subject])),
      ),
      ' ',
      change,
      ' ',
      element('span', 'where', phrase('line $', this.firstLine + line - 1)),
      isQuiet && !expected && element('span', 'tag', phrase('Kept as typed')),
    );
    if (index !== undefined) {
      const tick = checkbox(this.onTick.bind(null, index));
      this.ticks.set(index, tick);
      words.replaceChildren(tick, element('span', 'words', ...words.childNodes));
    }
    const dom = element('div', isQuiet ? 'finding expected' : 'finding alert', words, showAll);
    dom.dir = 'auto';
    return dom;
  }
}

/** What became what, and where that had to be shortened, a button that shows it whole. */
function quote({ before, after, expected }: Finding, phrase: Phrase): { change: Node; showAll?: Node } {
  const sides = [...new Set([before, after])]
    .filter(Boolean)
    .map((side) => (expected ? side.replace(LONG_RULE, '$1$1$1') : side));
  // The arrow points from before to after only in left-to-right order, whatever the language of the words.
  const change = element('span', 'change');
  change.dir = 'ltr';
  const show = (whole: boolean): void => {
    const quoted = sides.map((side) => element('bdi', '', whole ? side : shorten(side)));
    change.replaceChildren(...quoted.flatMap((side, index) => (index ? [' → ', side] : side)));
  };
  show(false);
  if (sides.every((side) => shorten(side) === side)) return { change };

  const showAll = button('quiet whole', phrase('Show all'), () => {
    const whole = showAll.ariaExpanded !== 'true';
    showAll.ariaExpanded = String(whole);
    show(whole);
  });
  showAll.ariaExpanded = 'false';
  return { change, showAll };
}

function shorten(text: string): string {
  const characters = Array.from(text.trim().slice(0, 2 * LONGEST_QUOTE + 2));
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}
