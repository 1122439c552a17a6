import { button, element } from './dom.js';
import { layOut, paginate, sizeOf, type FoldItem, type Item } from './layout.js';
import { Row } from './row.js';
import type { ReviewHost, ReviewModel } from './types.js';

/** For the height of a page that is not drawn yet. */
const LINE_EM = 1.6;
const ROW_PADDING_EM = 1.5;

/** The list of one proposal's blocks. It draws only the pages that come near the screen. */
export class BlockList {
  readonly dom = element('div', 'list');
  private readonly rows: Row[] = [];
  private readonly undrawn = new Map<Element, readonly Item[]>();
  private observer: IntersectionObserver | undefined;

  constructor(
    private readonly host: ReviewHost,
    private readonly scroller: HTMLElement,
    private model: ReviewModel,
    private showDiff: boolean,
  ) {
    this.dom.append(...this.pages(layOut(model.review.proposed.blocks)));
  }

  update(model: ReviewModel, showDiff: boolean): void {
    this.model = model;
    this.showDiff = showDiff;
    for (const row of this.rows) row.update(model, showDiff);
  }

  destroy(): void {
    this.observer?.disconnect();
  }

  /** The first page drawn, and a blank of about the right height for each of the others. */
  private pages(items: readonly Item[]): HTMLElement[] {
    const [first = [], ...rest] = paginate(items);
    const blanks = rest.map((page) => {
      const blank = element('div', '');
      blank.style.height = `${sizeOf(page) * LINE_EM + page.length * ROW_PADDING_EM}em`;
      this.undrawn.set(blank, page);
      this.observer ??= new IntersectionObserver(this.onNear.bind(this), {
        root: this.scroller,
        rootMargin: '100% 0px',
      });
      this.observer.observe(blank);
      return blank;
    });
    return [...this.draw(first), ...blanks];
  }

  private onNear(entries: readonly IntersectionObserverEntry[]): void {
    const { scroller } = this;
    const atEnd =
      scroller.scrollTop > 0 && scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 1;
    for (const { target, isIntersecting } of entries) {
      const page = this.undrawn.get(target);
      if (!page || !isIntersecting) continue;
      this.undrawn.delete(target);
      this.observer?.unobserve(target);
      target.replaceWith(...this.draw(page));
    }
    // A page is never quite as high as its blank, and whoever jumped to the end wants the end.
    if (atEnd) scroller.scrollTop = scroller.scrollHeight;
  }

  private draw(items: readonly Item[]): HTMLElement[] {
    return items.map((item) => {
      if ('folded' in item) return this.fold(item);
      const row = new Row(item.index, item.line, this.host, this.model);
      row.update(this.model, this.showDiff);
      this.rows.push(row);
      return row.dom;
    });
  }

  private fold({ folded }: FoldItem): HTMLElement {
    const dom = button('quiet fold', this.host.phrase('$ unchanged lines', sizeOf(folded)), () => {
      const rows = this.pages(folded);
      dom.replaceWith(...rows);
      (rows[0]?.querySelector<HTMLElement>('.cm-beautify-adjust') ?? this.scroller).focus({
        preventScroll: true,
      });
    });
    dom.dir = 'auto';
    return dom;
  }
}
