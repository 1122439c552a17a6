import { countBreaks } from '../text/lines.js';
import { button } from './dom.js';
import { layOut, sizeOf, type FoldItem, type Item, type RowItem } from './layout.js';
import { LazyList, type Drawn, type Entry } from './lazy-list.js';
import { cutUp, type Part } from './parts.js';
import { Row } from './row.js';
import type { ReviewHost, ReviewModel } from './types.js';

/** For the height of a row that is not drawn yet, in pixels and characters. */
const LINE_HEIGHT = 21;
const ROW_PADDING = 20;
const LINE_LENGTH = 60;

interface View extends Drawn {
  update?(): void;
}

/** The list of one proposal's blocks: a row for each, and several for a large one. */
export class BlockList {
  readonly dom: HTMLElement;
  private readonly list: LazyList<View>;
  private items: readonly Item[];
  /** By a block's index, and then by its piece, so that a tick does not cut a large block up again. */
  private readonly parts = new Map<number, Map<string, readonly Part[]>>();

  constructor(
    private readonly host: ReviewHost,
    private readonly scroller: HTMLElement,
    private model: ReviewModel,
    private showDiff: boolean,
  ) {
    this.list = new LazyList(scroller);
    this.dom = this.list.dom;
    this.items = layOut(model.review.proposed.blocks);
    this.listEntries();
  }

  update(model: ReviewModel, showDiff: boolean): void {
    const isReplanned = model.blocks !== this.model.blocks;
    this.model = model;
    this.showDiff = showDiff;
    for (const view of this.list.views.values()) view.update?.();
    if (isReplanned) this.listEntries();
  }

  destroy(): void {
    this.list.destroy();
  }

  private listEntries(): void {
    this.list.set(this.items.flatMap((item) => ('folded' in item ? this.fold(item) : this.rows(item))));
  }

  private partsOf(index: number): readonly Part[] {
    const { block, piece = '' } = this.model.blocks[index] ?? {};
    const known = this.parts.get(index) ?? new Map<string, readonly Part[]>();
    const parts = known.get(piece) ?? cutUp(block?.source ?? '', piece);
    this.parts.set(index, known.set(piece, parts));
    return parts;
  }

  private rows({ index, line }: RowItem): Entry<View>[] {
    return this.partsOf(index).map(({ source, piece }, number) => {
      const text = (source.length > piece.length ? source : piece).trim();
      return {
        key: `${index}.${number}`,
        height: ROW_PADDING + LINE_HEIGHT * Math.max(1 + countBreaks(text), text.length / LINE_LENGTH),
        draw: () => {
          const row = new Row(index, line, number === 0, this.host);
          const update = (): void => {
            const part = this.partsOf(index)[number];
            if (part) row.update(this.model, part, this.showDiff);
          };
          update();
          return { dom: row.dom, update, destroy: row.destroy.bind(row) };
        },
      };
    });
  }

  private fold(item: FoldItem): Entry<View> {
    const { folded } = item;
    const first = folded[0]?.index;
    const unfold = (): void => {
      this.items = this.items.flatMap<Item>((other) => (other === item ? folded : other));
      this.listEntries();
      const adjust = this.list.views.get(`${first}.0`)?.dom.querySelector<HTMLElement>('.cm-beautify-adjust');
      (adjust ?? this.scroller).focus({ preventScroll: true });
    };
    const draw = (): View => {
      const dom = button('quiet fold', this.host.phrase('$ unchanged lines', sizeOf(folded)), unfold);
      dom.dir = 'auto';
      return { dom };
    };
    return { key: `${first}`, height: ROW_PADDING + LINE_HEIGHT, draw };
  }
}
