import { Marked } from 'marked';
import { nestsTooDeep } from '../check/read/lexer.js';
import { outsideFences } from '../text/verbatim.js';
import { classes, el, element, sync, type Content } from './dom.js';
import type { Shown } from './in-context.js';
import { sanitize } from './sanitize.js';
import type { Definitions, Scene } from './types.js';

/** Private, since `marked.use` would change the host's too. With no HTML tokens, HTML is just text. */
const marked = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

/** Text as it was typed. */
export function plainText(content: Content): Content {
  return el('div', 'text', content, { dir: 'auto' });
}

/** Markdown that is dense enough to render as more elements than this, or than it has characters, is shown as text. */
const MOST_ELEMENTS = 1000;
const FREE_ELEMENTS = 30;
const IMAGE = /!\[|<img\b/i;

/**
 * Markdown as a reader would see it. What cannot be rendered safely, or renders as nothing, is shown as text.
 * `gone` aborts when it leaves the review, and `onRendered` is told of what we draw ourselves.
 */
export function preview(
  { markdown: own, hasFindings }: Shown,
  { config: { breaks = true, images, render, renderInto }, review, phrase, report }: Scene,
  gone: AbortSignal,
  onRendered: (dom: HTMLElement) => void,
): HTMLElement {
  const dom = element('div', 'rendered', plainText(own.trimEnd()));
  if (!own.trim() || nestsTooDeep(own)) return dom;
  const markdown = withDefinitions(own, review.definitions);
  // What the host draws is not sanitized, and nothing could stop it from loading an image.
  const hostDraws = renderInto && !hasFindings && (images || !IMAGE.test(own));

  function show(html?: string): void {
    dom.className = classes('rendered');
    sync(dom, plainText(own.trimEnd()));
    try {
      const fragment = sanitize(html ?? marked.parse(markdown, { breaks, async: false }), images, phrase);
      const elements = fragment?.querySelectorAll('*').length ?? 0;
      const fits = elements <= Math.min(MOST_ELEMENTS, FREE_ELEMENTS + markdown.length);
      if (fragment && fits && (elements || fragment.textContent.trim())) dom.replaceChildren(fragment);
    } catch {
      // marked ran out of stack, or the page forbids parsing HTML: the text stays on show.
    }
    onRendered(dom);
  }

  async function askHost(): Promise<void> {
    const left = new Promise((resolve) => {
      gone.addEventListener('abort', resolve);
    });
    // The host's code runs once the editor's update is over and the row is in the page.
    await Promise.resolve();
    if (gone.aborted) return;
    if (hostDraws) {
      const container = element('div', '');
      // Our styles for rendered Markdown would override the host's.
      dom.className = classes('hosted');
      sync(dom, container);
      // An async function may have been passed, whose failure must be heard of too.
      const cleanUp: unknown = await renderInto(markdown, container);
      if (typeof cleanUp === 'function') left.then(() => (cleanUp as () => unknown)()).catch(report);
      return;
    }
    const html: unknown = await render?.(markdown);
    if (typeof html !== 'string')
      throw new TypeError(`render must give a string of HTML, not ${typeof html}.`);
    show(html);
  }

  if (hostDraws || render)
    askHost().catch((error: unknown) => {
      report(error);
      show();
    });
  else show();
  return dom;
}

const DEFINITION = /^ {0,3}(\[[^\]^\n][^\]\n]{0,200}\]): *\S.*/gm;
const LABEL = /\[[^[\]\n]+\]/g;

export function findDefinitions(markdown: string): Definitions {
  const found = Array.from(
    outsideFences(markdown).matchAll(DEFINITION),
    ([line, label = '']) => [label.toLowerCase(), line] as const,
  );
  // Of two with one label, the first counts.
  return new Map(found.reverse());
}

/** A block is rendered alone, so it takes along the definitions that its links refer to. */
function withDefinitions(markdown: string, definitions?: Definitions): string {
  if (!definitions?.size) return markdown;
  const labels = new Set(markdown.toLowerCase().match(LABEL));
  const needed = [...labels].flatMap((label) => definitions.get(label) ?? []);
  return [...needed, markdown].join('\n\n');
}
