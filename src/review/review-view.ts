import { BlockList } from './block-list.js';
import { Corrector } from './corrector.js';
import { button, element, setChildren } from './dom.js';
import { Kinds } from './kinds.js';
import { errorText } from './summary.js';
import { Toolbar } from './toolbar.js';
import type { ReviewHost, ReviewModel } from './types.js';

const SELECTED = '.cm-beautify-line[aria-expanded=true]';

/** Draws a proposal, and reports the writer's choices to its host. */
export class ReviewView {
  readonly dom = element('div', 'sheet');
  private readonly scroller = element('div', 'review');
  private readonly notices = element('div', 'notices');
  private readonly columns: HTMLElement;
  private readonly kinds: Kinds;
  private readonly corrector: Corrector;
  private toolbar: Toolbar | undefined;
  private list: BlockList | undefined;
  private model: ReviewModel | undefined;
  private side: 'result' | 'typed' | 'diff' = 'result';

  constructor(private readonly host: ReviewHost) {
    const { phrase } = host;
    this.scroller.role = 'group';
    this.scroller.ariaLabel = phrase('Proposed changes');
    this.scroller.tabIndex = 0;
    this.kinds = new Kinds(host);
    this.corrector = new Corrector(host, this.drawList.bind(this));
    const switches = (['typed', 'diff'] as const).map((side) => {
      const dom = button(`quiet ${side}`, phrase(side === 'diff' ? 'Markdown diff' : 'As typed'), () => {
        this.dom.dataset.side = this.side = this.side === side ? 'result' : side;
        for (const one of switches) one.ariaPressed = String(one === dom && this.side === side);
        this.drawList();
      });
      dom.ariaPressed = 'false';
      return dom;
    });
    const [after, hint] = [
      element('span', '', phrase('After')),
      element('span', 'hint', phrase('Tap a line to adjust it')),
    ];
    const before = element('span', 'before', phrase('Before'));
    this.columns = element('div', 'columns', before, element('div', 'heads', after, hint, ...switches));
    // A host that listens round the editor must not take a tick for an edit of the memo.
    for (const type of ['input', 'change']) {
      this.dom.addEventListener(type, (event) => {
        event.stopPropagation();
      });
    }
  }

  update(model: ReviewModel): void {
    const last = this.model;
    const selected = this.scroller.querySelector<HTMLElement>(SELECTED);
    const isInCorrector = this.corrector.dom.matches(':focus-within');
    const isOnLine = this.scroller.querySelector('.cm-beautify-line:focus') !== null;
    this.model = model;
    this.corrector.update(model);
    if (model.review !== last?.review) {
      this.list?.destroy();
      this.list = undefined;
    }
    this.drawList();
    this.kinds.update(model);
    this.toolbar ??= new Toolbar(this.host, model.review);
    this.toolbar.update(model);
    if (model.review !== last?.review || model.warning !== last.warning) {
      this.drawNotices(model);
      const top = [this.notices, this.toolbar.dom, this.kinds.dom, this.columns];
      setChildren(this.scroller, [...top, this.list?.dom]);
      if (model.warning) this.scroller.scrollTop = 0;
    }

    // From the keyboard, focus goes from a line to its buttons, and back when they close.
    const isOpen = this.corrector.selection !== undefined;
    const back = selected?.isConnected ? selected : this.scroller;
    if (!isOpen && isInCorrector) queueMicrotask(back.focus.bind(back));
    this.dom.classList.toggle('cm-beautify-fixed', !!model.review.action);
    setChildren(this.dom, [this.scroller, isOpen && this.corrector.dom]);
    if (isOpen && model.line !== last?.line) {
      this.revealLine();
      if (isOnLine) queueMicrotask(this.corrector.focus.bind(this.corrector));
    }
  }

  private revealLine(): void {
    const line = this.scroller.querySelector<HTMLElement>(SELECTED);
    if (!line) return;
    line.scrollIntoView({ block: 'nearest' });
    // Where the review runs off the screen, the buttons stick to the screen's edge and lie over it.
    const { top, height } = this.corrector.dom.getBoundingClientRect();
    if (line.getBoundingClientRect().bottom <= top) return;
    line.style.scrollMarginBottom = `${height + line.offsetHeight}px`;
    line.scrollIntoView({ block: 'nearest' });
  }

  private drawList(): void {
    if (!this.model) return;
    const scene = { ...this.model, showDiff: this.side === 'diff', selection: this.corrector.selection };
    if (this.list) this.list.update(scene);
    else this.list = new BlockList(this.host, this.scroller, scene);
  }

  destroy(): void {
    this.list?.destroy();
    this.dom.remove();
  }

  private drawNotices({ review, warning, firstLine, lastSelectedLine, hasFormatter }: ReviewModel): void {
    const { phrase, remedies } = this.host;
    const { error, context, source, markupUnused } = review.proposed;
    const notice = (look: string, text: string, ...buttons: HTMLElement[]): HTMLElement =>
      element('div', `notice ${look}`, element('span', 'what', text), ...buttons);
    const lines =
      firstLine === lastSelectedLine
        ? phrase('line $', firstLine)
        : phrase('lines $1–$2', firstLine, lastSelectedLine ?? '');
    setChildren(this.notices, [
      !!warning && notice('alert', warning),
      error &&
        notice(
          'alert',
          `${phrase('Only part of the memo was formatted.')} ${errorText(error, phrase)}`,
          ...remedies.map(({ label, run }) => button('', phrase(label), run)),
        ),
      context?.partial &&
        notice(
          'alert',
          phrase('Part of the pasted files was not understood. Check where each file starts and ends.'),
        ),
      markupUnused &&
        notice(
          'alert',
          phrase('Some of the pasted formatting could not be used. Check its links and numbers.'),
        ),
      lastSelectedLine !== undefined && notice('', phrase('This covers only the selection: $', lines)),
      context &&
        hasFormatter &&
        source === 'device' &&
        notice('', phrase('Pasted files and chats are formatted on this device. The model was not asked.')),
      context?.hashesMissing &&
        notice('', phrase('Hashes are left out, because this page has no Web Crypto.')),
    ]);
  }
}
