import type { EditorView } from '@codemirror/view';
import { button, element, setAttribute } from '../../review/dom.js';
import { startJob } from '../commands.js';
import { config } from '../config.js';

/** The menu of the host's actions, beside the button. */
export class ActionMenu {
  readonly dom = element('div', 'more');
  private readonly list = element('div', 'menu');
  private items: HTMLElement[] = [];
  private readonly toggle = button('quiet toggle', '', () => {
    if (this.items.length) this.close();
    else this.open();
  });

  constructor(private readonly view: EditorView) {
    this.list.role = 'menu';
    this.toggle.ariaHasPopup = 'menu';
    this.toggle.ariaExpanded = 'false';
    this.dom.append(this.toggle);
    this.dom.addEventListener('keydown', this.onKey.bind(this));
    // Safari gives a pressed button no focus, so the menu would close before the click.
    this.dom.addEventListener('mousedown', (event) => {
      event.preventDefault();
    });
    this.dom.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.dom.contains(relatedTarget as Node | null)) this.close();
    });
  }

  update(): void {
    const label = this.view.state.phrase('More actions');
    setAttribute(this.toggle, 'aria-label', label);
    setAttribute(this.toggle, 'title', label);
    this.toggle.disabled = this.view.state.readOnly;
  }

  private open(): void {
    const { view } = this;
    this.items = view.state.facet(config).actions.map((action) => {
      const item = button('quiet', view.state.phrase(action.label), () => {
        this.close();
        startJob(view, { action });
      });
      item.role = 'menuitem';
      return item;
    });
    this.list.ariaLabel = this.toggle.ariaLabel;
    this.list.replaceChildren(...this.items);
    this.dom.append(this.list);
    this.toggle.ariaExpanded = 'true';
    this.items[0]?.focus();
  }

  private close(): void {
    if (!this.items.length) return;
    this.items = [];
    if (this.list.contains(this.view.root.activeElement)) this.toggle.focus();
    this.list.remove();
    this.toggle.ariaExpanded = 'false';
  }

  private onKey(event: KeyboardEvent): void {
    const { items } = this;
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    const at = items.indexOf(event.target as HTMLElement);
    if (event.key === 'Escape' && items.length) this.close();
    else if (!step) return;
    else if (items.length) items.at((at + step) % items.length)?.focus();
    else this.open();
    event.preventDefault();
    event.stopPropagation();
  }
}
