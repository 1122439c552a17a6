import { splitFences } from './own-words.js';

const TAGS = ['instructions', 'context', 'task', 'constraints', 'output_format'] as const;

/** Looks past a line break, and past characters that do not show. */
const OWN_TAG = new RegExp(String.raw`<(?=[\s\p{Cf}/]*(?:${TAGS.join('|')})(?![\w.-]))`, 'giu');
const ANY_TAG = /<(?=[a-z/!?|])/gi;

export function tagged(contents: Readonly<Record<(typeof TAGS)[number], string>>): string {
  return TAGS.map((tag) => `<${tag}>\n${contents[tag]}\n</${tag}>`).join('\n\n');
}

/**
 * Escapes the `<` of each tag in prose, and of only the prompt's own tags in fenced code, which otherwise
 * stays as written. Where anything is escaped, so is what already looks it, and the task can be read back.
 */
export function escapeTags(task: string): string {
  const escape = (text: string): string =>
    splitFences(text.replace(OWN_TAG, '&lt;'))
      .map((part) => (part.fenced ? part.text : part.text.replace(ANY_TAG, '&lt;')))
      .join('');
  return escape(task) === task ? task : escape(task.replace(/&(?=#?\w+;)/g, '&amp;'));
}
