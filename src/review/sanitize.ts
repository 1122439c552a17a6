import createPurifier, { type DOMPurify } from 'dompurify';
import { element } from './dom.js';
import type { Phrase } from './types.js';

// An allow-list, because styles, media and SVG make requests even when they run nothing.
const ALLOWED_TAGS = (
  'a b blockquote br code dd del div dl dt em h1 h2 h3 h4 h5 h6 hr i img input kbd li mark ol p pre s span ' +
  'strong sub sup table tbody td tfoot th thead tr u ul'
).split(' ');
const ALLOWED_ATTR = 'align alt checked colspan href rowspan src start title type'.split(' ');

/** Private, since hooks on the shared instance would be the host's too. Made late, since it needs a DOM. */
let shared: DOMPurify | undefined;

/** There is only one, since a page may let its Trusted Types policy be made only once. */
export function ownPurifier(): DOMPurify {
  return (shared ??= createPurifier(window));
}

/** Nodes that run nothing and, without `images`, request nothing. Null where the page allows no sanitizing. */
export function sanitize(html: string, images: boolean, phrase: Phrase): DocumentFragment | null {
  const purifier = ownPurifier();
  if (!purifier.isSupported) return null;
  const fragment = purifier.sanitize(html, {
    ALLOWED_TAGS,
    ALLOWED_ATTR,
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  if (!fragment) return null;

  // The fragment still belongs to an inert document, so nothing in it has been fetched.
  for (const input of fragment.querySelectorAll('input')) input.replaceWith(taskBox(input, phrase));
  for (const image of fragment.querySelectorAll('img')) {
    if (images) Object.assign(image, { alt: image.alt, referrerPolicy: 'no-referrer' });
    else
      image.replaceWith(
        element('span', 'image', image.alt ? phrase('Image: $', image.alt) : phrase('Image')),
      );
  }
  for (const link of fragment.querySelectorAll('a')) {
    Object.assign(link, {
      target: '_blank',
      rel: 'noopener noreferrer',
      title: link.getAttribute('href') ?? '',
    });
  }
  makeAccessible(fragment);
  return fragment;
}

/** A picture of a task's box, so that the only checkboxes in the review are its ticks. */
function taskBox(input: HTMLInputElement, phrase: Phrase): HTMLElement | string {
  if (input.type !== 'checkbox') return '';
  const ariaLabel = phrase(input.checked ? 'Done' : 'To do');
  return element('span', input.checked ? 'task done' : 'task', '', { role: 'img', ariaLabel });
}

function makeAccessible(fragment: DocumentFragment): void {
  for (const scroller of fragment.querySelectorAll<HTMLElement>('pre, table')) scroller.tabIndex = 0;
  for (const header of fragment.querySelectorAll('th:empty')) header.replaceWith(element('td', ''));
  // A memo's deep heading must not skip levels in the outline of the host's page.
  for (const heading of fragment.querySelectorAll('h3, h4, h5, h6')) heading.setAttribute('aria-level', '2');
  for (const block of fragment.children) block.setAttribute('dir', block.tagName === 'PRE' ? 'ltr' : 'auto');
}
