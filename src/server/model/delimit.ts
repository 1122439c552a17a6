/** Wraps text as data, in a tag that nothing in it can close. */
export function delimit(text: string): string {
  const tag = /<\/?\s*memo/i.test(text) ? `memo-${crypto.randomUUID().slice(0, 8)}` : 'memo';
  return `<${tag}>\n${text}\n</${tag}>`;
}

/** An answer without the tag round `prompt`, which some models copy. */
export function undelimit(prompt: string, answer: string): string {
  const open = prompt.slice(0, prompt.indexOf('\n'));
  const close = prompt.slice(prompt.lastIndexOf('\n') + 1);
  const trimmed = answer.trim();
  return trimmed.startsWith(open) && trimmed.endsWith(close)
    ? trimmed.slice(open.length, -close.length)
    : answer;
}
