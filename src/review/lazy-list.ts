import { runsOf } from '../text/runs.js';
import { element, sync } from './dom.js';
import { layOut, type Item } from './layout.js';
import { Row } from './row.js';
import type { Scene } from './types.js';

/** What is on screen is always drawn. Its neighbours are, until the list has this many elements or rows. */
const ELEMENTS_NEARBY = 1500;
const ROWS_NEARBY = 40;

/** With fewer pixels than this below the screen, there is nothing more to read. */
const END_MARGIN = 12;

/** The review's rows. It holds only those on and near the screen, and blanks of their height stand for the others. */
export class LazyList {
  readonly dom = element('div', 'list');
  private readonly rows = new Map<string, Row>();
  private readonly measured = new Map<string, number>();
  private readonly closed = new AbortController();
  private readonly resizes: ResizeObserver | undefined;
  private items: readonly Item[] = [];
  private scene: Scene | undefined;

  constructor(private readonly scroller: HTMLElement) {
    const follow = (): void => {
      this.follow();
      const { scrollHeight, scrollTop, clientHeight } = scroller;
      scroller.classList.toggle('cm-beautify-has-more', scrollHeight - scrollTop - clientHeight > END_MARGIN);
    };
    const options = { capture: true, passive: true, signal: this.closed.signal };
    // Where the host lifts the review's height limit, it is the page that scrolls.
    for (const target of [scroller, window]) target.addEventListener('scroll', follow, options);
    // Drawing inside the observer's own callback would be reported as a loop.
    if (typeof ResizeObserver === 'function')
      this.resizes = new ResizeObserver(() => requestAnimationFrame(follow));
    for (const target of [scroller, this.dom]) this.resizes?.observe(target);
  }

  update(scene: Scene): void {
    if (scene.blocks !== this.scene?.blocks || scene.unfolded !== this.scene.unfolded)
      this.items = layOut(scene.blocks, scene.unfolded);
    this.scene = scene;
    this.follow();
  }

  destroy(): void {
    this.closed.abort();
    this.resizes?.disconnect();
    for (const row of this.rows.values()) row.destroy();
  }

  private heightOf({ key, height }: Item): number {
    return this.measured.get(key) ?? height;
  }

  /** Draws what has come near the screen, and drops what has left it. */
  private follow(): void {
    const { scroller, rows, scene } = this;
    if (!scene || this.closed.signal.aborted) return;
    const frame = scroller.getBoundingClientRect();
    const atEnd = scroller.scrollTop > 0 && scroller.scrollHeight - scroller.scrollTop - frame.height < 2;
    let anchor: { dom: HTMLElement; top: number } | undefined;
    for (const [key, { dom }] of rows) {
      const { top, bottom, height } = dom.getBoundingClientRect();
      if (height) this.measured.set(key, height);
      if (bottom > frame.top && top < frame.bottom && top < (anchor?.top ?? Infinity)) anchor = { dom, top };
    }
    const origin = this.dom.getBoundingClientRect().top;
    this.show(
      this.drawNear(scene, Math.max(frame.top, 0) - origin, Math.min(frame.bottom, innerHeight) - origin),
    );

    // No row is quite as high as its guess. What the writer reads must stay put, and the end stay the end.
    const shift = anchor?.dom.isConnected ? anchor.dom.getBoundingClientRect().top - anchor.top : 0;
    if (Math.abs(shift) >= 1) scroller.scrollTop += shift;
    else if (atEnd && !anchor) scroller.scrollTop = scroller.scrollHeight;
    if (scene.selected) for (const { lines } of rows.values()) lines.place();
  }

  /** Draws the items from `top` to `bottom` and then their neighbours, and gives the keys of them all. */
  private drawNear(scene: Scene, top: number, bottom: number): Set<string> {
    const { items, rows } = this;
    const near = new Set<string>();
    let elements = 0;
    const draw = (item: Item | undefined): void => {
      if (!item) return;
      const row = rows.get(item.key) ?? new Row();
      row.update(scene, item);
      rows.set(item.key, row);
      near.add(item.key);
      elements += row.dom.getElementsByTagName('*').length;
    };
    let [first, next, reached] = [0, 0, 0];
    for (const item of items) {
      if (near.size && reached >= bottom) break;
      reached += this.heightOf(item);
      if (reached <= top && next < items.length - 1) first++;
      else draw(item);
      next++;
    }
    while (elements < ELEMENTS_NEARBY && near.size < ROWS_NEARBY && (first > 0 || next < items.length)) {
      draw(items[next++]);
      if (elements < ELEMENTS_NEARBY) draw(items[--first]);
    }
    // Removing the focused control would drop focus to the page.
    draw(items.find(({ key }) => rows.get(key)?.dom.matches(':focus-within')));
    return near;
  }

  private show(near: Set<string>): void {
    for (const [key, row] of this.rows) {
      if (near.has(key)) continue;
      row.destroy();
      this.rows.delete(key);
    }
    const runs = runsOf(this.items, (above, item) => !near.has(above.key) && !near.has(item.key));
    const blank = (run: readonly Item[]): HTMLElement => {
      const dom = element('div', '');
      dom.style.height = `${run.reduce((sum, item) => sum + this.heightOf(item), 0)}px`;
      return dom;
    };
    const children = runs.map((run) => this.rows.get(run[0].key)?.dom ?? blank(run));
    sync(this.dom, children);
  }
}
