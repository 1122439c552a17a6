import { countBreaks } from '../text/lines.js';
import type { Range } from '../text/types.js';
import { button } from './dom.js';
import { layOut, sizeOf, type FoldItem, type RowItem } from './layout.js';
import { LazyList, type Drawn, type Entry } from './lazy-list.js';
import type { Lines } from './lines.js';
import { cutUp, type Part } from './parts.js';
import { Row, type Scene } from './row.js';
import { needsReview, type ReviewHost } from './types.js';

/** For the height of a row that is not drawn yet, in pixels and characters. */
const LINE_HEIGHT = 22;
const ROW_PADDING = 10;
const LINE_LENGTH = 60;

interface View extends Drawn {
  readonly lines?: Lines;
  update?(): void;
}

/** The list of one proposal's blocks: a row for each, and several for a large one. */
export class BlockList {
  readonly dom: HTMLElement;
  private readonly list: LazyList<View>;
  /** The ranges of the source that are not to be folded. */
  private readonly opened: Range[] = [];
  private firstLines = new Map<number, number>();
  /** By a block's index, and kept while its texts stay, so that a tick does not cut a large block up again. */
  private readonly parts = new Map<number, { source: string; piece: string; parts: readonly Part[] }>();

  constructor(
    private readonly host: ReviewHost,
    private readonly scroller: HTMLElement,
    private scene: Scene,
  ) {
    this.list = new LazyList(scroller, this.placeLines.bind(this));
    this.dom = this.list.dom;
    // A note with nothing to review was opened to be corrected, and must not fold up at the first correction.
    if (!scene.blocks.some(({ block }) => needsReview(block))) this.opened.push({ from: 0, to: Infinity });
    this.listEntries();
  }

  update(scene: Scene): void {
    const isReplanned = scene.blocks !== this.scene.blocks;
    this.scene = scene;
    if (isReplanned) this.listEntries();
    for (const view of this.list.views.values()) view.update?.();
    this.placeLines();
  }

  destroy(): void {
    this.list.destroy();
  }

  private placeLines(): void {
    if (this.scene.selection) for (const { lines } of this.list.views.values()) lines?.place();
  }

  private listEntries(): void {
    const items = layOut(
      this.scene.blocks.map(({ block }) => block),
      this.opened,
    );
    this.firstLines = new Map(items.flatMap((item) => ('folded' in item ? [] : [[item.index, item.line]])));
    this.list.set(items.flatMap((item) => ('folded' in item ? this.fold(item) : this.rows(item))));
  }

  private partsOf(index: number): readonly Part[] {
    const { block: { source = '' } = {}, piece = '' } = this.scene.blocks[index] ?? {};
    const known = this.parts.get(index);
    const parts = known?.source === source && known.piece === piece ? known.parts : cutUp(source, piece);
    this.parts.set(index, { source, piece, parts });
    return parts;
  }

  private rows({ index }: RowItem): Entry<View>[] {
    return this.partsOf(index).map(({ source, piece }, number) => {
      const text = (source.length > piece.length ? source : piece).trim();
      return {
        key: `${index}.${number}`,
        height: ROW_PADDING + LINE_HEIGHT * Math.max(1 + countBreaks(text), text.length / LINE_LENGTH),
        draw: () => {
          const row = new Row(index, number === 0, this.host);
          const update = (): void => {
            const part = this.partsOf(index)[number];
            if (part) row.update(this.scene, part, this.firstLines.get(index) ?? 1);
          };
          update();
          return { dom: row.dom, lines: row.lines, update, destroy: row.destroy.bind(row) };
        },
      };
    });
  }

  private fold({ folded }: FoldItem): Entry<View> {
    const [first, last] = [folded[0], folded.at(-1)].map((row) => this.scene.blocks[row?.index ?? 0]?.block);
    const range = { from: first?.from ?? 0, to: last?.to ?? 0 };
    const draw = (): View => {
      const dom = button('quiet fold', this.host.phrase('$ unchanged lines', sizeOf(folded)), () => {
        if (dom.matches(':focus')) this.scroller.focus({ preventScroll: true });
        this.opened.push(range);
        this.listEntries();
      });
      dom.dir = 'auto';
      return { dom };
    };
    return { key: `${range.from}-${range.to}`, height: ROW_PADDING + LINE_HEIGHT, draw };
  }
}
