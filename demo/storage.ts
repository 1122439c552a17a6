// Storage throws where the browser blocks it or it is full, and the demo has to work there too.
type Key = 'draft' | 'draft-is' | 'set-aside' | 'formatter-url' | 'language' | 'theme';

export function load(key: Key): string {
  try {
    return localStorage.getItem(`beautify-demo:${key}`) ?? '';
  } catch {
    return '';
  }
}

/** Returns whether the text was stored. */
export function save(key: Key, text: string): boolean {
  try {
    localStorage.setItem(`beautify-demo:${key}`, text);
    return true;
  } catch {
    return false;
  }
}
