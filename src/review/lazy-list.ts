import { element, setChildren } from './dom.js';

/** What is on screen is always drawn. Its neighbours are, until the list has this many elements or rows. */
const ELEMENTS_NEARBY = 1500;
const ROWS_NEARBY = 40;

/** With fewer pixels than this below the screen, there is nothing more to read. */
const END_MARGIN = 12;

export interface Drawn {
  readonly dom: HTMLElement;
  destroy?(): void;
}

export interface Entry<View> {
  /** The same for the same entry in a later list, which then keeps its view. */
  readonly key: string;
  /** A guess at its height, in pixels. */
  readonly height: number;
  draw(): View;
}

/** A list that holds only the entries on and near the screen. Blanks of their height stand for the others. */
export class LazyList<View extends Drawn> {
  readonly dom = element('div', 'list');
  readonly views = new Map<string, View>();
  private entries: readonly Entry<View>[] = [];
  private readonly measured = new Map<string, number>();
  private readonly blanks: HTMLElement[] = [];
  private readonly closed = new AbortController();
  private readonly resizes: ResizeObserver | undefined;

  /** `onMove` is told of each scroll or change of size. */
  constructor(
    private readonly scroller: HTMLElement,
    onMove: () => void,
  ) {
    const follow = (): void => {
      this.follow();
      const { scrollHeight, scrollTop, clientHeight } = scroller;
      scroller.classList.toggle('cm-beautify-has-more', scrollHeight - scrollTop - clientHeight > END_MARGIN);
      onMove();
    };
    const options = { capture: true, passive: true, signal: this.closed.signal };
    // Where the host lifts the review's height limit, it is the page that scrolls.
    for (const target of [scroller, window]) target.addEventListener('scroll', follow, options);
    // Drawing inside the observer's own callback would be reported as a loop.
    if (typeof ResizeObserver === 'function')
      this.resizes = new ResizeObserver(() => requestAnimationFrame(follow));
    for (const target of [scroller, this.dom]) this.resizes?.observe(target);
  }

  set(entries: readonly Entry<View>[]): void {
    this.entries = entries;
    this.follow();
  }

  destroy(): void {
    this.closed.abort();
    this.resizes?.disconnect();
    for (const view of this.views.values()) view.destroy?.();
  }

  private heightOf({ key, height }: Entry<View>): number {
    return this.measured.get(key) ?? height;
  }

  /** Draws what has come near the screen, and drops what has left it. */
  private follow(): void {
    if (this.closed.signal.aborted) return;
    const { scroller, views } = this;
    const frame = scroller.getBoundingClientRect();
    const atEnd = scroller.scrollTop > 0 && scroller.scrollHeight - scroller.scrollTop - frame.height < 2;
    let anchor: { dom: HTMLElement; top: number } | undefined;
    for (const [key, { dom }] of views) {
      const { top, bottom, height } = dom.getBoundingClientRect();
      if (height) this.measured.set(key, height);
      if (bottom > frame.top && top < frame.bottom && top < (anchor?.top ?? Infinity)) anchor = { dom, top };
    }
    const origin = this.dom.getBoundingClientRect().top;
    this.show(this.drawNear(Math.max(frame.top, 0) - origin, Math.min(frame.bottom, innerHeight) - origin));

    // No entry is quite as high as its guess. What the writer reads must stay put, and the end stay the end.
    const shift = anchor?.dom.isConnected ? anchor.dom.getBoundingClientRect().top - anchor.top : 0;
    if (Math.abs(shift) >= 1) scroller.scrollTop += shift;
    else if (atEnd && !anchor) scroller.scrollTop = scroller.scrollHeight;
  }

  /** Draws the entries from `top` to `bottom` and then their neighbours, and gives the keys of them all. */
  private drawNear(top: number, bottom: number): Set<string> {
    const { entries, views } = this;
    const near = new Set<string>();
    let elements = 0;
    const draw = (entry: Entry<View> | undefined): void => {
      if (!entry) return;
      const view = views.get(entry.key) ?? entry.draw();
      views.set(entry.key, view);
      near.add(entry.key);
      elements += view.dom.getElementsByTagName('*').length;
    };
    let [first, next, reached] = [0, 0, 0];
    for (const entry of entries) {
      if (near.size && reached >= bottom) break;
      reached += this.heightOf(entry);
      if (reached <= top && next < entries.length - 1) first++;
      else draw(entry);
      next++;
    }
    while (elements < ELEMENTS_NEARBY && near.size < ROWS_NEARBY && (first > 0 || next < entries.length)) {
      draw(entries[next++]);
      if (elements < ELEMENTS_NEARBY) draw(entries[--first]);
    }
    return near;
  }

  private show(near: Set<string>): void {
    const { views, blanks } = this;
    const children: HTMLElement[] = [];
    const kept = new Set<string>();
    let [gap, gaps] = [0, 0];
    const closeGap = (): void => {
      const blank = (blanks[gaps++] ??= element('div', ''));
      blank.style.height = `${gap}px`;
      children.push(blank);
      gap = 0;
    };
    for (const entry of this.entries) {
      const dom = views.get(entry.key)?.dom;
      // Removing the focused control would drop focus to the page.
      if (dom && (near.has(entry.key) || dom.matches(':focus-within'))) {
        if (gap) closeGap();
        children.push(dom);
        kept.add(entry.key);
      } else gap += this.heightOf(entry);
    }
    if (gap) closeGap();
    // Blanks are put in afresh, so that no row has to move, which would take its focus.
    for (const blank of blanks) blank.remove();
    setChildren(this.dom, children);
    for (const [key, view] of views) {
      if (kept.has(key)) continue;
      view.destroy?.();
      views.delete(key);
    }
  }
}
