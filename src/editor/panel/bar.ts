import type { EditorView } from '@codemirror/view';
import { button, el, element, sync, type Content, type Props } from '../../review/dom.js';
import { runBeautify, startJob } from '../commands.js';
import { config } from '../config.js';
import { noticeOf } from '../session.js';
import { shortcutNames } from '../shortcut.js';
import { currentSession, runtimeField } from '../state.js';
import { currentOffers } from './offers.js';

/**
 * The row under the text: the button, a message, and what can be done next. The menu of the host's actions opens
 * as a line of it, so it covers nothing and is never clipped.
 */
export class Bar {
  readonly dom = element('div', 'bar');
  private isMenuOpen = false;

  constructor(private readonly view: EditorView) {
    this.dom.onmousedown = (event) => {
      // Closing the menu moves the buttons, so a press on one must not close it before the click.
      if (this.isMenuOpen || (event.detail > 1 && event.target instanceof HTMLButtonElement))
        event.preventDefault();
    };
    this.dom.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.menuButtons().includes(relatedTarget as HTMLElement)) this.showMenu(false);
    });
  }

  draw(): void {
    const { view } = this;
    const { state } = view;
    const { button: hasButton, defaultKeymap, actions } = state.facet(config);
    const hasMenu = actions.length > 0 && currentSession(state).status !== 'reviewing';
    this.isMenuOpen &&= hasMenu;
    const [label, more] = [state.phrase('Beautify'), state.phrase('More actions')];
    const shortcut = defaultKeymap ? shortcutNames() : null;
    const onkeydown = this.onMenuKey.bind(this);
    const main = decision('main', label, () => runBeautify(view), {
      title: shortcut ? `${label} (${shortcut.shown})` : '',
      ariaKeyShortcuts: shortcut && shortcut.aria,
      disabled: state.readOnly,
    });
    const toggle = button('quiet toggle', '', this.showMenu.bind(this, !this.isMenuOpen), {
      title: more,
      ariaLabel: more,
      ariaHasPopup: 'menu',
      ariaExpanded: String(this.isMenuOpen),
      disabled: state.readOnly,
      onkeydown,
    });
    const offers = currentOffers(state).map(({ label: key, look = '', run, writes }) =>
      decision(look, state.phrase(key), () => run(view), { key, disabled: !!writes && state.readOnly }),
    );
    const items = actions.map((action) => {
      const run = (): void => {
        this.showMenu(false);
        startJob(view, { action });
      };
      return button('', state.phrase(action.label), run, { role: 'menuitem' });
    });
    sync(this.dom, [
      el('div', 'start', [hasButton && main, hasMenu && toggle]),
      el('div', 'message', this.message(), { dir: 'auto' }),
      el('div', 'offers', offers),
      this.isMenuOpen && el('div', 'menu', items, { role: 'menu', ariaLabel: more, onkeydown }),
    ]);
  }

  private message(): string | undefined {
    const { state } = this.view;
    const session = currentSession(state);
    if (session.status === 'pending') return state.phrase('Formatting…');
    if (session.status === 'reviewing') return state.field(runtimeField)?.summary(state, session);
    return noticeOf(session).message?.(state);
  }

  /** The menu's toggle, and then its items. */
  private menuButtons(): HTMLElement[] {
    return [...this.dom.querySelectorAll<HTMLElement>('[aria-haspopup], [role=menuitem]')];
  }

  private showMenu(isOpen: boolean): void {
    if (isOpen === this.isMenuOpen) return;
    this.isMenuOpen = isOpen;
    if (this.dom.querySelector('[role=menuitem]:focus')) this.menuButtons()[0]?.focus();
    this.draw();
    this.menuButtons()[1]?.focus();
  }

  private onMenuKey(event: KeyboardEvent): void {
    const items = this.menuButtons().slice(1);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && this.isMenuOpen)
      items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
    else if (step || (event.key === 'Escape' && this.isMenuOpen)) this.showMenu(!!step);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Ignores the second click of a double click, which lands on whichever button took the first one's place. */
function decision(look: string, label: string, run: () => unknown, props: Props<'button'>): Content {
  return button(look, label, ({ detail }) => detail < 2 && run(), props);
}
