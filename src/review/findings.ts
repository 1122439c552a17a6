import { withChanges } from '../proposal/index.js';
import type { Finding, WordChange } from '../proposal/types.js';
import { shorten } from '../text/shorten.js';
import { checkbox } from './controls.js';
import { button, el, type Content } from './dom.js';
import type { PlannedBlock, Scene } from './types.js';

const SHOWN_AT_ONCE = 4;
export const SHOWN_ON_REQUEST = 40;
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
  readonly change?: WordChange;
  readonly isTaken: boolean;
  readonly stale: boolean;
  /** The writer asked for it, or it was undone. */
  readonly isQuiet: boolean;
}

/** A block's findings, warnings first. */
export function listedFor({ block: { findings, changes, ticked }, stale }: PlannedBlock): Listed[] {
  const offered = new Map(changes?.map((change) => [change.finding, change]));
  return findings
    .map((finding) => {
      const change = offered.get(finding);
      const isQuiet = !change && (finding.expected || !!changes);
      return { finding, change, stale, isQuiet, isTaken: ticked && !stale && !!change?.ticked };
    })
    .sort((a, b) => Number(a.isQuiet) - Number(b.isQuiet));
}

export function take({ choose }: Scene, listed: readonly Listed[], taken: boolean): void {
  const changes = listed.flatMap(({ change }) => change ?? []);
  choose((blocks) => withChanges(blocks, changes, taken));
}

/** However many there are, only one batch is drawn: a button brings the next, and after the last the first. */
export function findingList(scene: Scene, listed: readonly Listed[], atOnce = SHOWN_AT_ONCE): Content {
  const { phrase, reached } = scene;
  const first = listed[0]?.finding;
  if (!first) return;
  const end = reached.get(first) ?? atOnce;
  const rest = listed.length - end;
  const next = rest > 0 ? end + SHOWN_ON_REQUEST - (end % SHOWN_ON_REQUEST) : atOnce;
  return [
    listed.slice(Math.max(0, end - SHOWN_ON_REQUEST), end).map((one) => findingLine(scene, one)),
    listed.length > atOnce &&
      button('quiet', rest > 0 ? phrase('$ more', rest) : phrase('Back to the first'), () => {
        scene.look({ reached: new Map(reached).set(first, next) });
      }),
  ];
}

function findingLine(scene: Scene, listed: Listed): Content {
  const { phrase, whole, firstLine } = scene;
  const { finding, change, isQuiet, isTaken, stale } = listed;
  const { kind, subject, before, after, line, expected } = finding;
  // Markdown's marks for it would read as if the words had changed.
  const isStruck = expected && after === `~~${before}~~`;
  const sides = [...new Set([before, isStruck ? '' : after])]
    .filter(Boolean)
    .map((side) => (expected ? side.replace(LONG_RULE, '$1$1$1') : side));
  const isWhole = whole.includes(finding);
  const quoted = sides.map((side, index) => [
    index > 0 && ' → ',
    el('bdi', '', isWhole ? side : shorten(side, LONGEST_QUOTE)),
  ]);
  const words = el('span', 'words', [
    el('span', 'what', isStruck ? phrase('Struck through') : phrase(KINDS[kind], phrase(SUBJECTS[subject]))),
    ' ',
    // The arrow points from before to after only in left-to-right order, whatever the language of the words.
    el('span', 'change', quoted, { dir: 'ltr' }),
    ' ',
    el('span', 'where', phrase('line $', firstLine + line - 1)),
    isQuiet && !expected && el('span', 'tag', phrase('Kept as typed')),
  ]);
  const toggle = take.bind(null, scene, [listed]);
  // Left to itself, a label would move the focus to its tick.
  const onclick = (event: MouseEvent): void => {
    if ((event.target as Element).matches('input')) return;
    event.preventDefault();
    if (!stale) toggle(!isTaken);
  };
  const showAll = scene.look.bind(null, {
    whole: isWhole ? whole.filter((one) => one !== finding) : [...whole, finding],
  });
  const content = [
    change ? el('label', '', [checkbox(isTaken, toggle, { disabled: stale }), words], { onclick }) : words,
    sides.some((side) => shorten(side, LONGEST_QUOTE) !== side) &&
      button('quiet whole', phrase('Show all'), showAll, { ariaExpanded: String(isWhole) }),
  ];
  return el('div', isQuiet ? 'finding expected' : 'finding alert', content, { dir: 'auto' });
}
