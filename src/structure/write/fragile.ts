import { CODE_SPAN } from '../../text/inline.js';

/** A drive or a share, whose folders may have spaces and any letters in their names. */
const WINDOWS_PATH = /(?:\b[A-Z]:|\\\\[\w.-]+)\\(?:[^\\\n:"<>|，。；]{1,40}\\(?![\s\\]))*[^\s，。；、]*/;
const WORD = /[!-~¯ツ]+/;
const CANDIDATE = new RegExp(`${CODE_SPAN.source}|${WINDOWS_PATH.source}|${WORD.source}`, 'g');

/** A path, a pattern or a name whose backslashes or underscores Markdown would eat. */
const FRAGILE = [
  /^(?:[A-Z]:\\|\\\\\w)(?:.*\\)?(?:[!-/:-@[-`{-~]|$)|(?:^|[([])\\\\\w/,
  /\\[a-zA-Z].*\\(?:[!-/:-@[-`{-~]|$)|\\[.(+].*\\[a-zA-Z]|^\\[.|(){}?^$]$|¯\\_/,
  /(?<![\w\\])__[a-z]\w*__[.(]|^__(?:init|main|name|file|\w+_\w+)__|[/\\]_\w*_(?!\w)/,
];
/** Code, URLs, links and maths are safe as they are. */
const SAFE = /`|:\/\/|\]\(|\$.|\[\[|^www\.|^\$/;
const HAS_MATHS = /\$[^$\n]*\\[^$\n]*\$/;
const LONGEST = 300;

function quote(word: string): string {
  if (word.length > LONGEST || SAFE.test(word) || !FRAGILE.some((pattern) => pattern.test(word))) return word;
  // The brackets and the stop of the sentence stay outside.
  const [, open = '', core = '', close = ''] = /^([("']?)(.*?)([)"']?[.,;:]?)$/.exec(word) ?? [];
  const isWhole = core.endsWith('\\') || (!open && close.startsWith(')'));
  return isWhole ? `\`${word}\`` : `${open}\`${core}\`${close}`;
}

/** Puts in backticks what escapes would leave unreadable in the source, so that it stays whole. */
export function quoteFragile(text: string): string {
  return /[\\_]/.test(text) && !HAS_MATHS.test(text) ? text.replace(CANDIDATE, quote) : text;
}
