import { Adjuster } from './adjuster.js';
import { leaveForm } from './controls.js';
import { button, element, setChildren } from './dom.js';
import { findingList } from './findings.js';
import { diffSides, sourceSide } from './marks.js';
import { plainText, preview } from './preview.js';
import { isChanged, isFlagged, type PlannedBlock, type ReviewHost, type ReviewModel } from './types.js';
import { inContext } from './underline.js';

const NAME_LENGTH = 40;

/** One block: its tick, its source beside its result, and what the writer should know about it. */
export class Row {
  readonly dom = element('div', 'row');
  private readonly tick = element('input', 'tick');
  private readonly before = element('div', 'before');
  private readonly after = element('div', 'after');
  private readonly notes = element('div', 'notes');
  private readonly adjust: HTMLButtonElement;
  private adjuster: Adjuster | undefined;
  private adjusting = false;
  /** What the row was last drawn from. */
  private drawn: readonly unknown[] = [];

  /** `line` is the block's first, counted from 1 in the text under review. */
  constructor(
    private readonly index: number,
    private readonly line: number,
    private readonly host: ReviewHost,
    private model: ReviewModel,
  ) {
    this.tick.type = 'checkbox';
    leaveForm(this.tick);
    this.tick.addEventListener('change', () => {
      host.tick(index, this.tick.checked);
    });
    this.adjust = button('quiet adjust', '', () => {
      this.adjusting = !this.adjusting;
      this.adjuster ??= new Adjuster(host.phrase, host.correct.bind(host, index));
      const planned = this.model.blocks[index];
      if (planned) this.drawControls(planned, this.model);
    });
    this.adjust.title = host.phrase('Adjust');
    for (const type of ['pointerenter', 'focusin'])
      this.dom.addEventListener(type, host.point.bind(host, index));
    for (const type of ['pointerleave', 'focusout'])
      this.dom.addEventListener(type, host.point.bind(host, undefined));
  }

  update(model: ReviewModel, showDiff: boolean): void {
    this.model = model;
    const planned = model.blocks[this.index];
    if (!planned) return;
    const shown = inContext(model.blocks, this.index);
    const inputs = [
      shown,
      planned.block,
      planned.piece,
      planned.stale,
      showDiff,
      model.preview.breaks,
      model.preview.images,
    ];
    if (inputs.every((input, at) => input === this.drawn[at])) return;
    this.drawn = inputs;
    if (planned.stale) this.releaseFocus();
    this.drawSides(planned, shown, model, showDiff);
    this.drawNotes(planned, model);
    this.drawControls(planned, model);
  }

  /** A control that is disabled or removed would drop focus to the page. */
  private releaseFocus(): void {
    if (this.dom.querySelector(':focus'))
      this.dom.closest<HTMLElement>('.cm-beautify-review')?.focus({ preventScroll: true });
  }

  private drawSides(
    { block, piece, stale }: PlannedBlock,
    shown: string,
    model: ReviewModel,
    showDiff: boolean,
  ): void {
    if (showDiff) {
      const [before, after] = diffSides(block.source, block.ticked && !stale ? piece : block.markdown);
      this.before.replaceChildren(before);
      this.after.replaceChildren(after);
    } else {
      this.before.replaceChildren(sourceSide(block, this.line));
      // An action's text is for a model, which reads its tags and markers as they stand.
      const literal = model.review.action !== undefined;
      this.after.replaceChildren(
        literal ? plainText(piece.trimEnd()) : preview(shown, model.preview, this.host.phrase),
      );
    }
  }

  private drawNotes({ block, stale }: PlannedBlock, { firstLine }: ReviewModel): void {
    const { phrase } = this.host;
    const changed = isChanged(block);
    const state = !changed ? 'unchanged' : stale ? 'stale' : block.ticked ? 'ticked' : 'unticked';
    this.dom.dataset.state = state;
    this.dom.classList.toggle('cm-beautify-flagged', isFlagged(block));
    const tags = [
      state === 'stale' && element('span', 'tag', phrase('Out of date: edited since, so left alone')),
      state === 'unticked' && element('span', 'tag', phrase('Kept as typed')),
      block.uncertain && !stale && element('span', 'tag unsure', phrase('Unsure about this one')),
    ];
    setChildren(this.notes, [...findingList(block.findings, firstLine, phrase), ...tags]);
  }

  private drawControls({ block, stale }: PlannedBlock, { review, firstLine }: ReviewModel): void {
    const { phrase } = this.host;
    const firstWords = (block.source.trim() || block.markdown.trim())
      .slice(0, NAME_LENGTH)
      .replace(/\s+/g, ' ');
    this.tick.ariaLabel = phrase('Apply: $', firstWords);
    this.tick.checked = block.ticked && !stale;
    this.tick.disabled = stale;
    // Named by line, not by its words: a memo that says "accept" must not yield a second such button.
    this.adjust.ariaLabel = phrase('Adjust line $', firstLine + this.line - 1);
    this.adjust.ariaExpanded = String(this.adjusting);
    this.adjuster?.update(block);
    // A file, a chat or an action's text has its own choices, and the renderer would undo them.
    const rewritten = review.proposed.blocks[this.index]?.findings.some((finding) => finding.expected);
    const adjustable = !stale && !review.action && !rewritten && !!block.source.trim();
    // The reason that a block is held back goes above it, so that it is seen even if the block is tall.
    const notesLead = stale || isFlagged(block);
    setChildren(this.dom, [
      isChanged(block) && this.tick,
      notesLead && this.notes,
      adjustable && this.adjust,
      adjustable && this.adjusting && this.adjuster?.dom,
      this.before,
      this.after,
      !notesLead && this.notes,
    ]);
  }
}
