/** Chinese characters and their punctuation, which take far more tokens each than letters do. */
const CHINESE = /[\p{Script=Han}\u3000-\u303f\uff00-\uff65]/gu;
const TOKENS_PER_CHINESE_CHARACTER = 0.95;

/** Characters over `charactersPerToken`, times `factor`, with Chinese counted apart. Rounded up. */
export function weighTokens(text: string, charactersPerToken: number, factor = 1): number {
  const [rest, chinese] = [text.replace(CHINESE, ''), text.match(CHINESE)?.length ?? 0];
  return Math.ceil((rest.length / charactersPerToken) * factor + chinese * TOKENS_PER_CHINESE_CHARACTER);
}

/** An estimate for no model in particular. A rule or an indent is about one token, however long. */
export function countTokens(text: string): number {
  return weighTokens(text.replace(/([-= ])\1{3,}/g, '$1$1$1'), 3.4);
}
