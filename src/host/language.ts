/** The languages that have phrases. */
export type Language = 'zh' | 'id';

/** The language, of those that have phrases, which the element has or inherits. */
export function languageOf(element: Element): Language | undefined {
  return (['zh', 'id'] as const).find((language) => element.matches(`:lang(${language})`));
}
