import { Marked } from 'marked';
import { nestsTooDeep } from '../proposal/index.js';
import { element } from './dom.js';
import { sanitize } from './sanitize.js';
import type { Definitions, Phrase, PreviewOptions } from './types.js';

/** Private, since `marked.use` would change the host's too. With no HTML tokens, HTML is just text. */
const marked = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

/** Text as it was typed. */
export function plainText(...children: (Node | string)[]): HTMLElement {
  const dom = element('div', 'text');
  for (const child of children) dom.append(child);
  dom.dir = 'auto';
  return dom;
}

/** Markdown as a reader would see it. What cannot be rendered safely, or renders as nothing, is shown as text. */
export function preview(
  markdown: string,
  { breaks, images, render, definitions }: PreviewOptions,
  phrase: Phrase,
): HTMLElement {
  const dom = element('div', 'rendered', plainText(markdown.trimEnd()));
  if (nestsTooDeep(markdown)) return dom;

  const whole = withDefinitions(markdown, definitions);
  const show = (toHtml: () => string): void => {
    try {
      const fragment = sanitize(toHtml(), images, phrase);
      if (fragment?.childElementCount || fragment?.textContent.trim()) dom.replaceChildren(fragment);
    } catch {
      // marked ran out of stack, or the page forbids parsing HTML: the text stays on show.
    }
  };
  const showOurs = (): void => {
    show(() => marked.parse(whole, { breaks, async: false }));
  };

  if (!render) showOurs();
  else {
    Promise.resolve(whole)
      .then(render)
      .then((html) => {
        show(() => html);
      }, showOurs);
  }
  return dom;
}

const DEFINITION = /^ {0,3}(\[[^\]^\n][^\]\n]{0,200}\]): *\S.*/gm;
const LABEL = /\[[^[\]\n]+\]/g;

export function findDefinitions(markdown: string): Definitions {
  const found = Array.from(
    markdown.matchAll(DEFINITION),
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
