import type { Brief } from './brief.js';
import type { Title } from './locales/types.js';

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Each section is its title, then its paragraphs. */
export function sections({ language }: Brief, ...parts: [Title, ...string[]][]): string {
  return parts.map(([title, ...body]) => [`## ${language.titles[title]}`, ...body].join('\n\n')).join('\n\n');
}

/** The task as written, in a fence that nothing in it can close. */
export function fencedTask({ task, language }: Brief): string {
  const longest = (task.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marks = '`'.repeat(longest + 1);
  const fenced = `${marks}text\n${task}\n${marks}`;
  // A model reads raw text, where a section's title can pass for a section even in a fence.
  const imitatesSection = new RegExp(
    `^[ \\t#*]*(?:${Object.values(language.titles).join('|')})[ \\t#*:：]*$`,
    'im',
  );
  const block = imitatesSection.test(task) ? fenced.replace(/^|\r\n?|[\n\u2028\u2029]/g, '$&> ') : fenced;
  return `${language.taskInFence}\n\n${block}`;
}
