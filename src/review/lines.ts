import { countBreaks, splitLines } from '../text/lines.js';
import type { Range } from '../text/types.js';
import { diff, mapPlace } from '../text/edits.js';
import { element } from './dom.js';
import { DrawnText } from './drawn-text.js';
import type { Part } from './parts.js';
import type { ReviewHost } from './types.js';

/** The line that is being corrected, and all that a new form would change, as ranges of the result. */
export interface Selection {
  readonly line: Range;
  readonly series: readonly Range[];
}

interface Handle extends Range {
  readonly dom: HTMLElement;
  /** Its first letter, a task's `x` apart. Corrections leave that in its line. */
  readonly anchor: number;
  boxes: DOMRect[];
}

const HANDLE = '.cm-beautify-line';
const HAS_WORDS = /^(?!\s*(?:```|~~~)).*[\p{L}\p{N}\p{So}]/u;
const LONGEST_DESCRIPTION = 80;

/**
 * A handle for each line of a row, which lies over it and shows its selection. The keyboard and screen readers
 * press the handles. A pointer goes through them, so that links and wide tables work, and takes the nearest.
 */
export class Lines {
  readonly dom = element('div', 'lines');
  private handles: Handle[] = [];
  private piece = '';
  private start = 0;
  private selected: Handle | undefined;

  constructor(
    private readonly row: HTMLElement,
    private readonly sides: readonly HTMLElement[],
    private readonly host: ReviewHost,
  ) {
    for (const side of sides) {
      side.addEventListener('pointerenter', this.place.bind(this, side));
      side.addEventListener('pointermove', (event) => {
        this.hover(this.nearest(event));
      });
      side.addEventListener('pointerleave', this.hover.bind(this, undefined));
      side.addEventListener('click', (event) => {
        if ((event.target as Element).closest('a[href]')) return;
        // A task's box that the host has drawn must not tick itself.
        event.preventDefault();
        this.place(side);
        this.toggle(this.nearest(event));
      });
    }
    this.dom.addEventListener('focusin', this.place.bind(this, undefined));
  }

  /** `line` is the editor's number for the first line of the part's source. */
  draw({ piece, source }: Pick<Part, 'piece' | 'source'>, line: number): void {
    const toSource = diff(piece, source);
    this.piece = piece;
    this.handles = splitLines(piece)
      .filter(({ text }) => HAS_WORDS.test(text))
      .map(({ from, text }, index) => {
        const anchor = from + Math.max(0, text.search(/(?<!\[)\p{L}/u));
        const dom = element('div', 'line');
        const handle = { dom, from, to: from + text.length, anchor, boxes: [] };
        dom.role = 'button';
        dom.tabIndex = index ? -1 : 0;
        // Named by number, not by its words: a memo that says "accept" must not yield a second such button.
        const number = line + countBreaks(source.slice(0, mapPlace(toSource, anchor)));
        dom.ariaLabel = this.host.phrase('Adjust line $', number);
        dom.title = text.slice(0, LONGEST_DESCRIPTION);
        dom.addEventListener('click', this.toggle.bind(this, handle));
        dom.addEventListener('keydown', onKey);
        return handle;
      });
    this.dom.replaceChildren(...this.handles.map(({ dom }) => dom));
  }

  /** `start` is where the part's piece starts in the result. */
  mark(start: number, selection: Selection | undefined): void {
    const near = selection?.series.filter(({ from, to }) => to > start && from < start + this.piece.length);
    const isIn = (handle: Handle, range: Range): boolean =>
      range.from < start + handle.to && start + handle.from < range.to;
    this.start = start;
    this.selected = selection && this.handles.find((handle) => isIn(handle, selection.line));
    for (const handle of this.handles) {
      handle.dom.ariaExpanded = String(handle === this.selected);
      handle.dom.classList.toggle('cm-beautify-peer', !!near?.some((range) => isIn(handle, range)));
    }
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

  private hover(pointed: Handle | undefined): void {
    for (const handle of this.handles) handle.dom.classList.toggle('cm-beautify-hover', handle === pointed);
  }

  private toggle(handle: Handle | undefined): void {
    if (handle) this.host.select(handle === this.selected ? undefined : this.start + handle.anchor);
  }
}

function onKey(event: KeyboardEvent): void {
  const handle = event.target as HTMLElement;
  const all = [...(handle.closest('.cm-beautify-list')?.querySelectorAll<HTMLElement>(HANDLE) ?? [])];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) all[all.indexOf(handle) + step]?.focus();
  else if (event.key === 'Enter' || event.key === ' ') handle.click();
  else return;
  event.preventDefault();
}
