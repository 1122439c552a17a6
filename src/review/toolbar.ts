import { dropdown, type Dropdown } from './controls.js';
import { button, element, setChildren, setText } from './dom.js';
import type { Review, ReviewHost, ReviewModel } from './types.js';

/** A review's choices and facts, and Copy for an action's text. */
export class Toolbar {
  readonly dom = element('div', 'toolbar');
  private readonly dropdowns = new Map<string, Dropdown>();
  private readonly facts = element('div', 'facts');
  private readonly copy = button('', '', () => void this.copyText());
  private review: Review | undefined;
  /** What the After side shows. */
  private text = '';

  constructor(
    private readonly host: ReviewHost,
    review: Review,
  ) {
    const { phrase } = host;
    for (const { name, label, options } of review.choices) {
      const translated = options.map((option) => ({ ...option, label: phrase(option.label) }));
      this.dropdowns.set(name, dropdown(phrase(label), translated, this.pick.bind(this)));
    }
  }

  update({ review, blocks: [first] }: ReviewModel): void {
    const { phrase } = this.host;
    // An action makes one block. Unticked or out of date, it shows the memo, and there is no result to copy.
    this.text = first?.block.markdown ?? '';
    this.copy.disabled = !first?.block.ticked || first.stale;
    if (review === this.review) return;
    this.review = review;
    for (const [name, { select }] of this.dropdowns) select.value = review.picks[name] ?? '';
    this.facts.replaceChildren(
      ...review.facts.map(({ label, value }) => {
        const figure = element('b', '', phrase(value));
        figure.dir = 'auto';
        return element('span', '', phrase(label), ' ', figure);
      }),
    );
    setText(this.copy, phrase('Copy'));
    const fields = Array.from(this.dropdowns.values(), ({ dom }) => dom);
    setChildren(this.dom, [...fields, review.facts.length > 0 && this.facts, review.action && this.copy]);
  }

  private pick(): void {
    this.host.pick(
      Object.fromEntries(Array.from(this.dropdowns, ([name, { select }]) => [name, select.value])),
    );
  }

  private async copyText(): Promise<void> {
    const { phrase } = this.host;
    const copied = await writeClipboard(this.text);
    const outcome = copied ? phrase('Copied') : phrase('Copy failed');
    setText(this.copy, outcome);
    this.host.announce(outcome);
  }
}

async function writeClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API, but may still fill in a copy event.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener('copy', fill, true);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way to copy without that API.
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill, true);
    return copied;
  }
}
