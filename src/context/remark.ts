import { vocabularyOf } from '../languages/index.js';
import { looksLikeCode } from '../text/commands.js';
import type { Line } from '../text/lines.js';
import { isListMarker, readMarker } from '../text/markers.js';
import { languageOfFile } from './language.js';
import { skipBlank } from './lines.js';

/** Statements that are made of plain words. */
const KEYWORD =
  /^(?:(?:import|from|export|assert|raise|throw|return|echo|print|puts|set|use|package|module|select|where|and|or|limit|del|let|va[lr]|const|global|type|new|await|run|include|require|update \w+ set|(?:delete|insert|drop|create|alter|order|group) (?:from|into|table|index|by))\s|[A-Z]{3,}\b|(?:[Ee]nd(?:\w*| [A-Z]\w+)|fi|done|esac|pass|exit|return|commit|rollback|vacuum|debugger)$)/;
/** Words and the marks of a sentence. With no keyword, only a script or a list takes them for its own. */
const PLAIN = /^¿?\p{L}[\p{L}\p{M}'’-]*(?:[,.?!]* [\p{L}\p{M}\p{So}\d'’._-]+)*[.?!…؟]*$/u;
/** Whatever code it quotes. No comment, output, setting or optional type is one. */
const QUESTION = /^(?!(?:echo|va[lr]|let) |[a-z][\w-]*: )[\p{L}\d¿“`](?=.*\p{L},? \p{L}).*(?<!\s|\.\w+)\?$/u;
/** A file of no known type is no prose if it is a dot file, or starts with a setting or a section. */
const SETTINGS = /^(?:.*[/\\])?\.\w[^/\\]*\n|\n(?:[\w. -]+[={]|\[)/;

function isRequest(text: string): boolean {
  const { requests } = vocabularyOf(text);
  return /[?？؟]|[吗嗎呢か까]$/.test(text) || requests.starts(text) || requests.ends(text);
}

function isAsking(text: string): boolean {
  return isRequest(text) || vocabularyOf(text).interrogatives.starts(text);
}

function isPlain(text: string): boolean {
  const isStatement = looksLikeCode(text) || (KEYWORD.test(text) && !isRequest(text));
  return PLAIN.test(text.replaceAll('() ', ' ')) && !isStatement;
}

function isSentence(text: string): boolean {
  if (QUESTION.test(text)) return true;
  const words = text.replace(/`[^`]*`|\(\)/g, '').trimEnd();
  if (!/^[¿\p{L}]/u.test(text) || KEYWORD.test(text) || /[={}<>|$]|\w\(|;$|^[\w-]+: /.test(words))
    return false;
  if (/[。？！：]$|^[^ -~]{4}/.test(words) || /^(?:\p{Lu}|\S+ ).*[\p{L}\d)][.?!]+$/u.test(words)) return true;
  const { talking, courtesy } = vocabularyOf(text);
  const isWordy =
    /^(?:[\p{L}'’,]+ ){3}[\p{L}'’, ]+$/u.test(words) || /^\p{Lu}\p{Ll}+\b[\p{L}'’ ]*:$/u.test(words);
  return isWordy || courtesy.starts(words) || (words.split(' ').length > 2 && talking.has(words));
}

/** Where code has sentences of its own: in markup, strings, comments and here-documents. */
const QUOTED =
  /^<[^]*<\/\w+>|("""|'''|["`])[^]*?(?:\1|$)|\/\*[^]*?(?:\*\/|$)|<<[-~]?['"]?(\w+)[^]*?(?:\n\2\b|$)/g;
/** Code that holds its own manual counts as prose. */
const MANUAL = /^(?:=\w|__END__|(?:#|--)\[=*\[|<#|\{-)/;

/** Where the writer's own words start, below a file that nothing closes. */
export function remarkStart(lines: readonly Line[], from: number, to: number, path: string): number {
  const first = skipBlank(lines, from);
  const code = lines.slice(first, skipBlank(lines, to - 1, -1) + 1).map(({ text }) => text.trimEnd());
  const language = languageOfFile(path) ?? (SETTINGS.test(`${path}\n${code[0]}`) ? 'ini' : 'text');
  const isProse = /^(?:markdown|text|rst)$/.test(language) || code.some((text) => MANUAL.test(text));
  const at = isProse ? startInProse(code) : startInCode(code, language);
  return at > 0 ? first + at - Number(code[at - 1] === '---' && code[at - 2] === '') : to;
}

/** A file of prose has sentences of its own, so there only a last question counts. */
function startInProse(code: readonly string[]): number {
  const own = code.slice(code.lastIndexOf('') + 1);
  const isAsked = own.some((text) => (/\w\.$/.test(text) ? isRequest(text) : isAsking(text)));
  return isAsked && own.every((text) => isSentence(text) || isPlain(text)) ? code.length - own.length : 0;
}

/** At the first sentence that no string or comment holds, or at the plain words that end the file. */
function startInCode(code: readonly string[], language: string): number {
  const bare = code.join('\n').replace(QUOTED, (quoted) => quoted.replace(/.+/g, ' '));
  const own = new Set(bare.split('\n'));
  // A script's own lines are plain words too, and so are those of a list such as `.gitignore`.
  const isList = language === 'ini' && !code.some((text) => /[={]/.test(text));
  const isWordy = isList || /^(?:bash|powershell)$/.test(language);
  const isTalk = (text: string): boolean => isAsking(text) || vocabularyOf(text).talking.has(text);
  const tail = code.findLastIndex((text, at) => {
    if (!text || isSentence(text) || isListMarker(readMarker(text))) return false;
    const isInTalk =
      text.includes(' ') &&
      [code[at - 1], code[at + 1]].some((near = '') => isSentence(near) || isAsking(near));
    return (
      !isPlain(text) ||
      own.has(`def ${text}`) ||
      (isWordy && !isInTalk && !isTalk(text) && !/[^ -~]/.test(text))
    );
  });
  return code.findIndex((text, at) => {
    const above = code[at - 1];
    if (!text || above === undefined) return false;
    // Output or a command may follow, so the sentence itself must leave no doubt.
    if (at <= tail)
      return (
        !above &&
        own.has(text) &&
        /^[\p{L}\d'’ ,.，]+[.:?。：？]$/u.test(text) &&
        isSentence(text) &&
        !looksLikeCode(text) &&
        isTalk(text)
      );
    if (readMarker(text)) return !above && /^(?!--).*[?？]$/.test(text);
    // Talk cannot be the rest of a statement that is closed.
    const isBelowEnd = /[;}]$/.test(above) && language !== 'sql' && !isWordy;
    return !above || isAsking(text) || (isBelowEnd && isTalk(text));
  });
}
