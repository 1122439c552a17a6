import { Lexer } from 'marked';
import { shownOutline } from '../proposal/index.js';
import { correctEntries, isWords, select, type Scope } from '../structure/correct.js';
import { FORMS, type Form, type Outline } from '../structure/outline.js';
import { splitWords } from '../text/words.js';
import { button, element, setChildren } from './dom.js';
import type { Selection } from './lines.js';
import { resultOf, type Correction, type ReviewHost, type ReviewModel } from './types.js';

const FORM_NAMES: Record<Form, string> = {
  heading: 'Heading',
  list: 'List',
  steps: 'Steps',
  tasks: 'Tasks',
  code: 'Code',
  quote: 'Quote',
  table: 'Table',
  text: 'Text',
};
/** Each of its words is a button, so a longer line is split in several goes. */
const LONGEST_LINE = 2000;

/** The row of buttons for the selected line. They stay the same nodes, so that focus outlasts a correction. */
export class Corrector {
  readonly dom = element('div', 'corrector');
  selection: Selection | undefined;
  private outline: Outline = { text: '', entries: [] };
  private line: number | undefined;
  private canUndo = false;
  private scope: Scope = 'series';
  private isSplitting = false;
  private readonly forms: Map<Form, HTMLElement>;
  private readonly scopes: Map<Scope, HTMLElement>;
  private readonly tools: Record<'out' | 'in' | 'join' | 'split' | 'done' | 'undo' | 'close', HTMLElement>;
  private readonly formRow = element('div', 'forms');
  private readonly toolRow = element('div', 'tools');
  private readonly words = element('div', 'splits');

  constructor(
    private readonly host: ReviewHost,
    private readonly onScope: () => void,
  ) {
    const control = (look: string, label: string, run: () => void): HTMLElement => {
      // Not `disabled`, which would drop focus to the page.
      const dom = button(look, host.phrase(label), () => {
        if (dom.ariaDisabled !== 'true') run();
      });
      if (look.includes('sign')) dom.title = host.phrase(label);
      return dom;
    };
    const form = (name: Form): HTMLElement => control('', FORM_NAMES[name], this.correct.bind(this, name));
    const scope = (name: Scope, label: string): [Scope, HTMLElement] => [
      name,
      control('quiet scope', label, () => {
        this.scope = this.scope === name ? 'series' : name;
        this.draw();
        this.onScope();
      }),
    ];
    this.forms = new Map(FORMS.map((name) => [name, form(name)]));
    this.scopes = new Map([scope('line', 'Only this line'), scope('below', 'From here down')]);
    this.tools = {
      out: control('quiet sign out', 'Move out', this.correct.bind(this, 'out')),
      in: control('quiet sign in', 'Move in', this.correct.bind(this, 'in')),
      join: control('quiet', 'Join up', this.correct.bind(this, 'join')),
      split: control('quiet', 'Split', () => {
        this.isSplitting = !this.isSplitting;
        this.draw();
        if (this.dom.matches(':focus-within')) this.words.querySelector('button')?.focus();
      }),
      done: control('quiet', 'Mark done', this.correct.bind(this, 'done')),
      undo: control('quiet undo', 'Undo', host.undo.bind(host)),
      close: control('quiet close', 'Close', host.select.bind(host, undefined)),
    };
    this.formRow.append(...this.forms.values());
    this.words.role = 'group';
    this.words.ariaLabel = host.phrase('Start a new line at');
    this.words.dir = 'auto';
    this.dom.role = 'toolbar';
    this.dom.ariaLabel = host.phrase('Adjust');
    this.dom.addEventListener('keydown', this.onKey.bind(this));
  }

  update({ blocks, line, canUndo }: ReviewModel): void {
    const text = line === undefined ? this.outline.text : resultOf(blocks);
    const isRewritten = text !== this.outline.text;
    if (!isRewritten && line === this.line && canUndo === this.canUndo) return;
    if (isRewritten) this.outline = shownOutline(text, blocks.map(({ block }) => block.source).join(''));
    // A scope holds for one line, through its corrections.
    if (this.line === undefined || (!isRewritten && line !== this.line)) this.scope = 'series';
    this.line = line;
    this.canUndo = canUndo;
    this.isSplitting = false;
    this.draw();
  }

  focus(): void {
    (this.formRow.querySelector<HTMLElement>('[aria-pressed=true]') ?? this.forms.get('heading'))?.focus();
  }

  private correct(edit: Correction['edit']): void {
    this.host.correct({ edit, scope: this.scope });
  }

  private draw(): void {
    const { outline, line = 0, scope, tools } = this;
    const selected = this.line === undefined ? undefined : select(outline, line, scope);
    this.selection = selected && { line: { from: line, to: line + 1 }, series: selected.targets };
    if (!selected) return;
    const { entry } = selected;
    const can = (edit: Correction['edit']): boolean =>
      !!correctEntries(selected, { edit, scope }, { headingLevel: 1 });
    const points = isWords(entry) ? splitPoints(entry.words) : [];

    for (const [form, dom] of this.forms) dom.ariaPressed = String(form === entry.form);
    for (const [name, dom] of this.scopes) dom.ariaPressed = String(name === scope);
    for (const edit of ['out', 'in', 'join'] as const) tools[edit].ariaDisabled = String(!can(edit));
    tools.split.ariaDisabled = String(!points.length);
    tools.split.ariaExpanded = String(this.isSplitting);
    tools.done.ariaPressed = String(!!entry.isDone);
    tools.undo.ariaDisabled = String(!this.canUndo);
    this.drawWords(entry.words, this.isSplitting ? points : []);
    setChildren(this.toolRow, [
      ...this.scopes.values(),
      ...Object.values(tools).map((dom) => (dom !== tools.done || entry.form === 'tasks') && dom),
    ]);
    setChildren(this.dom, [this.isSplitting ? this.words : this.formRow, this.toolRow]);
  }

  private drawWords(words: string, points: readonly number[]): void {
    if (this.words.matches(':focus-within')) this.tools.split.focus();
    this.words.replaceChildren(
      element('span', 'what', this.words.ariaLabel ?? ''),
      ...points.map((at, index) =>
        button(
          '',
          words.slice(at, points[index + 1] ?? LONGEST_LINE).trim(),
          this.correct.bind(this, { splitAt: at }),
        ),
      ),
    );
  }

  private onKey(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    const all = [...this.dom.querySelectorAll('button')];
    const forward = getComputedStyle(this.dom).direction === 'rtl' ? -step : step;
    all.at((all.indexOf(event.target as HTMLButtonElement) + forward) % all.length)?.focus();
    event.preventDefault();
  }
}

/** Where a new line may start: at a word or a Chinese character, but not inside emphasis, code or a link. */
function splitPoints(words: string): number[] {
  let end = 0;
  const points = Lexer.lexInline(words.slice(0, LONGEST_LINE)).flatMap(({ type, raw }) => {
    const start = end;
    end += raw.length;
    return type === 'text' ? splitWords(raw).offsets.map((at) => start + at) : start;
  });
  // An opening bracket, a quote or a sign goes with its word.
  const starts = points.map(
    (at) =>
      at -
      (/(?<=\s)[^\s\p{L}\p{N}]+$|[\p{Ps}\p{Pi}]+$/u.exec(words.slice(Math.max(0, at - 4), at))?.[0].length ??
        0),
  );
  return [...new Set(starts)].filter((at) => at && /[^!-+\--~]/.test(words.charAt(at - 1)));
}
