/// <reference types="vite/client" />

/** Translations, by English phrase. */
export type Phrases = Readonly<Record<string, string>>;

/** It needs none, and stands in for any language that we lack. */
export const ENGLISH: Phrases = {};

/** Every other file here is a language, and exports its phrases under its own name. */
const FILES = import.meta.glob<Record<string, Phrases>>(['./*.ts', '!./index.ts']);
/** Even a second `import()` may take until after the next paint. */
const loaded: Record<string, Phrases> = {};

/** The `lang` that an element has or inherits, through any shadow roots. */
export function langOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host?.nodeType ? langOf(host) : '');
}

export async function phrasesFor(tag: string): Promise<Phrases> {
  const name = /^zh[-_](hant|tw|hk|mo)/i.test(tag) ? 'zhHant' : tag.toLowerCase().replace(/[-_].*/, '');
  const file = `./${name}.ts`;
  return (loaded[file] ??= (await FILES[file]?.())?.[name] ?? ENGLISH);
}

export interface Follower {
  /** For when the element may have moved. `retry` fetches again what could not be fetched. */
  readonly check: (retry?: boolean) => void;
  readonly stop: () => void;
}

/** Keeps up with the language of an element, and hands over its phrases once they have loaded. */
export function followLanguage(element: Element, use: (phrases: Phrases) => void): Follower {
  let wanted: string | undefined;
  function check(retry = false): void {
    const tag = langOf(element);
    if (tag === wanted && !retry) return;
    wanted = tag;
    phrasesFor(tag).then((phrases) => {
      if (tag === wanted) use(phrases);
    }, console.error);
  }
  const observer = new MutationObserver(check.bind(null, false));
  observer.observe(element.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
  check();
  return {
    check,
    stop() {
      observer.disconnect();
      wanted = undefined;
    },
  };
}
