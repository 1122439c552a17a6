function textAround(node: Node, field: Element): string {
  if (node === field || node.nodeType === Node.COMMENT_NODE) return '';
  if (!node.hasChildNodes()) return node.textContent ?? '';
  return Array.from(node.childNodes, (child) => textAround(child, field)).join('');
}

/** The field's accessible name. Ids do not reach into a shadow root, so the editor is given the text. */
export function labelOf(field: Element, labels: NodeList): string {
  const textOf = (nodes: readonly Node[]): string =>
    nodes
      .map((node) => textAround(node, field))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  const root = field.getRootNode() as ParentNode;
  const ids = field.getAttribute('aria-labelledby')?.match(/\S+/g) ?? [];
  const named = ids.flatMap((id) => root.querySelector(`#${CSS.escape(id)}`) ?? []);
  const candidates = [
    textOf(named),
    field.getAttribute('aria-label'),
    textOf(Array.from(labels)),
    field.getAttribute('title'),
    field.getAttribute('placeholder'),
  ];
  return candidates.find(Boolean) ?? '';
}
