// The number or letter that a list item shows.
import type { Style } from './look.js';

const ROMAN = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });
const HIGHEST_ROMAN = 399;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const TYPES = new Map(
  Object.entries({ a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' }),
);

/** Counts the next item of a list, and gives its label. A bullet has none. */
export type Counter = (item: Element, style: Style) => string | undefined;

export function counterOf(list: Element, listStyle: Style): Counter {
  const step = list.hasAttribute('reversed') ? -1 : 1;
  const usual = list.localName === 'ol' ? (TYPES.get(list.getAttribute('type') ?? '') ?? 'decimal') : 'disc';
  let next = numberIn(list, 'start') ?? (step < 0 ? list.children.length : 1);
  return (item, style) => {
    const number = numberIn(item, 'value') ?? next;
    next = number + step;
    const type = typeIn(style) ?? typeIn(listStyle) ?? usual;
    if (!/decimal|-/.test(type) || number < 0) return;
    const letters = /alpha|latin/.test(type)
      ? LETTERS.charAt(number - 1)
      : type.endsWith('roman')
        ? roman(number)
        : '';
    return `${(type.startsWith('upper') ? letters.toUpperCase() : letters) || number}.`;
  };
}

function numberIn(element: Element, attribute: string): number | undefined {
  const value = element.getAttribute(attribute) ?? '';
  return /^\d{1,8}$/.test(value) ? Number(value) : undefined;
}

function typeIn(style: Style): string | undefined {
  const type = style.get('list-style-type') ?? style.get('list-style') ?? '';
  return /decimal|(?:lower|upper)-\w+|disc|circle|square|^none$/.exec(type)?.[0];
}

function roman(number: number): string {
  const [letters, value] = (number <= HIGHEST_ROMAN && ROMAN.find(([, worth]) => worth <= number)) || [];
  return letters && value ? letters + roman(number - value) : '';
}

/** Word writes a list as paragraphs, each with its marker in a span. */
export function wordLabel(paragraph: Element): string | undefined {
  const spans = [...paragraph.querySelectorAll('span')];
  const marker = spans.find((span) => /mso-list:\s*ignore/i.test(span.getAttribute('data-style') ?? ''));
  return /^\(?\w[\w.]*[.)]/.exec(marker?.textContent.trim() ?? '')?.[0];
}
