import type { Range as Stretch } from '../text/types.js';
import { diff, mapPlace, type Edit } from '../text/edits.js';

/** Finds a stretch of Markdown in what was drawn from it, by its words. So it works whoever drew it. */
export class DrawnText {
  private readonly nodes: { node: Text; from: number }[] = [];
  private readonly edits: readonly Edit[];

  constructor(dom: HTMLElement, markdown: string) {
    const walker = document.createTreeWalker(dom, NodeFilter.SHOW_TEXT);
    let text = '';
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      if (!node.data.trim()) continue;
      this.nodes.push({ node, from: text.length });
      // Nothing else parts the words of two items or cells.
      text += `${node.data}\n`;
    }
    this.edits = diff(markdown, text);
  }

  /** A range for each text node that shows some of the stretch. An empty stretch gives an empty range. */
  find({ from, to }: Stretch): Range[] {
    const start = mapPlace(this.edits, from, from < to ? 1 : -1);
    const end = Math.max(start, mapPlace(this.edits, to, -1));
    return this.nodes.flatMap(({ node, from: offset }) => {
      const [first, last] = [Math.max(0, start - offset), Math.min(node.length, end - offset)];
      if (first > last || (first === last && from < to)) return [];
      const range = new Range();
      range.setStart(node, first);
      range.setEnd(node, last);
      return range;
    });
  }
}
