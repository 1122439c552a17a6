// The tags that name a fence's language, and what code shows of its own.
import { startsCommand } from './commands.js';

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
  /^(?:asm|bat(?:ch)?|c\+\+|c#|clojure|cmd|conf|cron(?:tab)?|docker|dotenv|env|erlang|fish|gradle|groovy|http|js(?:onc|on5)|julia|(?:la)?tex|lisp|make|math|matlab|mermaid|mysql|nginx|objc|properties|proto|regex|shell|terraform|tsv|vb|vim)$/;
const PLAIN = /^(?:text|plain(?:text)?|output|console|shell-session)$/;
const SHELL = /^(?:bash|shell|fish|powershell|bat|batch|cmd)$/;
/** What the code under a tag must have. A host draws what the first two hold, and shows none of it as typed. */
const NEEDS: readonly (readonly [tags: RegExp, code: RegExp])[] = [
  [/^mermaid$/, /^(?:(?:graph|flowchart) [A-Z]{2}|\w+Diagram|gantt|pie|mindmap)\b/],
  [/^math$/, /\\[a-z]{2}|[\w)}][\^_][\w{]/],
  [/sql$/, /\b(?:select|insert|update|delete|create|alter|drop|grant|show|use|from|where|join|set)\b|;$/im],
  [/^diff$/, /^[-+@<>]/m],
  [/^(?:yaml|toml|ini)$/, /[:=]|^[-[]/m],
  // No shell reads a call with arguments, or an assignment with spaces.
  [SHELL, /\$|^(?!(?:.*\n)*(?:[a-z][\w.]*\([^)]|\w+ = ))/],
  [
    /^(?:c|cpp|csharp|css|go|html|java|(?:java|type)script|json|kotlin|php|python|ruby|rust|swift|xml)$/,
    /[=(){}[\];<>:"'#_]|\w\.\w|^(?:import|let|var|use|return|puts) /m,
  ],
];

const SCRIPT_KIN = /^(?:typescript|[jt]sx|vue|svelte|html|php|lua|go|dart|zig|julia)$/;

/** A language, what shows it, and the other tags whose code may look so. The first that fits names the code. */
const CUES: readonly (readonly [tag: string, cue: { test(code: string): boolean }, kin: RegExp])[] = [
  ['text', /^(?:Traceback \(|\S*(?:Error|Exception)\b|panic:|\[?\d{4}[-/]\d\d)/, /^(?!mermaid|math$)/],
  ['sql', /^(?:SELECT|INSERT INTO|UPDATE|DELETE FROM|CREATE|ALTER) /, /sql/],
  ['json', /^(?:\[\s*)?\{\s*"[^"]+":/, /^(?:js|.*script|python|yaml)/],
  ['go', /^package \w+$|^func [\w(]/m, /^(?:swift|kotlin|scala|groovy)$/],
  ['python', /^ *def \w+\(.*:$|^from [\w.]+ import |^class \w.*:$/m, /^$/],
  ['javascript', /^(?:const \w+ = |function \w+\(|import .* from ["'])/m, SCRIPT_KIN],
  [
    'html',
    /^<(?:!doctype|html|head|body|div|p|span|ul|table|form|a)[ >]/i,
    /^(?:xml|vue|svelte|php|[jt]sx|.*script)$/,
  ],
  ['yaml', /^[\w-]+:\n +[\w-]+[: ]/, /^(?:python|make|asm)/],
  ['bash', { test: isShell }, new RegExp(`${SHELL.source}|^(?:make|docker|cron)`)],
];
/** The language shows early. */
const LOOKED_AT = 400;

function startOf(code: string): string {
  return code.slice(0, LOOKED_AT).replaceAll('\u00a0', ' ').replace(/ +$/gm, '').trimStart();
}

/** Other prompts than a shell's are commands too, and a program may name a variable like a tool. */
function isShell(code: string): boolean {
  const [line = ''] = code.split('\n', 1);
  const isOther = /^#!(?!.*sh\b)|^\S+ [-+:]?= |^(?:im|ex)port .*(?:from|default|const) /.test(line);
  return /^(?:[$%] |#!.*sh\b|[a-z.][^>#]*(?: |$))/.test(line) && !isOther && startsCommand(line);
}

/** The language of some code where that is clear, else nothing. */
export function languageOfCode(code: string): string {
  const start = startOf(code);
  return CUES.find(([, cue]) => cue.test(start))?.[0] ?? '';
}

/** Whether a tag names a language that some code may be in. */
export function mayTag(code: string, tag: string): boolean {
  const [name, start] = [tagOf(tag.toLowerCase()) ?? tag.toLowerCase(), startOf(code)];
  if (PLAIN.test(name)) return true;
  if (!OWN_TAG.test(name) && !OTHER_TAG.test(name) && !TAGS.some(([known]) => known === name)) return false;
  const shown = CUES.filter(([, cue]) => cue.test(start));
  if (shown.length) return shown.some(([own, , kin]) => own === name || kin.test(name));
  return NEEDS.every(([tags, needed]) => !tags.test(name) || needed.test(start));
}
