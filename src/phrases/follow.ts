/// <reference types="vite/client" />

/** Translations, by English phrase. */
export type Phrases = Readonly<Record<string, string>>;

/** Every other file here is a language, and exports its phrases under its own name. */
const FILES = import.meta.glob<Record<string, Phrases>>(['./*.ts', '!./index.ts']);
/** Even a second `import()` may take until after the next paint. */
const loaded = Object.create(null) as Record<string, Phrases | undefined>;

/** The `lang` that an element has or inherits, through any shadow roots. */
export function langOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host?.nodeType ? langOf(host) : '');
}

/** Fetches the phrases for a language tag. English has none, and stands in for a language that we lack. */
export async function phrasesFor(tag: string): Promise<Phrases | undefined> {
  const name = /^zh[-_](hant|tw|hk|mo)/i.test(tag) ? 'zhHant' : tag.toLowerCase().replace(/[-_].*/, '');
  return (loaded[name] ??= (await FILES[`./${name}.ts`]?.())?.[name]);
}

/** Keeps up with the language of an element, and hands over its phrases once they have loaded. */
export class LanguageFollower {
  readonly #observer = new MutationObserver(this.check.bind(this, false));
  #tag: string | undefined;

  constructor(
    private readonly element: Element,
    private readonly use: (phrases: Phrases | undefined) => void,
  ) {
    this.#observer.observe(element.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    this.check();
  }

  /** To be called when the element may have moved, and with `retry` when a failed fetch is worth another try. */
  check(retry = false): void {
    const tag = langOf(this.element);
    if (tag === this.#tag && !retry) return;
    this.#tag = tag;
    phrasesFor(tag).then((phrases) => {
      if (tag === this.#tag) this.use(phrases);
    }, console.error);
  }

  stop(): void {
    this.#observer.disconnect();
    this.#tag = undefined;
  }
}
