import { LABELS, type Label } from '../structure/types.js';
import { splitLines } from '../text/lines.js';
import { findVerbatim } from '../text/verbatim.js';
import { dropdown, toggleButton, type Dropdown } from './controls.js';
import { element, setChildren } from './dom.js';
import type { Part } from './parts.js';
import type { CorrectedBlock, Correction, Phrase } from './types.js';

const LABEL_NAMES: Record<Label, string> = {
  heading: 'Heading',
  paragraph: 'Paragraph',
  list: 'List',
  steps: 'Steps',
  tasks: 'Tasks',
  quote: 'Quote',
  code: 'Code',
};
const LEVELS = ['1', '2', '3', '4', '5', '6'].map((value) => ({ value, label: value }));
const NAME_LENGTH = 40;

/** The controls that correct a block, or one line of it: its label, its heading level, and its line breaks. */
export class Adjuster {
  readonly dom = element('div', 'adjuster');
  private block: CorrectedBlock | undefined;
  private part: Part | undefined;
  private readonly scope: Dropdown;
  private readonly label: Dropdown;
  private readonly level: Dropdown;
  private readonly join: HTMLElement;
  private readonly split: HTMLElement;

  constructor(
    phrase: Phrase,
    private readonly onCorrect: (correction: Correction) => void,
  ) {
    this.scope = dropdown(phrase('Change'), [{ value: '', label: phrase('Whole block') }], () => {
      this.draw();
    });
    const labels = LABELS.map((value) => ({ value, label: phrase(LABEL_NAMES[value]) }));
    this.label = dropdown(
      phrase('Format as'),
      [{ value: '', label: phrase('As proposed') }, ...labels],
      (value) => {
        this.relabel(LABELS.find((label) => label === value));
      },
    );
    this.level = dropdown(phrase('Heading level'), LEVELS, (value) => {
      this.relabel('heading', Number(value));
    });
    const lines = (name: string, way: Correction['lines']): HTMLElement =>
      toggleButton('', name, (pressed) => {
        onCorrect({ ...this.block?.correction, lines: pressed ? way : undefined });
      });
    this.join = lines(phrase('Join lines'), 'join');
    this.split = lines(phrase('Split lines'), 'split');
  }

  update(block: CorrectedBlock, part: Part): void {
    if (part.source !== this.part?.source) this.listLines(part);
    this.block = block;
    this.part = part;
    this.draw();
  }

  /** The lines that can be corrected singly, by their number in the block. A fence's cannot. */
  private listLines({ source, offset }: Part): void {
    const { select } = this.scope;
    const chosen = select.value;
    const fenced = findVerbatim(source);
    select.length = 1;
    for (const { text, number, from } of splitLines(source)) {
      const value = String(offset + number);
      if (text.trim() && !fenced.some((range) => range.from <= from && from < range.to))
        select.add(new Option(text.trim().slice(0, NAME_LENGTH), value, false, value === chosen));
    }
  }

  /** Its number in the block, or undefined where the whole block is chosen. */
  private get chosenLine(): number | undefined {
    const { value } = this.scope.select;
    return value ? Number(value) : undefined;
  }

  private draw(): void {
    const { source = '', markdown = '', correction = {}, fittingLevel } = this.block ?? {};
    const line = this.chosenLine;
    const own = line ? correction.byLine?.get(line) : correction;
    const level = line
      ? own?.label === 'heading' && (own.level ?? fittingLevel)
      : !correction.byLine && /^\s*(#{1,6}) /.exec(markdown)?.[1]?.length;
    const severalLines = source.trim().includes('\n');
    this.label.select.value = own?.label ?? '';
    if (level) this.level.select.value = String(level);
    this.join.ariaPressed = String(correction.lines === 'join');
    this.split.ariaPressed = String(correction.lines === 'split');
    setChildren(this.dom, [
      severalLines && this.scope.select.length > 1 && this.scope.dom,
      this.label.dom,
      !!level && this.level.dom,
      severalLines && !line && this.join,
      severalLines && !line && this.split,
    ]);
  }

  /** A label for the whole block overrules those of its lines. */
  private relabel(label: Label | undefined, level?: number): void {
    const { correction } = this.block ?? {};
    const line = this.chosenLine;
    if (line === undefined) {
      this.onCorrect({ lines: correction?.lines, label, level });
      return;
    }
    const byLine = new Map(correction?.byLine);
    if (label) byLine.set(line, { label, level });
    else byLine.delete(line);
    this.onCorrect({ ...correction, byLine: byLine.size ? byLine : undefined });
  }
}
