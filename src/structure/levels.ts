import type { Block } from './blocks.js';

const DEEPEST = 6;

/** Headings that look alike are siblings. */
function styleOf(blocks: readonly Block[], index: number): string {
  const [{ marker, text }] = (blocks[index] as Block).rows;
  const below = blocks[index + 1];
  if (marker) return marker.style;
  const dots = /^\d+((?:\.\d+){1,4})\.? /.exec(text)?.[1];
  if (dots) return dots.replace(/\d+/g, '');
  return below?.kind === 'heading' && !below.rows[0].marker ? 'over another' : 'bare';
}

/** The first heading is the title unless it is one of a series, like "Fruit" over its list before "Dairy" over its. */
function isTitle(blocks: readonly Block[], [first, second]: readonly number[]): boolean {
  if (first !== 0) return false;
  if (second === undefined || second === 1) return true;
  if (blocks[0]?.rows[0].marker) return styleOf(blocks, 0) !== styleOf(blocks, second);
  const shapeAt = (index: number): string => {
    const row = blocks[index + 1]?.rows[0];
    return [row?.role, row?.first.gap, !row?.marks, styleOf(blocks, index)].join();
  };
  return blocks[1]?.kind !== 'list' || shapeAt(0) !== shapeAt(second);
}

/** The level of each heading that is added, by the index of its block. `top` is the highest. */
export function headingLevels(blocks: readonly Block[], top: number): Map<number, number> {
  const levels = new Map<number, number>();
  const headings = [...blocks.keys()].filter((i) => blocks[i]?.kind === 'heading');
  let base = top;
  let styles: string[] = [];
  for (const i of headings) {
    const marker = blocks[i]?.rows[0].marker;
    if (marker?.style === '#') {
      // What follows the writer's own heading is its sibling, or a section of the title.
      base = Math.max(top, marker.value + Number(i === 0 || marker.value === 1));
      styles = [];
      levels.set(i, marker.value);
    } else if (i === 0 && isTitle(blocks, headings)) {
      base = top + 1;
      levels.set(i, top);
    } else {
      const style = styleOf(blocks, i);
      if (style === 'over another' && styles[0] === 'bare') styles = [];
      const known = styles.indexOf(style);
      styles = known < 0 ? [...styles, style] : styles.slice(0, known + 1);
      levels.set(i, Math.min(base + styles.length - 1, DEEPEST));
    }
  }
  return levels;
}
