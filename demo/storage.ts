// Storage throws where the browser blocks it or it is full, and the demo has to work there too.
type Key = 'draft' | 'draft-is' | 'set-aside' | 'set-aside-more' | 'formatter-url' | 'language' | 'theme';

/** `sessionStorage` is this tab's own, and lasts through a reload. */
type Area = 'localStorage' | 'sessionStorage';

/** What could not be stored, kept for as long as the page is open. */
const unsaved = new Map<string, string>();

export function load(key: Key, area: Area = 'localStorage'): string {
  try {
    return unsaved.get(area + key) ?? window[area].getItem(`beautify-demo:${key}`) ?? '';
  } catch {
    return '';
  }
}

/** Returns whether the text was stored. */
export function save(key: Key, text: string, area: Area = 'localStorage'): boolean {
  if (!unsaved.has(area + key) && load(key, area) === text) return true;
  try {
    window[area].setItem(`beautify-demo:${key}`, text);
    unsaved.delete(area + key);
    return true;
  } catch {
    unsaved.set(area + key, text);
    return false;
  }
}
