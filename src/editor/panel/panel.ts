import type { EditorState } from '@codemirror/state';
import { runScopeHandlers, type EditorView, type Panel, type ViewUpdate } from '@codemirror/view';
import { element, setAttribute } from '../../review/dom.js';
import { discardBeautify } from '../commands.js';
import { config } from '../config.js';
import { PANEL_SCOPE } from '../keymap.js';
import { IDLE } from '../session.js';
import { currentSession, runtimeField, type ReviewHandle } from '../state.js';
import { Bar } from './bar.js';
import { ON_DEVICE, RETRY } from './offers.js';

export function wantsPanel(state: EditorState): boolean {
  const { button, actions } = state.facet(config);
  return button || actions.length > 0 || currentSession(state) !== IDLE;
}

export function createPanel(view: EditorView): Panel {
  return new BeautifyPanel(view);
}

/** The bar, and under it the review while there is one. */
class BeautifyPanel implements Panel {
  readonly dom = element('div', 'panel');
  private readonly bar: Bar;
  private review: ReviewHandle | undefined;

  constructor(private readonly view: EditorView) {
    this.bar = new Bar(view);
    this.dom.append(this.bar.dom);
    this.dom.addEventListener('keydown', this.onKey.bind(this));
    this.draw();
  }

  update({ state, startState, transactions }: ViewUpdate): void {
    const resting =
      currentSession(state) === currentSession(startState) && !transactions.some((tr) => tr.reconfigured);
    if (resting && state.readOnly === startState.readOnly) return;
    this.keepFocus();
    this.draw();
  }

  destroy(): void {
    this.keepFocus();
    this.review?.destroy();
  }

  private draw(): void {
    const { view, dom } = this;
    const session = currentSession(view.state);
    const reviewing = session.status === 'reviewing';
    setAttribute(dom, 'data-status', session.status);
    setAttribute(dom, 'role', reviewing ? 'region' : null);
    setAttribute(dom, 'aria-label', reviewing ? view.state.phrase('Beautify preview') : null);
    this.bar.update();
    if (reviewing) {
      const remedies = [RETRY, ON_DEVICE].map(({ label, run }) => ({ label, run: () => run(view) }));
      this.review ??= view.state.field(runtimeField)?.openReview(view, dom, remedies);
      this.review?.update(session);
    } else {
      this.review?.destroy();
      this.review = undefined;
    }
  }

  /** If the focused control is about to go, focus returns to the text. */
  private keepFocus(): void {
    const { view } = this;
    const focused = view.root.activeElement;
    if (!this.dom.contains(focused)) return;
    queueMicrotask(() => {
      const now = view.root.activeElement;
      if (!now || now === view.dom.ownerDocument.body) view.focus();
    });
  }

  /** Editor keymaps do not reach a panel by themselves. */
  private onKey(event: KeyboardEvent): void {
    const { view } = this;
    if (event.key === 'Escape' ? discardBeautify(view) : runScopeHandlers(view, event, PANEL_SCOPE)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
