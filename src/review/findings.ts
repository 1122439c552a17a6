import type { Block, Finding } from '../proposal/types.js';
import { checkbox } from './controls.js';
import { button, element } from './dom.js';
import type { ChangeId, Phrase, PlannedBlock, ReviewHost, ReviewModel } from './types.js';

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

export interface Listed {
  readonly finding: Finding;
  /** Set where it can be taken singly. */
  readonly id?: ChangeId;
  /** The writer asked for it, or it was undone. */
  readonly isQuiet?: boolean;
}

/** What to show beside a block, warnings first. Changes of a kind are listed with their kind instead. */
export function listedFor({ findings, changes }: Block, index: number): Listed[] {
  const offered = new Map(changes?.map(({ finding, kind }, at) => [finding, { kind, at }]));
  return findings
    .flatMap((finding): Listed | [] => {
      const change = offered.get(finding);
      if (!change) return { finding, isQuiet: finding.expected || changes !== undefined };
      return change.kind ? [] : { finding, id: [index, change.at] };
    })
    .sort((a, b) => Number(!!a.isQuiet) - Number(!!b.isQuiet));
}

export function isTaken(blocks: readonly PlannedBlock[], [index, change]: ChangeId): boolean {
  const { block, stale } = blocks[index] ?? {};
  return !!block?.ticked && !stale && block.changes?.[change]?.ticked === true;
}

/** Findings as lines, each with a tick if it can be taken singly. */
export class FindingList {
  readonly lines: readonly HTMLElement[];
  private readonly ticks = new Map<ChangeId, HTMLInputElement>();
  private readonly phrase: Phrase;
  private blocks: readonly PlannedBlock[];

  /** `isAsked` says that the writer has opened the list, which then shows more at once. */
  constructor(
    listed: readonly Listed[],
    private readonly model: ReviewModel,
    private readonly host: ReviewHost,
    isAsked = false,
  ) {
    this.phrase = host.phrase;
    this.blocks = model.blocks;
    const first = listed.slice(0, isAsked ? SHOWN_ON_REQUEST : SHOWN_AT_ONCE);
    const rest = listed.slice(first.length);
    this.lines = [...first.map(this.draw.bind(this)), ...(rest.length ? [this.more(rest)] : [])];
  }

  update(blocks: readonly PlannedBlock[]): void {
    this.blocks = blocks;
    for (const [id, tick] of this.ticks) {
      tick.checked = isTaken(blocks, id);
      tick.disabled = blocks[id[0]]?.stale ?? true;
    }
  }

  /** However many there are, only one batch is drawn: a button brings the next, and after the last the first. */
  private more(rest: readonly Listed[]): HTMLElement {
    const batch = element('div', '');
    const dom = element('details', 'rest', element('summary', '', this.phrase('$ more', rest.length)), batch);
    let from = 0;
    const showNext = (): void => {
      batch.replaceChildren(...rest.slice(from, (from += SHOWN_ON_REQUEST)).map(this.draw.bind(this)));
      if (from >= rest.length) from = 0;
      next.textContent = from ? this.phrase('$ more', rest.length - from) : this.phrase('Back to the first');
      this.update(this.blocks);
    };
    const next = button('', '', showNext);
    if (rest.length > SHOWN_ON_REQUEST) dom.append(next);
    dom.addEventListener('toggle', showNext, { once: true });
    return dom;
  }

  private draw({ finding, id, isQuiet = false }: Listed): HTMLElement {
    const { phrase } = this;
    const { kind, subject, line, expected } = finding;
    // Markdown's marks for it would read as if the words had changed.
    const isStruck = expected && finding.after === `~~${finding.before}~~`;
    const { change, showAll } = quote(isStruck ? { ...finding, after: '' } : finding, phrase);
    const words: HTMLElement = element(
      id ? 'label' : 'span',
      'words',
      element(
        'span',
        'what',
        isStruck ? phrase('Struck through') : phrase(KINDS[kind], phrase(SUBJECTS[subject])),
      ),
      ' ',
      change,
      ' ',
      element('span', 'where', phrase('line $', this.model.firstLine + line - 1)),
      isQuiet && !expected && element('span', 'tag', phrase('Kept as typed')),
    );
    if (id) {
      const tick = checkbox(this.host.take.bind(this.host, [id]));
      this.ticks.set(id, tick);
      // Left to itself, a label would move the focus to its tick.
      words.addEventListener('click', (event) => {
        if (event.target === tick) return;
        event.preventDefault();
        tick.click();
      });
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
