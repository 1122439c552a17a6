import { readFence } from '../text/fences.js';
import { countBreaks, splitLines } from '../text/lines.js';
import type { Range } from '../text/types.js';
import { diff, mapPlace } from '../text/edits.js';
import { element } from './dom.js';
import { DrawnText } from './drawn-text.js';
import type { Part } from './parts.js';
import type { Scene } from './types.js';

interface Handle extends Range {
  readonly dom: HTMLElement;
  /** Its first letter, a task's `x` apart. Corrections leave that in its line. */
  readonly anchor: number;
  boxes: DOMRect[];
}

const HANDLE = '.cm-beautify-line';
const HAS_WORDS = /[\p{L}\p{N}\p{So}]/u;
const LONGEST_DESCRIPTION = 80;

/**
 * A handle for each line of a row, which lies over it and shows its selection. The keyboard and screen readers
 * press the handles. A pointer goes through them, so that links and wide tables work, and takes the nearest.
 */
export class Lines {
  readonly dom = element('div', 'lines');
  private handles: Handle[] = [];
  private piece = '';
  private toggle: ((handle: Handle) => void) | undefined;

  constructor(
    private readonly row: HTMLElement,
    private readonly sides: readonly HTMLElement[],
  ) {
    for (const side of sides) {
      side.onpointerenter = this.place.bind(this, side);
      side.onpointermove = side.onpointerleave = (event) => {
        const pointed = event.type === 'pointermove' && this.nearest(event);
        for (const handle of this.handles)
          handle.dom.classList.toggle('cm-beautify-hover', handle === pointed);
      };
      side.onclick = (event) => {
        if ((event.target as Element).closest('a[href]')) return;
        // A task's box that the host has drawn must not tick itself.
        event.preventDefault();
        this.place(side);
        const handle = this.nearest(event);
        if (handle) this.toggle?.(handle);
      };
    }
    this.dom.addEventListener('focusin', this.place.bind(this, undefined));
  }

  /** `line` is the editor's number for the first line of the part's source. */
  draw({ piece, source }: Pick<Part, 'piece' | 'source'>, line: number, { phrase }: Scene): void {
    const toSource = diff(piece, source);
    this.piece = piece;
    this.handles = splitLines(piece)
      .filter(({ text }) => HAS_WORDS.test(text) && readFence(text)?.prefix.trim() !== '')
      .map(({ from, text }, index) => {
        const anchor = from + Math.max(0, text.search(/(?<!\[)\p{L}/u));
        const dom = element('div', 'line', '', {
          role: 'button',
          tabIndex: index ? -1 : 0,
          // Named by number, not by its words: a memo that says "accept" must not yield a second such button.
          ariaLabel: phrase('Adjust line $', line + countBreaks(source.slice(0, mapPlace(toSource, anchor)))),
          title: text.slice(0, LONGEST_DESCRIPTION),
          onclick: () => this.toggle?.(handle),
          onkeydown,
        });
        const handle: Handle = { dom, from, to: from + text.length, anchor, boxes: [] };
        return handle;
      });
    this.dom.replaceChildren(...this.handles.map(({ dom }) => dom));
  }

  /** Shows the selected line and its series. `start` is where the part's piece starts in the result. */
  mark(start: number, { line = -1, selected, select, look }: Scene): void {
    const near = selected?.targets.filter(({ from, to }) => to > start && from < start + this.piece.length);
    const isOpen = ({ from, to }: Handle): boolean => !!selected && start + from <= line && line < start + to;
    for (const handle of this.handles) {
      const isPeer = near?.some(({ from, to }) => from < start + handle.to && start + handle.from < to);
      handle.dom.ariaExpanded = String(isOpen(handle));
      handle.dom.classList.toggle('cm-beautify-peer', !!isPeer);
    }
    this.toggle = (handle) => {
      select(isOpen(handle) ? undefined : start + handle.anchor);
      // A scope holds for one line, through its corrections.
      look({ scope: undefined });
    };
  }

  /** Lays the handles over their lines, on that side or else on the last one that shows. */
  place(side = this.sides.findLast((one) => one.offsetHeight)): void {
    if (!side) return;
    const drawn = new DrawnText(side, this.piece);
    const [origin, frame] = [this.row.getBoundingClientRect(), side.getBoundingClientRect()];
    for (const handle of this.handles) {
      handle.boxes = drawn
        .find(handle)
        .flatMap((range) => [...range.getClientRects()])
        .filter(({ width }) => width)
        .map(({ x, y, width, height }) => new DOMRect(x - origin.x, y - origin.y, width, height));
    }
    for (const { dom, boxes } of this.handles) {
      const [top, bottom] = [boxes[0]?.top ?? 0, boxes.at(-1)?.bottom ?? 0];
      const box = { top, height: bottom - top, left: frame.x - origin.x, width: boxes.length && frame.width };
      for (const [name, size] of Object.entries(box)) dom.style.setProperty(name, `${size}px`);
    }
  }

  private nearest({ clientX, clientY }: MouseEvent): Handle | undefined {
    const origin = this.row.getBoundingClientRect();
    const [x, y] = [clientX - origin.x, clientY - origin.y];
    // The place across counts only between lines that run on in one paragraph.
    const away = ({ top, bottom, left, right }: DOMRect): number =>
      Math.max(0, top - y, y - bottom) * origin.width + Math.max(0, left - x, x - right);
    const distances = this.handles.map(({ boxes }) => Math.min(...boxes.map(away)));
    return this.handles[distances.indexOf(Math.min(...distances))];
  }
}

function onkeydown(event: KeyboardEvent): void {
  const handle = event.target as HTMLElement;
  const all = [...(handle.closest('.cm-beautify-list')?.querySelectorAll<HTMLElement>(HANDLE) ?? [])];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) all[all.indexOf(handle) + step]?.focus();
  else if (event.key === 'Enter' || event.key === ' ') handle.click();
  else return;
  event.preventDefault();
}
