/** The page's own words, model-translated, by their English. The extension's follow `lang` by themselves. */
const WORDS = import.meta.glob<Partial<Record<string, string>>>('./words/*.json', {
  eager: true,
  import: 'default',
});

export function translate(english: string): string {
  return WORDS[`./words/${document.documentElement.lang}.json`]?.[english] ?? english;
}

/** Shows a label, and remembers its English, so that it follows the language. */
export function setLabel(element: HTMLElement, english: string): void {
  element.dataset.label = english;
  element.textContent = translate(english);
}

/** Translates each element that has a `data-label`. In the page's HTML, its text is its English. */
export function setLanguage(language: string): void {
  document.documentElement.lang = language;
  document.documentElement.dir = language === 'ar' ? 'rtl' : 'ltr';
  for (const element of document.querySelectorAll<HTMLElement>('[data-label]'))
    setLabel(element, element.dataset.label || element.textContent.trim());
}
