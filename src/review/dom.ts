/** A child that is false or missing is left out. */
type Child = Node | string | false | undefined;

/** An element with a `cm-beautify-` class for each word of `names`. Strings become text, never HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  names: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const dom = document.createElement(tag);
  if (names) dom.className = names.replace(/\S+/g, 'cm-beautify-$&');
  for (const child of children) if (child) dom.append(child);
  return dom;
}

export function button(
  names: string,
  label: string,
  onClick: (event: MouseEvent) => void,
): HTMLButtonElement {
  const dom = element('button', `button ${names}`, label);
  dom.type = 'button';
  dom.addEventListener('click', onClick);
  return dom;
}

export function setText(dom: HTMLElement, text: string): void {
  if (dom.textContent !== text) dom.textContent = text;
}

export function setAttribute(dom: Element, name: string, value: string | null): void {
  if (value === null) dom.removeAttribute(name);
  else if (dom.getAttribute(name) !== value) dom.setAttribute(name, value);
}

/** Like `replaceChildren`, but a child that stays is not moved, and so keeps its focus. */
export function setChildren(parent: Element, children: readonly (Element | false | undefined)[]): void {
  const wanted = children.filter((child) => !!child);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** The style for a sign that screen readers skip. An older browser drops the second value and keeps the first. */
export function sign(text: string): Record<string, string> {
  return { content: `"${text}"`, content_unspoken: `"${text}" / ""` };
}
