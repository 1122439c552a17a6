import type { EditorState } from '@codemirror/state';
import { runScopeHandlers, type EditorView, type Panel, type ViewUpdate } from '@codemirror/view';
import { element } from '../../review/dom.js';
import { backOut } from '../commands.js';
import { config } from '../config.js';
import { PANEL_SCOPE } from '../keymap.js';
import { IDLE } from '../session.js';
import { beautifyStatus, currentSession, runtimeField, type ReviewHandle } from '../state.js';
import { Bar } from './bar.js';
import { keepFocus, leaveFocusInText } from './keep-focus.js';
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
  private readonly panel = element('div', 'panel', '', { onkeydown: this.onKey.bind(this) });
  /** CodeMirror keeps this in the editor, while `reviewParent` may take the panel elsewhere. */
  readonly dom = element('div', 'slot', this.panel);
  private readonly bar: Bar;
  private review: ReviewHandle | undefined;

  constructor(private readonly view: EditorView) {
    this.bar = new Bar(view);
    this.panel.append(this.bar.dom);
    leaveFocusInText(view, this.panel);
    this.draw();
  }

  update({ state, startState, transactions }: ViewUpdate): void {
    const resting =
      currentSession(state) === currentSession(startState) && !transactions.some((tr) => tr.reconfigured);
    if (resting && state.readOnly === startState.readOnly) return;
    keepFocus(this.view, this.panel);
    this.draw();
  }

  destroy(): void {
    keepFocus(this.view, this.panel);
    this.review?.destroy();
  }

  private draw(): void {
    const { view, panel } = this;
    const session = currentSession(view.state);
    const reviewing = session.status === 'reviewing';
    panel.dataset.status = session.status;
    panel.role = reviewing ? 'region' : null;
    panel.ariaLabel = reviewing ? view.state.phrase('Beautify preview') : null;
    this.bar.draw();
    if (reviewing) {
      const remedies = [RETRY, ON_DEVICE].map(({ label, run }) => ({ label, run: () => run(view) }));
      this.review ??= view.state.field(runtimeField)?.openReview(view, panel, remedies);
      this.review?.update(session);
    } else {
      this.review?.destroy();
      this.review = undefined;
    }
  }

  /** Editor keymaps do not reach a panel by themselves. */
  private onKey(event: KeyboardEvent): void {
    const { view } = this;
    if (event.key === 'Escape' ? backOut(view) : runKey(view, event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

function runKey(view: EditorView, event: KeyboardEvent): boolean {
  if (runScopeHandlers(view, event, PANEL_SCOPE)) return true;
  const isHistoryKey = (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key);
  if (!isHistoryKey || beautifyStatus(view.state) === 'reviewing') return false;
  // Undo and redo are the host's: a binding of its own, or what the browser does in a textarea.
  view.focus();
  return runScopeHandlers(view, event, 'editor');
}
