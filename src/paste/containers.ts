// The markers of list items and quotes.
import type { Written } from '../text/types.js';
import type { Container, Passage } from './types.js';

/** With Word's, which are letters and private characters in a symbol font. */
const BULLET = /^\s*(?:[-–*+•◦▪■●○‣⁃·§oØüv\ue000-\uf8ff]\s+)?/;
const NUMBER = /^\s*(\d{1,9})[.)]\s+/;

/** What a container puts in front of its first line, with and without gains. Later lines are indented to match. */
export interface Opened {
  readonly container: Container;
  readonly marker: string;
  readonly bare: string;
  readonly number?: number;
  /** Only a change of delimiter keeps a number that does not count on from the one above. */
  readonly delimiter?: string;
  readonly isNewList?: boolean;
}

/** Stands for a typed list, which a pasted one must not count on from: no number follows this one. */
export const STEPS_ABOVE: Opened = {
  container: { kind: 'item' },
  marker: '',
  bare: '',
  number: Infinity,
  delimiter: '.',
};

/** The marker that came with an item's text. One that Markdown has no form for, such as `a.`, stays as words. */
interface PastedMarker {
  readonly length: number;
  readonly number?: number;
  readonly isInWords?: boolean;
}

export function pastedMarker({ lead }: Passage): PastedMarker {
  const step = NUMBER.exec(lead);
  if (step) return { length: step[0].length, number: Number(step[1]) };
  const length = BULLET.exec(lead)?.[0].length ?? 0;
  return { length, isInWords: /^\(?\w[\w.]*[.)]?\s+$/.test(lead.slice(length)) };
}

/** `above` is the item before it at the same depth. */
export function openContainer(container: Container, pasted: PastedMarker, above: Opened | undefined): Opened {
  if (container.kind === 'quote') return { container, marker: '> ', bare: '> ' };
  const label = pasted.isInWords ? undefined : container.label;
  const number = pasted.number ?? (/^\d+[.)]$/.test(label ?? '') ? parseInt(label ?? '') : undefined);
  if (number === undefined) return { container, marker: label ? `- ${label} ` : '- ', bare: '- ' };
  const countsOn = above?.number === number - 1;
  const delimiter = countsOn ? (above.delimiter ?? '.') : above?.delimiter === '.' ? ')' : '.';
  const marker = `${number}${delimiter} `;
  // Straight under a line of text, only a list from 1 is a list.
  const isNewList = !countsOn && (number !== 1 || above !== undefined);
  return {
    container,
    marker,
    bare: pasted.number === undefined ? '- ' : marker,
    number,
    delimiter,
    isNewList,
  };
}

function continuation(marker: string): string {
  return marker === '> ' ? marker : ' '.repeat(marker.indexOf(' ') + 1);
}

/** A line inside these containers. Those from the index `starting` on start with it, and show their marker. */
export function inside(open: readonly Opened[], line: Written, starting = open.length): Written {
  const write = (key: 'marker' | 'bare', text: string): string => {
    const front = open.map((each, at) => (at < starting ? continuation(each[key]) : each[key])).join('');
    return text ? front + text : front.trimEnd();
  };
  return { ...line, markdown: write('marker', line.markdown), bare: write('bare', line.bare) };
}
