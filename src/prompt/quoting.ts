import { ticksAround } from '../text/fences.js';
import { splitLines } from '../text/lines.js';
import { fencedLines, PROMPT_TAGS } from '../text/verbatim.js';
import type { Language } from './locales/en.js';

/** Looks past a line break, and past characters that do not show. */
const OWN_TAG = new RegExp(String.raw`<(?=[\s\p{Cf}/]*(?:${PROMPT_TAGS.join('|')})(?![\w.-]))`, 'giu');
const ANY_TAG = /<(?=[a-z/!?|])/gi;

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

/** The text in order, cut into its lines, each with its ending and whether it belongs to a fence. */
export function splitFences(text: string): { text: string; fenced: boolean }[] {
  const lines = splitLines(text);
  const isFenced = fencedLines(lines);
  return lines.map(({ from }, index) => ({
    text: text.slice(index ? from : 0, lines[index + 1]?.from),
    fenced: isFenced[index] === true,
  }));
}

/** The task as written, in a fence that nothing in it can close. */
export function fencedTask(task: string, language: Language): string {
  // Longer than any run, even inside a line, since a model is no strict parser.
  const marks = ticksAround(task, 2);
  const fenced = `${marks}text\n${task}\n${marks}`;
  // A model reads raw text, where a section's title can pass for a section even in a fence.
  const imitatesSection = new RegExp(
    `^[ \\t#*]*(?:${Object.values(language.titles).join('|')})[ \\t#*:：]*$`,
    'im',
  );
  const block = imitatesSection.test(task) ? fenced.replace(/^|\r\n?|[\n\u2028\u2029]/g, '$&> ') : fenced;
  return `${language.taskInFence}\n\n${block}`;
}
