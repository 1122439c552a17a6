import { LABELS, type Label } from '../structure/types.js';
import { dropdown, toggleButton, type Dropdown } from './controls.js';
import { element, setChildren } from './dom.js';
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

/** The controls that correct one block: its label, its heading level, and whether its lines are joined. */
export class Adjuster {
  readonly dom = element('div', 'adjuster');
  private correction: Correction = {};
  private readonly label: Dropdown;
  private readonly level: Dropdown;
  private readonly join: HTMLElement;
  private readonly split: HTMLElement;

  constructor(
    phrase: Phrase,
    private readonly onCorrect: (correction: Correction) => void,
  ) {
    const labels = LABELS.map((value) => ({ value, label: phrase(LABEL_NAMES[value]) }));
    this.label = dropdown(
      phrase('Format as'),
      [{ value: '', label: phrase('As proposed') }, ...labels],
      (value) => {
        this.correct({ label: LABELS.find((label) => label === value), level: undefined });
      },
    );
    this.level = dropdown(phrase('Heading level'), LEVELS, (value) => {
      this.correct({ label: 'heading', level: Number(value) });
    });
    const lines = (name: string, way: Correction['lines']): HTMLElement =>
      toggleButton('', name, (pressed) => {
        this.correct({ lines: pressed ? way : undefined });
      });
    this.join = lines(phrase('Join lines'), 'join');
    this.split = lines(phrase('Split lines'), 'split');
  }

  update({ source, markdown, correction = {} }: CorrectedBlock): void {
    this.correction = correction;
    this.label.select.value = correction.label ?? '';
    const level = /^\s*(#{1,6}) /.exec(markdown)?.[1]?.length;
    const severalLines = source.trim().includes('\n');
    if (level) this.level.select.value = String(level);
    this.join.ariaPressed = String(this.correction.lines === 'join');
    this.split.ariaPressed = String(this.correction.lines === 'split');
    setChildren(this.dom, [
      this.label.dom,
      !!level && this.level.dom,
      severalLines && this.join,
      severalLines && this.split,
    ]);
  }

  private correct(change: Correction): void {
    this.correction = { ...this.correction, ...change };
    this.onCorrect(this.correction);
  }
}
