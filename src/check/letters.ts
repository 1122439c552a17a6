/** For a character class: scripts written without spaces, and their punctuation. */
export const CJK = '\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef';

/** A letter, a digit or an accent of a script that parts its words with spaces. */
export const LETTER = `[^\\P{L}${CJK}]|\\p{Nd}|[^\\P{M}\\ufe0f\\u20e3]`;
