// How an element looks, by its tag and its style.
import type { Markup } from './parse.js';
import type { Marks } from './types.js';

/** Values by property, in lower case. */
export type Style = ReadonlyMap<string, string>;

const UNSEEN = /^(?:template|svg|select|textarea|xml)$/;
const MONOSPACE = /mono(?!type)|courier|consolas|menlo|monaco/;
const SAFE_LINK = /^(?:https?:\/\/|mailto:)\S/i;

export function styleOf(element: Element, { classes }: Markup): Style {
  const sources = [
    ...[...element.classList].map((name) => classes.get(name)),
    element.getAttribute('data-style'),
  ];
  const declarations = sources.join(';').toLowerCase().split(';');
  return new Map(
    declarations.map((declaration) => {
      const [property = '', value = ''] = declaration.split(':');
      return [property.trim(), value.trim()];
    }),
  );
}

export function isHidden(element: Element, style: Style): boolean {
  return (
    UNSEEN.test(element.localName) ||
    element.hasAttribute('hidden') ||
    style.get('display') === 'none' ||
    style.get('visibility') === 'hidden' ||
    style.get('mso-hide') === 'all' ||
    // Word's list markers, which are read with their paragraph.
    style.get('mso-list') === 'ignore'
  );
}

/** Nothing where the element sets no font. */
export function isMonospace(style: Style): boolean | undefined {
  const font = style.get('font-family') ?? style.get('font');
  return font ? MONOSPACE.test(font) : undefined;
}

/** A style overrules its tag: Google Docs puts everything in a `<b>` of normal weight. */
export function marksOf(element: Element, style: Style, outer: Marks): Marks {
  const tag = element.localName;
  const weight = style.get('font-weight')?.replace('inherit', '');
  const slant = style.get('font-style')?.replace('inherit', '');
  const line = style.get('text-decoration-line') ?? style.get('text-decoration');
  const address = tag === 'a' ? element.getAttribute('href')?.trim() : undefined;
  const rise = style.get('vertical-align')?.match(/^(?:super|sub)$/)?.[0] ?? tag;
  return {
    script: /^sup(?:er)?$/.test(rise) ? 'super' : rise === 'sub' ? 'sub' : outer.script,
    link: address && SAFE_LINK.test(address) ? address : outer.link,
    // No style inside it takes a line off again.
    strike: !!outer.strike || (line ? line.includes('line-through') : /^(?:s|del|strike)$/.test(tag)),
    bold: weight ? /^(?:bold|[6-9]\d\d)/.test(weight) : !!outer.bold || /^(?:b|strong)$/.test(tag),
    italic: slant ? /^(?:italic|oblique)/.test(slant) : !!outer.italic || /^(?:i|em)$/.test(tag),
    code: !!outer.code || /^(?:code|kbd|samp|tt)$/.test(tag),
  };
}

/** Whether a checkbox is ticked, in the forms that pages and editors give one. Nothing for any other element. */
export function tickOf(element: Element): boolean | undefined {
  if (element.matches('input[type=checkbox], input[type=radio]')) return element.hasAttribute('checked');
  if (element.matches('[aria-checked=true], li[data-checked=true], [data-list=checked], .checkbox-on'))
    return true;
  if (element.matches('[aria-checked=false], li[data-checked=false], [data-list=unchecked], .checkbox-off'))
    return false;
}

/** The language that a highlighter's class names, on the element or just round it. */
export function languageInClass(element: Element): string | undefined {
  const parent = element.parentElement;
  const classes = [element, parent, parent?.parentElement]
    .map((each) => each?.getAttribute('class'))
    .join(' ');
  return /(?:^| )(?:language|lang|highlight-source)-([\w+#]+)/.exec(classes)?.[1];
}
