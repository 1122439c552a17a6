type Tags = HTMLElementTagNameMap;

/** An element's own properties, such as `onclick` or `ariaLabel`, and a `key` to tell it from siblings that look alike. */
export type Props<Tag extends keyof Tags> = Partial<Tags[Tag]> & { readonly key?: string };

interface Spec {
  readonly tag: keyof Tags;
  readonly content: Content;
  readonly props: { readonly key: string };
}

/** Strings become text, never HTML. What is false, empty or missing is left out. */
export type Content = Spec | Element | string | false | undefined | readonly Content[];

/** Describes an element with a `cm-beautify-` class for each word of `names`. */
export function el<Tag extends keyof Tags>(
  tag: Tag,
  names: string,
  content?: Content,
  props?: Props<Tag>,
): Spec {
  return { tag, content, props: { key: tag + names, className: classes(names), ...props } };
}

export function button(
  names: string,
  content: Content,
  onclick: (event: MouseEvent) => unknown,
  props?: Props<'button'>,
): Spec {
  return el('button', `button ${names}`, content, { type: 'button', onclick, ...props });
}

export function classes(names: string): string {
  return names.replace(/\S+/g, 'cm-beautify-$&');
}

/** Makes an element at once, for code that holds on to it. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  names: string,
  content?: Content,
  props?: Props<Tag>,
): Tags[Tag] {
  return patch(undefined, el(tag, names, content, props)) as Tags[Tag];
}

/** Gives `parent` this content. A node that fits is kept and not moved, so focus and a press under way outlast it. */
export function sync(parent: Element, content: Content): void {
  const spare = [...parent.childNodes] as (ChildNode & { key?: string })[];
  const take = (fits: (node: (typeof spare)[number]) => boolean): ChildNode | undefined => {
    const at = spare.findIndex(fits);
    return at < 0 ? undefined : spare.splice(at, 1)[0];
  };
  const nodesFor = (child: Content): ChildNode[] => {
    if (!child) return [];
    if (typeof child === 'string') return [take(({ nodeValue }) => nodeValue === child) ?? new Text(child)];
    if ('nodeType' in child) return [take((node) => node === child) ?? child];
    if ('tag' in child)
      return [patch(take(({ key }) => key === child.props.key) as Element | undefined, child)];
    return child.flatMap(nodesFor);
  };
  const nodes = nodesFor(content);
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function patch(old: Element | undefined, { tag, content, props }: Spec): Element {
  const dom = old ?? document.createElement(tag);
  // Keeps a control out of any form round the editor, which Enter would submit and a reset would change.
  if (!old && 'form' in dom) dom.setAttribute('form', '');
  sync(dom, content);
  for (const [name, value] of Object.entries(props))
    if (!old || Reflect.get(dom, name) !== value) Reflect.set(dom, name, value);
  return dom;
}

/** The style for a sign that screen readers skip. An older browser drops the second value and keeps the first. */
export function sign(text: string): Record<string, string> {
  return { content: `"${text}"`, content_unspoken: `"${text}" / ""` };
}
