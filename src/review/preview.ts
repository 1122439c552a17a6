import { Marked } from 'marked';
import { nestsTooDeep } from '../check/read/lexer.js';
import { outsideFences } from '../text/verbatim.js';
import { element } from './dom.js';
import { sanitize } from './sanitize.js';
import type { Definitions, PreviewOptions, ReviewHost } from './types.js';

/** Private, since `marked.use` would change the host's too. With no HTML tokens, HTML is just text. */
const marked = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

/** Text as it was typed. */
export function plainText(...children: (Node | string)[]): HTMLElement {
  const dom = element('div', 'text');
  for (const child of children) dom.append(child);
  dom.dir = 'auto';
  return dom;
}

/** Markdown that is dense enough to render as more elements than this, or than it has characters, is shown as text. */
const MOST_ELEMENTS = 1000;
const FREE_ELEMENTS = 30;
const IMAGE = /!\[|<img\b/i;

/** Markdown as a reader would see it. What cannot be rendered safely, or renders as nothing, is shown as text. */
export class Preview {
  readonly dom: HTMLElement;
  private readonly markdown: string;
  private cleanUp: (() => void) | undefined;
  private destroyed = false;

  constructor(
    markdown: string,
    private readonly options: PreviewOptions,
    private readonly host: ReviewHost,
    private readonly onRendered?: (dom: HTMLElement) => void,
  ) {
    const { images, render, renderInto, definitions } = options;
    this.dom = element('div', 'rendered', plainText(markdown.trimEnd()));
    this.markdown = withDefinitions(markdown, definitions);
    if (!markdown.trim() || nestsTooDeep(markdown)) return;
    // Nothing could stop the host's renderer from loading an image.
    if (renderInto && (images || !IMAGE.test(markdown))) this.askHost(this.hostDraws.bind(this, renderInto));
    else if (render) this.askHost(this.hostRenders.bind(this, render));
    else this.show();
  }

  destroy(): void {
    this.destroyed = true;
    if (this.cleanUp) Promise.resolve().then(this.cleanUp).catch(this.host.report);
  }

  /** The host's code runs once the editor's update is over and the row is in the page. If it fails, ours does. */
  private askHost(task: () => Promise<void>): void {
    Promise.resolve()
      .then(() => (this.destroyed ? undefined : task()))
      .catch((error: unknown) => {
        this.host.report(error);
        this.dom.className = 'cm-beautify-rendered';
        this.dom.replaceChildren(plainText(this.markdown.trimEnd()));
        this.show();
      });
  }

  private async hostDraws(renderInto: NonNullable<PreviewOptions['renderInto']>): Promise<void> {
    const container = element('div', '');
    // Our styles for rendered Markdown would override the host's.
    this.dom.className = 'cm-beautify-hosted';
    this.dom.replaceChildren(container);
    const result: unknown = renderInto(this.markdown, container);
    // An async function may have been passed, whose failure must be heard of too.
    const cleanUp = typeof result === 'function' ? result : await result;
    if (typeof cleanUp === 'function') this.cleanUp = cleanUp as () => void;
    if (this.destroyed) this.destroy();
  }

  private async hostRenders(render: NonNullable<PreviewOptions['render']>): Promise<void> {
    const html: unknown = await render(this.markdown);
    if (typeof html !== 'string')
      throw new TypeError(`render must give a string of HTML, not ${typeof html}.`);
    this.show(html);
  }

  private show(html?: string): void {
    const { markdown } = this;
    const { breaks, images } = this.options;
    try {
      const fragment = sanitize(
        html ?? marked.parse(markdown, { breaks, async: false }),
        images,
        this.host.phrase,
      );
      const elements = fragment?.querySelectorAll('*').length ?? 0;
      const fits = elements <= Math.min(MOST_ELEMENTS, FREE_ELEMENTS + markdown.length);
      if (fragment && fits && (elements || fragment.textContent.trim())) this.dom.replaceChildren(fragment);
    } catch {
      // marked ran out of stack, or the page forbids parsing HTML: the text stays on show.
    }
    this.onRendered?.(this.dom);
  }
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
