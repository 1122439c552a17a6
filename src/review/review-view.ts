import { shownOutline } from '../proposal/index.js';
import { select } from '../structure/correct.js';
import { corrector } from './corrector.js';
import { element, sync } from './dom.js';
import { kinds } from './kinds.js';
import { LazyList } from './lazy-list.js';
import { columns, notices, toolbar } from './toolbar.js';
import { needsReview, resultOf, type Look, type ReviewModel, type Scene } from './types.js';

const SELECTED = '.cm-beautify-line[aria-expanded=true]';

/** Draws a proposal, and reports the writer's choices. */
export class ReviewView {
  // A host that listens round the editor must not take a tick for an edit of the memo.
  readonly dom = element('div', 'sheet', '', { oninput: keepInside, onchange: keepInside });
  private readonly scroller = element('div', 'review', '', { role: 'group', tabIndex: 0 });
  private readonly list = new LazyList(this.scroller);
  private model: ReviewModel | undefined;
  private look: Look = { unfolded: [], whole: [], reached: new Map() };

  update(model: ReviewModel): void {
    const { model: last, scroller } = this;
    const selected = this.find(SELECTED);
    const [wasOnLine, wasOnTool] = ['.cm-beautify-line:focus', '[role=toolbar] :focus'].map(
      this.find.bind(this),
    );
    this.model = model;
    if (model.blocks !== last?.blocks || model.line !== last.line)
      this.look = { ...this.look, isSplitting: false };
    if (model.review !== last?.review) {
      // A note with nothing to review was opened to be corrected, and must not fold up at the first correction.
      const unfolded = model.review.proposed.blocks.some(needsReview) ? [] : [{ from: 0, to: Infinity }];
      this.look = { ...this.look, unfolded, copied: undefined };
    }
    this.draw();
    if (model.warning && model.warning !== last?.warning) scroller.scrollTop = 0;

    // From the keyboard, focus goes from a line to its buttons, and back when they close.
    const tools = this.find('[role=toolbar]');
    if (!tools && wasOnTool) focusSoon(selected?.isConnected ? selected : scroller);
    if (!tools || model.line === last?.line) return;
    this.revealLine(tools);
    if (wasOnLine)
      focusSoon(this.find('.cm-beautify-forms [aria-pressed=true]') ?? tools.querySelector('button'));
  }

  destroy(): void {
    this.list.destroy();
    this.dom.remove();
  }

  private find(selector: string): HTMLElement | null {
    return this.dom.querySelector(selector);
  }

  private draw(change?: Partial<Look>): void {
    const { model, dom, scroller } = this;
    if (!model) return;
    const look = (this.look = { ...this.look, ...change });
    const { blocks, line } = model;
    const source = (): string => blocks.map(({ block }) => block.source).join('');
    const selected =
      line === undefined
        ? undefined
        : select(shownOutline(resultOf(blocks), source()), line, look.scope ?? 'series');
    const scene: Scene = { ...model, ...look, selected, look: this.draw.bind(this) };
    dom.dataset.side = look.side ?? 'result';
    dom.classList.toggle('cm-beautify-fixed', !!model.review.action);
    scroller.ariaLabel = model.phrase('Proposed changes');
    sync(scroller, [notices(scene), toolbar(scene), kinds(scene), columns(scene), this.list.dom]);
    sync(dom, [scroller, selected && corrector(scene, selected)]);
    this.list.update(scene);
  }

  private revealLine(tools: HTMLElement): void {
    const line = this.find(SELECTED);
    if (!line) return;
    line.scrollIntoView({ block: 'nearest' });
    // Where the review runs off the screen, the buttons stick to the screen's edge and lie over it.
    const { top, height } = tools.getBoundingClientRect();
    if (line.getBoundingClientRect().bottom <= top) return;
    line.style.scrollMarginBottom = `${height + line.offsetHeight}px`;
    line.scrollIntoView({ block: 'nearest' });
  }
}

function keepInside(event: Event): void {
  event.stopPropagation();
}

/** Focus cannot move in the middle of an editor update. */
function focusSoon(dom: HTMLElement | null): void {
  queueMicrotask(() => dom?.focus());
}
