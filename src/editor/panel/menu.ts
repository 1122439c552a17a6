import type { EditorView } from '@codemirror/view';
import { button, element, setAttribute } from '../../review/dom.js';
import { startJob } from '../commands.js';
import { config } from '../config.js';

/** The menu of the host's actions, beside the button. It opens as a line of the bar, so it covers nothing and is never clipped. */
export class ActionMenu {
  private readonly list = element('div', 'menu');
  private items: HTMLElement[] = [];
  readonly toggle = button('quiet toggle', '', () => {
    if (this.items.length) this.close();
    else this.open();
  });

  constructor(
    private readonly view: EditorView,
    private readonly bar: HTMLElement,
  ) {
    this.list.role = 'menu';
    this.toggle.ariaHasPopup = 'menu';
    this.toggle.ariaExpanded = 'false';
    for (const dom of [this.toggle, this.list] as HTMLElement[])
      dom.addEventListener('keydown', this.onKey.bind(this));
    // Closing moves the bar's buttons, so a press on one must not close it before the click.
    bar.addEventListener('mousedown', (event) => {
      if (this.items.length) event.preventDefault();
    });
    bar.addEventListener('focusout', ({ relatedTarget }) => {
      if (![this.toggle, ...this.items].includes(relatedTarget as HTMLElement)) this.close();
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
      const item = button('', view.state.phrase(action.label), () => {
        this.close();
        startJob(view, { action });
      });
      item.role = 'menuitem';
      return item;
    });
    this.list.ariaLabel = this.toggle.ariaLabel;
    this.list.replaceChildren(...this.items);
    this.bar.append(this.list);
    this.toggle.ariaExpanded = 'true';
    this.items[0]?.focus();
  }

  close(): void {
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
