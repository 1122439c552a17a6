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

function tagOf(key: string): string | undefined {
  return OWN_TAG.test(key) ? key : TAGS.find(([, keys]) => keys.test(key))?.[0];
}

/** Without a remark after its suffix, as in `a.py (12 lines)`. */
export function barePath(path: string): string {
  return path.replace(/(\.\w{1,10}) [([·|][^/\\]{0,80}$/, '$1');
}

/** The fence tag for a path: by its name, its suffix, or a stem as in `Dockerfile.dev`. */
export function languageOfFile(path: string): string | undefined {
  const name = barePath(path).toLowerCase().split(/[/\\]/).at(-1) ?? '';
  const [stem = '', ...suffixes] = name.split('.');
  if (name === 'cmakelists.txt') return 'cmake';
  return tagOf(suffixes.at(-1) ?? '') ?? (stem.endsWith('file') ? tagOf(stem) : undefined);
}
