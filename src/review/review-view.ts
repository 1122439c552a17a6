import { BlockList } from './block-list.js';
import { toggleButton } from './controls.js';
import { button, element, setChildren } from './dom.js';
import { errorText } from './summary.js';
import { Toolbar } from './toolbar.js';
import type { ReviewHost, ReviewModel } from './types.js';

/** Draws a proposal, and reports the writer's choices to its host. */
export class ReviewView {
  readonly dom = element('div', 'review');
  private readonly notices = element('div', 'notices');
  private readonly columns: HTMLElement;
  private toolbar: Toolbar | undefined;
  private list: BlockList | undefined;
  private model: ReviewModel | undefined;
  private showDiff = false;

  constructor(private readonly host: ReviewHost) {
    const { phrase } = host;
    this.dom.role = 'group';
    this.dom.ariaLabel = phrase('Proposed changes');
    this.dom.tabIndex = 0;
    const diffToggle = toggleButton('quiet diff', phrase('Markdown diff'), (pressed) => {
      this.showDiff = pressed;
      if (this.model) this.list?.update(this.model, pressed);
    });
    const [before, after] = [
      element('span', 'before', phrase('Before')),
      element('span', 'after', phrase('After')),
    ];
    this.columns = element('div', 'columns', before, after, diffToggle);
    // A host that listens round the editor must not take a tick for an edit of the memo.
    for (const type of ['input', 'change']) {
      this.dom.addEventListener(type, (event) => {
        event.stopPropagation();
      });
    }
  }

  update(model: ReviewModel): void {
    const last = this.model;
    this.model = model;
    if (model.review !== last?.review) {
      this.list?.destroy();
      this.list = new BlockList(this.host, this.dom, model, this.showDiff);
    } else this.list?.update(model, this.showDiff);

    this.toolbar ??= new Toolbar(this.host, model.review);
    this.toolbar.update(model);
    if (model.review !== last?.review || model.warning !== last.warning) {
      this.drawNotices(model);
      setChildren(this.dom, [this.notices, this.toolbar.dom, this.columns, this.list?.dom]);
      if (model.warning) this.dom.scrollTop = 0;
    }
  }

  destroy(): void {
    this.list?.destroy();
    this.dom.remove();
  }

  private drawNotices({ review, warning, firstLine, lastSelectedLine, hasFormatter }: ReviewModel): void {
    const { phrase, remedies } = this.host;
    const { error, context, source } = review.proposed;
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
