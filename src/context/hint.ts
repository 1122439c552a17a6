/** False for a memo that holds no pasted file or chat. It stands alone, so that such a memo loads nothing else. */
export function mayHaveContext(text: string): boolean {
  return /--\s*(?:FILE:|SlackDigest)|\*\*Last\smodified/.test(text);
}
