import type { DOMPurify } from 'dompurify';

const LONGEST_HTML = 5_000_000;
const DEEPEST = 200;

const TAG = /<(\/?)([a-z][^\s/<>]*)(?:"[^"<]*"|[^<>"])*>/gi;
/** These need no closing tag, so counting them would say nothing about depth. */
const UNPAIRED =
  /^(?:area|base|[bh]r|col|colgroup|d[dt]|embed|img|input|li|link|meta|option|p|param|r[pt]|source|t[dhr]|track|wbr)$/i;
const SHEET = /<style\b[^<>]*>((?:[^<]|<!--)*)<\/style>/gi;

export interface Markup {
  readonly body: Element;
  /** The declarations of each class that a style sheet names alone, as Excel's and macOS's do. */
  readonly classes: ReadonlyMap<string, string>;
}

/**
 * Parses into a document with no window, where no script runs and nothing is fetched. It goes through the
 * purifier for the sake of its Trusted Types policy. It gives nothing past the limits, or without that policy.
 */
export function parseMarkup(html: string, purifier: DOMPurify): Markup | undefined {
  if (html.length > LONGEST_HTML || !purifier.isSupported) return;
  // The parser's time grows with the square of the depth, so that is judged first.
  let [depth, deepest] = [0, 0];
  const inert = html.replace(TAG, (tag, slash: string, name: string) => {
    if (!UNPAIRED.test(name) && !tag.endsWith('/>')) depth = Math.max(0, depth + (slash ? -1 : 1));
    deepest = Math.max(deepest, depth);
    // A page's security policy would report each style and base address to its server, even here.
    if (/^base$/i.test(name)) return '';
    if (/^style$/i.test(name)) return `<${slash}noframes>`;
    return tag.replace(/(?<=[\s"'])style(?=\s*=)/gi, 'data-style');
  });
  const body = deepest <= DEEPEST && purifier.sanitize(inert, { RETURN_DOM: true, ADD_TAGS: ['xml'] });
  // Tags that only look closed nest deeper than they count.
  if (body && !body.querySelector(`:scope${'>*'.repeat(DEEPEST + 1)}`))
    return { body, classes: readClasses(html) };
}

function readClasses(html: string): Map<string, string> {
  const sheets = Array.from(html.matchAll(SHEET), ([, sheet = '']) => sheet).join('}');
  const rules = sheets.split('}').flatMap((rule) => {
    const [selector = '', declarations = ''] = rule.split('{');
    const name = /^[a-z]*\.([\w-]+)$/.exec(selector.trim())?.[1];
    return name ? [[name, declarations] as const] : [];
  });
  return new Map(rules);
}
