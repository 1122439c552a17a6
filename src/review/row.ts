import { changesWords } from '../proposal/index.js';
import type { BlockKind } from '../text/types.js';
import { Adjuster } from './adjuster.js';
import { checkbox } from './controls.js';
import { button, element, setChildren } from './dom.js';
import { FindingList } from './findings.js';
import { inContext, type Shown } from './in-context.js';
import { diffSides, sourceSide } from './marks.js';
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

/** What a row is drawn from. */
interface RowModel extends PlannedBlock {
  readonly model: ReviewModel;
  readonly part: Part;
  readonly shown: Shown;
}

/** One block, or one part of a large one: its tick, its source beside its result, and what to know about it. */
export class Row {
  readonly dom: HTMLElement;
  private readonly tick: HTMLInputElement;
  private readonly before = element('div', 'before');
  private readonly after = element('div', 'after');
  private readonly notes = element('div', 'notes');
  private readonly adjust: HTMLButtonElement;
  private adjuster: Adjuster | undefined;
  private adjusting = false;
  private findings: FindingList | undefined;
  private preview: Preview | undefined;
  private row: RowModel | undefined;
  private inputs: readonly unknown[] = [];

  /** `line` is the block's first, counted from 1 in the text under review. Its first part has its tick. */
  constructor(
    private readonly index: number,
    private readonly line: number,
    private readonly isFirst: boolean,
    private readonly host: ReviewHost,
  ) {
    this.dom = element('div', isFirst ? 'row' : 'row continued');
    this.tick = checkbox(host.tick.bind(host, index));
    this.adjust = button('quiet adjust', '', () => {
      this.adjusting = !this.adjusting;
      this.adjuster ??= new Adjuster(host.phrase, host.correct.bind(host, index));
      if (this.row) this.drawControls(this.row);
    });
    this.adjust.title = host.phrase('Adjust');
    for (const type of ['pointerenter', 'focusin'])
      this.dom.addEventListener(type, host.point.bind(host, index));
    for (const type of ['pointerleave', 'focusout'])
      this.dom.addEventListener(type, host.point.bind(host, undefined));
  }

  update(model: ReviewModel, part: Part, showDiff: boolean): void {
    const { blocks, preview } = model;
    const planned = blocks[this.index];
    if (!planned) return;
    const isSamePlan = this.row?.model.blocks === blocks;
    const shown = (isSamePlan && this.row?.shown) || inContext(blocks, this.index, part, this.isFirst);
    const row = (this.row = { ...planned, model, part, shown });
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
    if (inputs.every((input, at) => input === this.inputs[at])) return;
    this.inputs = inputs;
    if (stale) this.releaseFocus();
    this.dom.dataset.state = !isChanged(block)
      ? 'unchanged'
      : stale
        ? 'stale'
        : block.ticked
          ? 'ticked'
          : 'unticked';
    this.dom.classList.toggle('cm-beautify-flagged', changesWords(block));
    this.drawSides(row, showDiff);
    if (this.isFirst) this.drawNotes(row);
    this.drawControls(row);
  }

  destroy(): void {
    this.preview?.destroy();
    this.preview = undefined;
  }

  /** A control that is disabled or removed would drop focus to the page. */
  private releaseFocus(): void {
    if (this.dom.querySelector(':focus'))
      this.dom.closest<HTMLElement>('.cm-beautify-review')?.focus({ preventScroll: true });
  }

  private drawSides({ block, part, shown, model }: RowModel, showDiff: boolean): void {
    this.destroy();
    if (showDiff) {
      const [before, after] = diffSides(part.source, part.piece);
      this.before.replaceChildren(before);
      this.after.replaceChildren(after);
      return;
    }
    this.before.replaceChildren(sourceSide(part.source, block.findings, this.line + part.offset));
    // An action's text is for a model, which reads its tags and markers as they stand.
    if (!model.review.action) {
      // What the host draws is not sanitized, so it is given only what the check found nothing in.
      const options = block.findings.length ? { ...model.preview, renderInto: undefined } : model.preview;
      this.preview = new Preview(shown.markdown, options, this.host);
    }
    this.after.replaceChildren(this.preview?.dom ?? plainText(part.piece.trimEnd()));
  }

  private drawNotes({ block, stale, shown, model }: RowModel): void {
    const { host, index } = this;
    const { phrase } = host;
    if (this.findings?.findings !== block.findings)
      this.findings = new FindingList(block, model.firstLine, phrase, host.tickChange.bind(host, index));
    this.findings.update(block, stale);

    const isLeft = isChanged(block) && !block.ticked && !stale;
    const isOffered = isLeft && isGuess(block);
    const take = (): void => {
      host.tick(index, true);
      this.tick.focus({ preventScroll: true });
    };
    // With `breaks`, more of a paragraph looks just like a paragraph of its own.
    const runsOn = shown.continues && (shown.continues !== 'paragraph' || !model.preview.breaks);
    setChildren(this.notes, [
      ...this.findings.lines,
      stale && element('span', 'tag', phrase('Out of date: edited since, so left alone')),
      isOffered && button('guess', phrase(GUESSES[block.kind] ?? 'Use the guess'), take),
      isLeft && !isOffered && element('span', 'tag', phrase(block.source ? 'Kept as typed' : 'Left out')),
      block.uncertain && !stale && element('span', 'unsure', phrase('Unsure about this one')),
      !!runsOn && element('span', 'tag', phrase('Continues the block above')),
    ]);
  }

  private drawControls({ block, stale, part, model: { review, firstLine } }: RowModel): void {
    const { phrase } = this.host;
    const proposed = review.proposed.blocks[this.index] ?? block;
    const firstWords = (block.source.trim() || block.markdown.trim())
      .slice(0, NAME_LENGTH)
      .replace(/\s+/g, ' ');
    this.tick.ariaLabel = phrase('Apply: $', firstWords);
    this.tick.checked = block.ticked && !stale;
    this.tick.disabled = stale;
    // Named by line, not by its words: a memo that says "accept" must not yield a second such button.
    this.adjust.ariaLabel = phrase('Adjust line $', firstLine + this.line + part.offset - 1);
    this.adjust.ariaExpanded = String(this.adjusting);
    this.adjuster?.update(block, part);
    // A file, a chat or an action's text has its own choices, and the renderer would undo them.
    const rewritten = proposed.findings.some((finding) => finding.expected);
    const adjustable = !stale && !review.action && !rewritten && !!part.source.trim();
    // The reason that a block is held back goes above it, so that it is seen even if the block is tall.
    const notesLead = stale || isFlagged(block) || isGuess(block);
    setChildren(this.dom, [
      // Where only single words are offered, their own ticks are all that there is to decide.
      this.isFirst && isChanged(block.changes ? proposed : block) && this.tick,
      notesLead && this.notes,
      adjustable && this.adjust,
      adjustable && this.adjusting && this.adjuster?.dom,
      this.before,
      this.after,
      !notesLead && this.notes,
    ]);
  }
}
