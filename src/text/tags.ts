// The tags that name a fence's language.

/** Suffixes and names that are their own fence tag. */
const OWN_TAG =
  /^(?:c|cmake|cpp|css|csv|dart|diff|dockerfile|go|graphql|html|ini|java|json|jsx|less|lua|makefile|php|r|rst|scala|scss|sql|svelte|swift|toml|tsx|vue|xml|yaml|zig)$/;

/** A fence tag, and the other suffixes and names that take it. */
const TAGS = Object.entries({
  bash: /^(?:ba|z)?sh(?:rc)?$/,
  c: /^h$/,
  cpp: /^(?:cc|cxx|hpp)$/,
  csharp: /^cs$/,
  elixir: /^exs?$/,
  haskell: /^hs$/,
  hcl: /^tf$/,
  html: /^htm$/,
  javascript: /^[cm]?js$/,
  kotlin: /^kts?$/,
  makefile: /^(?:mk|gnumakefile)$/,
  markdown: /^(?:mdx?|markdown)$/,
  perl: /^p[lm]$/,
  powershell: /^ps1$/,
  python: /^py[iw]?$/,
  ruby: /^(?:rb|gemfile|rakefile)$/,
  rust: /^rs$/,
  text: /^(?:txt|log)$/,
  typescript: /^[cm]?ts$/,
  xml: /^svg$/,
  yaml: /^yml$/,
});

/** The tag for a suffix or a name in lower case. */
export function tagOf(key: string): string | undefined {
  return OWN_TAG.test(key) ? key : TAGS.find(([, keys]) => keys.test(key))?.[0];
}

/** Tags that no file is named by. */
const OTHER_TAG =
  /^(?:asm|bat(?:ch)?|c\+\+|c#|clojure|cmd|conf|console|cron(?:tab)?|docker|dotenv|env|erlang|fish|gradle|groovy|http|js(?:onc|on5)|julia|(?:la)?tex|lisp|make|math|matlab|mermaid|mysql|nginx|objc|output|plain(?:text)?|properties|proto|regex|shell(?:-session)?|terraform|tsv|vb|vim)$/;

export function isLanguageTag(tag: string): boolean {
  const key = tag.toLowerCase();
  return tagOf(key) !== undefined || TAGS.some(([name]) => name === key) || OTHER_TAG.test(key);
}
