import { changesWords, takeChanges, withTick } from '../proposal/index.js';
import type { BlockKind } from '../text/types.js';
import { checkbox, passFocus } from './controls.js';
import { button, classes, el, element, sync, type Content } from './dom.js';
import { findingList, listedFor } from './findings.js';
import { inContext, type Shown } from './in-context.js';
import type { Fold, Item, RowItem } from './layout.js';
import { Lines } from './lines.js';
import { diffSides, markWords, sourceSide } from './marks.js';
import { plainText, preview } from './preview.js';
import { isChanged, isFlagged, isGuess, type Scene } from './types.js';

const NAME_LENGTH = 40;

const GUESSES: Partial<Record<BlockKind, string>> = {
  heading: 'Make it a heading',
  list: 'Make it a list',
  table: 'Make it a table',
  code: 'Make it code',
  quote: 'Make it a quote',
};

/** One item of the list. That of a block has its tick, its source and its result, and what to know about it. */
export class Row {
  readonly dom = element('div', '');
  private readonly before = element('div', 'before');
  private readonly after = element('div', 'after');
  readonly lines = new Lines(this.dom, [this.before, this.after]);
  private drawn: { scene: Scene; item: RowItem; shown: Shown; inputs: readonly unknown[] } | undefined;
  private previewing = new AbortController();

  constructor() {
    for (const type of ['pointerenter', 'focusin'])
      this.dom.addEventListener(type, () => this.drawn?.scene.point(this.drawn.item.index));
    for (const type of ['pointerleave', 'focusout'])
      this.dom.addEventListener(type, () => this.drawn?.scene.point(undefined));
  }

  update(scene: Scene, item: Item): void {
    if (!('part' in item)) sync(this.dom, fold(scene, item));
    else if (scene !== this.drawn?.scene) this.draw(scene, item);
  }

  destroy(): void {
    this.previewing.abort();
  }

  private draw(scene: Scene, item: RowItem): void {
    const { block, stale, part, isFirst, index, start } = item;
    const { blocks, side, config, phrase } = scene;
    const last = this.drawn;
    const shown = last?.item === item ? last.shown : inContext(blocks, index, part, isFirst);
    const inputs = [shown.markdown, part, stale, side === 'diff', config.breaks, config.images, phrase('en')];
    this.drawn = { scene, item, shown, inputs };
    if (inputs.some((input, at) => input !== last?.inputs[at])) this.drawSides(scene, item, shown);
    this.lines.mark(start + part.from, scene);

    const isAlarming = changesWords(block) && !block.changes?.every(({ ticked, kind }) => !ticked || kind);
    this.dom.className = classes(`row ${stale ? 'stale' : ''} ${isAlarming ? 'flagged' : ''}`);
    const tick = (ticked: boolean): void => {
      scene.choose((all) => withTick(all, index, ticked));
    };
    const firstWords = (block.source.trim() || block.markdown.trim()).slice(0, NAME_LENGTH);
    const ariaLabel = phrase('Apply: $', firstWords.replace(/\s+/g, ' '));
    const told = isFirst && notes(scene, item, shown, tick);
    // The reason that a block is held back goes above it, so that it is seen even if the block is tall.
    const notesLead = stale || isGuess(block) || (isFlagged(block) && !block.changes);
    // Where only single words are offered, their own ticks are all that there is to decide.
    const hasTick = isFirst && isChanged(takeChanges(block, () => false));
    sync(this.dom, [
      hasTick && checkbox(block.ticked && !stale, tick, { ariaLabel, disabled: stale }),
      notesLead && told,
      [this.before, this.after, this.lines.dom],
      !notesLead && told,
    ]);
  }

  private drawSides(scene: Scene, { block, piece, part, line, stale }: RowItem, shown: Shown): void {
    // A control that is disabled would drop focus to the page.
    if (stale && this.dom.querySelector(':focus'))
      this.dom.closest<HTMLElement>('.cm-beautify-review')?.focus({ preventScroll: true });
    this.previewing.abort();
    const { signal } = (this.previewing = new AbortController());
    const { action } = scene.review;
    const mark = (dom: HTMLElement): void => {
      if (isFlagged(block)) markWords(dom, block, piece, part, line);
    };
    // An action's text is for a model, which reads its tags and markers as they stand.
    const result = (): Content =>
      action ? plainText(part.piece.trimEnd()) : preview(shown, scene, signal, mark);
    const [before, after] =
      scene.side === 'diff' ? diffSides(part) : [sourceSide(part.source, block.findings, line), result()];
    sync(this.before, before);
    sync(this.after, after);
    // An action's text has its own choices, which a correction would undo.
    this.lines.draw(stale || action ? { piece: '', source: '' } : part, scene.firstLine + line - 1, scene);
  }
}

function notes(scene: Scene, item: RowItem, { continues }: Shown, tick: (ticked: boolean) => void): Content {
  const { block, stale } = item;
  const { phrase, config } = scene;
  // Changes of a kind are listed with their kind instead.
  const listed = listedFor(item).filter(({ change }) => !change?.kind);
  // With `breaks`, more of a paragraph looks just like a paragraph of its own.
  const runsOn = continues && (continues !== 'paragraph' || config.breaks === false);
  const isOffered = isGuess(block) && !block.ticked && !stale;
  const take = (event: Event): void => {
    passFocus(event, '.cm-beautify-tick');
    tick(true);
  };
  return el('div', 'notes', [
    findingList(scene, listed),
    stale && el('span', 'tag', phrase('Out of date: edited since, so left alone')),
    isOffered && button('guess', phrase(GUESSES[block.kind] ?? 'Use the guess'), take),
    runsOn && el('span', 'tag', phrase('Continues the block above')),
  ]);
}

function fold({ phrase, look, unfolded }: Scene, item: Fold): Content {
  const unfold = (event: Event): void => {
    passFocus(event, '.cm-beautify-review');
    look({ unfolded: [...unfolded, item] });
  };
  return button('quiet fold', phrase('$ unchanged lines', item.foldedLines), unfold, { dir: 'auto' });
}
