import type { EditorView } from '@codemirror/view';
import { button, element, setAttribute, setChildren, setText } from '../../review/dom.js';
import { runBeautify } from '../commands.js';
import { config } from '../config.js';
import { noticeOf } from '../session.js';
import { shortcutNames } from '../shortcut.js';
import { currentSession, runtimeField } from '../state.js';
import { ActionMenu } from './menu.js';
import { currentOffers, type Offer } from './offers.js';

/**
 * The row under the text: the button, a message, and what can be done next. Its nodes are kept between
 * updates, or a host's re-render between press and release would swallow the click.
 */
export class Bar {
  readonly dom = element('div', 'bar');
  private readonly start = element('div', 'start');
  private readonly message = element('div', 'message');
  private readonly offers = element('div', 'offers');
  private readonly buttons = new Map<Offer, HTMLButtonElement>();
  private readonly menu: ActionMenu;
  private readonly main: HTMLButtonElement;

  constructor(private readonly view: EditorView) {
    this.menu = new ActionMenu(view, this.dom);
    this.main = decisionButton('main', () => runBeautify(view));
    this.message.dir = 'auto';
    this.dom.append(this.start, this.message, this.offers);
  }

  update(): void {
    const { state } = this.view;
    const { button: hasButton, defaultKeymap, actions } = state.facet(config);
    const { status } = currentSession(state);
    const label = state.phrase('Beautify');
    const shortcut = defaultKeymap ? shortcutNames() : null;
    setText(this.main, label);
    setAttribute(this.main, 'title', shortcut && `${label} (${shortcut.shown})`);
    setAttribute(this.main, 'aria-keyshortcuts', shortcut && shortcut.aria);
    this.main.disabled = state.readOnly;

    const hasMenu = actions.length > 0 && status !== 'reviewing';
    if (hasMenu) this.menu.update();
    else this.menu.close();
    setChildren(this.start, [hasButton && this.main, hasMenu && this.menu.toggle]);
    setText(this.message, this.currentMessage());
    setChildren(
      this.offers,
      currentOffers(state).map((offer) => this.offerButton(offer)),
    );
  }

  private currentMessage(): string {
    const { state } = this.view;
    const session = currentSession(state);
    if (session.status === 'pending') return state.phrase('Formatting…');
    if (session.status === 'reviewing') return state.field(runtimeField)?.summary(state, session) ?? '';
    return noticeOf(session).message?.(state) ?? '';
  }

  private offerButton(offer: Offer): HTMLButtonElement {
    const { view } = this;
    const dom = this.buttons.get(offer) ?? decisionButton(offer.look ?? '', () => offer.run(view));
    this.buttons.set(offer, dom);
    setText(dom, view.state.phrase(offer.label));
    dom.disabled = offer.writes === true && view.state.readOnly;
    return dom;
  }
}

/** Ignores the second click of a double click, which lands on whichever button took the first one's place. */
function decisionButton(look: string, run: () => void): HTMLButtonElement {
  const dom = button(look, '', (event) => {
    if (event.detail < 2) run();
  });
  dom.addEventListener('mousedown', (event) => {
    if (event.detail > 1) event.preventDefault();
  });
  return dom;
}
