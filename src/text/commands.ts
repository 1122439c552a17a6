// The one table of what commands and code look like.

const TOOL =
  'sudo|git|np[mx]|pnpm|bunx?|deno|yarn|pip3?|conda|docker(?:-compose)?|kubectl|helm|apt(?:-get)?|brew|yum|systemctl|curl|wget|ssh|scp|rsync|chmod|chown|mkdir|cd|ls|rm|cp|mv|grep|sed|awk|ffmpeg|psql|mysql|mvn|gradle|cargo|rustup|python3?|node|php|composer|adb|openssl|terraform|aws|nvm|vim?|nano|crontab|df|du|ps';
/** These are English words too, so they need an argument that no sentence has. */
const WORDLIKE_TOOL =
  'go|make|cat|echo|export|find|kill|source|tar|tail|touch|ping|set|gem|bundle|rails|ruby|java|sh|bash';
/** The name of any tool, as a pattern. */
export const ANY_TOOL = `(?:${TOOL}|${WORDLIKE_TOOL})`;
const ARGUMENT = String.raw`(?: \S+){0,2} (?:--?[a-zA-Z]|[~$"']|\.{0,2}\/|\S+[=_/]\S|\w+\.[a-z])`;

const PROMPT =
  /^(?:(?:\S+@\S+ ?|PS \S+ ?)[$#%>] |[$%❯] [a-zA-Z./~]|[A-Z]:\\\S*>|>>> |(?:irb|iex|pry|mysql|sqlite|\w+=)\S{0,20}[>#] )/;
const COMMAND = new RegExp(
  String.raw`^(?:\.\/\w|#!\/|[A-Z][a-z]+-[A-Z]\w+ (?:-|[A-Z]:|\$)|:[%a-z]\S*[/ ]|(?:${TOOL}) [ -~]+$|(?:${WORDLIKE_TOOL})${ARGUMENT}|[a-z][\w-]+ (?:install|exec|run|build|serve|init|deploy|migrate|up|clean|test)(?: [\w:./=@-]+){0,3}$|[a-z][^|]* \| (?:wc|sort|uniq|head|tail|less|xargs|tee|tr|jq|grep|sed|awk|sh|bash)(?: [^|]*)?$|go (?:run|build|test|mod|get|install)\b|[a-z][\w.-]+(?: [\w./:-]+){0,3} --?[a-zA-Z][\w-]*(?:[ =]|$))`,
);
const SQL =
  /^(?:SELECT|INSERT INTO|UPDATE \w+ SET|DELETE FROM|(?:CREATE|ALTER|DROP) (?:TABLE|INDEX|DATABASE|USER)|FROM|WHERE|(?:GROUP|ORDER) BY|(?:LEFT |INNER )?JOIN|LIMIT \d)\b.*[a-z\d*]|^(?:group|order) by \w|^select .*(?:[*_,]|from \w+;?$)|^-{3,}\+-|^\(\d+ rows?\)/;
const LOG =
  /^(?:(?:NAME|PID|USER|CONTAINER ID|REPOSITORY) {2,}[A-Z%]{3}|Filesystem {2}|Traceback \(|File ".*", line|at \S.*:\d+|[\w.]*(?:Error|Exception)(?::|\s*\[)|(?:panic|fatal|error(?:\[\w+\])?): |npm (?:ERR|WARN|error)|\[?(?:\d[\d/:.,TZ -]{7,}\]? ?)?\[?(?:\w+\.)?(?:INFO|WARN(?:ING)?|ERROR|DEBUG|FATAL|error\])[\]: ]|[\w./-]+\.\w{1,4}:\d+)/;
const STATEMENT =
  /^(?:(?:def|class|func|function|fn|fun|interface|struct) [\w(*].*[(:{]|(?:const|let|var|val) [\w{[][^=]{0,40}=|import [\w{("'*][^ ]*(?: as \w+|;|.* from ["'].*)?$|from [\w.]+ import |package [\w.]+;?$|#include|\/[/*]|@[a-z][\w.]+(?:\(|$)|[)\]}]+[;,]?$|[{[]$|"[^"]+": ?\S|<\/?[a-zA-Z][^<>]*(?:=|\/>)|[$\w.[\]]+ ?(?::=|[+-]=|= ?(?:["'[{`]|[\w.]+\())|[a-z]+_\w+ ?[=:] ?\S+$|[a-z]{2,} = \S+$|[A-Z][A-Z\d]*_\w+=|[$\w.:!]*[a-z]!?\((?!s\))[^]*\)[;,]?$)/;

/** With the lines that are indented under it. */
const BLOCK =
  /^(?:(?:if|elif|for|while|with|except) .*[\w)\]"']|else|try|finally):$|^(?:then|fi|do|done|esac)$|; (?:then|do)$/;
const SCHEDULE =
  /^(?:[\d*][\d*,/-]* +){3}(?:(?:[\d*][\d*,/-]*|[a-z]{3}(?:[-,][a-z]{3})+|[A-Z]{3}(?:[-,][A-Z]{3})*) +){2}[\w/.~]/;

const DRAWING = /^[│├└┌┏┃┣┗╔║╠╚]|^[|`+\\]-{2,}[ +]/;

/** Each names a kind of code by one line of it. */
const CODE_CUES = [PROMPT, COMMAND, SQL, LOG, DRAWING, BLOCK, SCHEDULE, STATEMENT] as const;
/** Cues are near the start of a line, so a very long one costs no more. */
const LOOKED_AT = 200;

const NESTED_KEY = /^[a-z][\w-]*:(?: \S+)?$/;

/** The place, from 1, of the first cue that a trimmed line shows, or 0. */
export function codeCueOf(text: string, indent = 0): number {
  // Chinese, bold, or the start of an English sentence.
  if (text.charCodeAt(0) > 0x2800 || /^\*\*\p{L}|^[A-Z][a-z]*,? [a-z]+ /u.test(text)) return 0;
  if (indent && NESTED_KEY.test(text)) return CODE_CUES.length;
  const last = text.slice(-1);
  const isQuoted = text.startsWith('> ');
  const start = text.slice(isQuoted ? 2 : 0, LOOKED_AT);
  const endsStatement = last === '{' || (last === ';' && /[=(_]/.test(start));
  const cue =
    CODE_CUES.findIndex((pattern) => pattern.test(start)) + 1 || (endsStatement ? CODE_CUES.length : 0);
  // Before code, ">" is a prompt and no quote.
  return cue && isQuoted ? 1 : cue;
}

export function looksLikeCode(text: string, indent = 0): boolean {
  return codeCueOf(text, indent) > 0;
}

/** Whether a line starts as a shell's command does. A sentence about a tool may do so too. */
export function startsCommand(text: string): boolean {
  const start = text.slice(0, LOOKED_AT);
  return PROMPT.test(start) || COMMAND.test(start);
}

/** As `startsCommand`, for a line whose arguments may be in any script, or in backticks. */
export function mayBeCommand(text: string): boolean {
  const start = text.slice(0, LOOKED_AT).replaceAll('`', '');
  return start.startsWith('echo ') || startsCommand(start.replace(/[^ -~]+/g, 'x'));
}

/** Whether a line of code ends so that what is set in under it is its block. */
export function opensBlock(text: string): boolean {
  return /[:{([]$/.test(text);
}

/** Whether a line is a crontab's. */
export function isSchedule(text: string): boolean {
  return text.includes('*') && SCHEDULE.test(text);
}

/** Whether a line is part of a folder tree or a box, which keep their shape only as code. */
export function isDrawn(text: string): boolean {
  return DRAWING.test(text);
}

/** Options of one dash that are words, as `find` and `java` have them. */
const FLAG =
  /^-(?:[b-zB-HJ-Z]|[b-df-hj-np-tv-xz]{2,4}|[ar]?[lr][af]|D[\w.]+(?==)|X[a-z]+\d\w*|i?name|type|delete|exec|print0?|size|[acm](?:time|min)|m(?:ax|in)depth|path|perm|user|prune|jar|cp|version|help|verbose|force|recurse)(?![^\s,=:：\p{sc=Han}])/u;
/** Endings that are no words. */
const SUFFIX = /^-(?:ness|ing|[st]ion|ment|ity|ly|ful|ous|[ai]ble|[hk]eit|ung|lich|kan|nya)(?!\p{L})/u;

/** Whether the dashes of a series belong to its words, as options' and suffixes' do. */
export function ownDashes(texts: readonly string[]): boolean {
  const known = texts.filter((text) => FLAG.test(text) || SUFFIX.test(text));
  // Among single words, one that is known shows what the others are. But `-tv` may be a thing.
  const isShown = known.some((text) => /[aeiou]/.test(text)) && !texts.join('').includes(' ');
  return isShown || known.length * 2 >= texts.length;
}

/** Whether two lines start with the same word, as two calls of one tool do. */
export function startAlike(one: string, other: string): boolean {
  return one.split(' ', 1)[0] === other.split(' ', 1)[0];
}
