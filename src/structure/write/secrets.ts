import type { Vocabulary } from '../../languages/index.js';

/** A label, and a value with some sign in it that Markdown or a change of punctuation could touch. */
const LABELLED =
  /^([^:：=`\n]{1,30}(?:[:：=] ?))([^\s`]*(?:[*_~\\<&[]|\p{sc=Han}[!?,;:(.]|[!?,;:(]\p{sc=Han})[^\s`]*)(?=$|\s)/gmu;

/** Puts a password or the like in backticks, since its every character counts. */
export function quoteSecrets(words: string, { secrets }: Vocabulary): string {
  return words.replace(LABELLED, (whole, label: string, value: string) =>
    secrets.has(label) && !value.includes('//') ? `${label}\`${value}\`` : whole,
  );
}
