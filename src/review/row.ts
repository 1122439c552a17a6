import { changesWords, takeChanges } from '../proposal/index.js';
import type { Finding, WordChange } from '../proposal/types.js';
import type { BlockKind } from '../text/types.js';
import { checkbox } from './controls.js';
import { button, element, setChildren } from './dom.js';
import { FindingList, listedFor } from './findings.js';
import { inContext, type Shown } from './in-context.js';
import { Lines, type Selection } from './lines.js';
import { diffSides, markWords, sourceSide } from './marks.js';
import type { Part } from './parts.js';
import { plainText, Preview } from './preview.js';
import {
  isChanged,
  isFlagged,
  isGuess,
  type PlannedBlock,
  type ReviewHost,
  type ReviewModel,
} from './types.js';

const NAME_LENGTH = 40;

const GUESSES: Partial<Record<BlockKind, string>> = {
  heading: 'Make it a heading',
  list: 'Make it a list',
  table: 'Make it a table',
  code: 'Make it code',
  quote: 'Make it a quote',
};

/** The model, with how the writer has chosen to look at it. */
export interface Scene extends ReviewModel {
  readonly showDiff: boolean;
  readonly selection?: Selection;
}

/** What a row is drawn from. */
interface RowModel extends PlannedBlock {
  readonly scene: Scene;
  readonly part: Part;
  /** The part's first line, counted from 1 in the text under review. */
  readonly line: number;
  readonly shown: Shown;
}

/** One block, or one part of a large one: its tick, its source and its result, and what to know about it. */
export class Row {
  readonly dom: HTMLElement;
  readonly lines: Lines;
  private readonly tick: HTMLInputElement;
  private readonly before = element('div', 'before');
  private readonly after = element('div', 'after');
  private readonly notes = element('div', 'notes');
  private findings: { of: readonly Finding[]; list: FindingList } | undefined;
  private preview: Preview | undefined;
  private row: RowModel | undefined;
  private inputs: readonly unknown[] = [];

  /** A block's first part has its tick. */
  constructor(
    private readonly index: number,
    private readonly isFirst: boolean,
    private readonly host: ReviewHost,
  ) {
    this.dom = element('div', isFirst ? 'row' : 'row continued');
    this.tick = checkbox(host.tick.bind(host, index));
    this.lines = new Lines(this.dom, [this.before, this.after], host);
    for (const type of ['pointerenter', 'focusin'])
      this.dom.addEventListener(type, host.point.bind(host, index));
    for (const type of ['pointerleave', 'focusout'])
      this.dom.addEventListener(type, host.point.bind(host, undefined));
  }

  update(scene: Scene, part: Part, line: number): void {
    const { blocks, preview, showDiff } = scene;
    const planned = blocks[this.index];
    if (!planned) return;
    const isSamePlan = this.row?.scene.blocks === blocks;
    const shown = (isSamePlan && this.row?.shown) || inContext(blocks, this.index, part, this.isFirst);
    const row = (this.row = { ...planned, scene, part, shown, line: line + part.offset });
    const { block, stale } = planned;
    const inputs = [
      shown.markdown,
      shown.continues,
      block,
      part,
      stale,
      showDiff,
      preview.breaks,
      preview.images,
    ];
    if (inputs.some((input, at) => input !== this.inputs[at])) this.draw(row);
    this.inputs = inputs;
    this.lines.mark(planned.start + part.from, scene.selection);
  }

  destroy(): void {
    this.preview?.destroy();
    this.preview = undefined;
  }

  private draw(row: RowModel): void {
    const { block, stale, part, line, scene } = row;
    // A control that is disabled would drop focus to the page.
    if (stale && this.dom.querySelector(':focus'))
      this.dom.closest<HTMLElement>('.cm-beautify-review')?.focus({ preventScroll: true });
    this.dom.classList.toggle('cm-beautify-stale', stale);
    this.dom.classList.toggle('cm-beautify-flagged', changesWords(block) && !block.changes?.every(isSafe));
    this.drawSides(row);
    if (this.isFirst) this.drawNotes(row);
    // An action's text has its own choices, which a correction would undo.
    const isFixed = stale || !!scene.review.action;
    this.lines.draw(isFixed ? { piece: '', source: '' } : part, scene.firstLine + line - 1);

    const firstWords = (block.source.trim() || block.markdown.trim()).slice(0, NAME_LENGTH);
    this.tick.ariaLabel = this.host.phrase('Apply: $', firstWords.replace(/\s+/g, ' '));
    this.tick.checked = block.ticked && !stale;
    this.tick.disabled = stale;
    // The reason that a block is held back goes above it, so that it is seen even if the block is tall.
    const notesLead = stale || isGuess(block) || (isFlagged(block) && !block.changes);
    setChildren(this.dom, [
      // Where only single words are offered, their own ticks are all that there is to decide.
      this.isFirst && isChanged(takeChanges(block, () => false)) && this.tick,
      notesLead && this.notes,
      this.before,
      this.after,
      this.lines.dom,
      !notesLead && this.notes,
    ]);
  }

  private drawSides({ block, piece, part, line, shown, scene }: RowModel): void {
    this.destroy();
    if (scene.showDiff) {
      const [before, after] = diffSides(part.source, part.piece);
      this.before.replaceChildren(before);
      this.after.replaceChildren(after);
      return;
    }
    this.before.replaceChildren(sourceSide(part.source, block.findings, line));
    // An action's text is for a model, which reads its tags and markers as they stand.
    if (!scene.review.action) {
      // What the host draws is not sanitized, so it is given only what the check found nothing in.
      const options = shown.hasFindings ? { ...scene.preview, renderInto: undefined } : scene.preview;
      this.preview = new Preview(shown.markdown, options, this.host, (dom) => {
        if (isFlagged(block)) markWords(dom, block, piece, part, line);
      });
    }
    this.after.replaceChildren(this.preview?.dom ?? plainText(part.piece.trimEnd()));
  }

  private drawNotes({ block, stale, shown, scene }: RowModel): void {
    const { host, index } = this;
    const { phrase } = host;
    if (this.findings?.of !== block.findings)
      this.findings = { of: block.findings, list: new FindingList(listedFor(block, index), scene, host) };
    this.findings.list.update(scene.blocks);

    const take = (): void => {
      if (this.notes.matches(':focus-within')) this.tick.focus({ preventScroll: true });
      host.tick(index, true);
    };
    const isOffered = isGuess(block) && !block.ticked && !stale;
    // With `breaks`, more of a paragraph looks just like a paragraph of its own.
    const runsOn = shown.continues && (shown.continues !== 'paragraph' || !scene.preview.breaks);
    setChildren(this.notes, [
      ...this.findings.list.lines,
      stale && element('span', 'tag', phrase('Out of date: edited since, so left alone')),
      isOffered && button('guess', phrase(GUESSES[block.kind] ?? 'Use the guess'), take),
      !!runsOn && element('span', 'tag', phrase('Continues the block above')),
    ]);
  }
}

function isSafe({ ticked, kind }: WordChange): boolean {
  return !ticked || kind !== undefined;
}
