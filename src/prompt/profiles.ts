// Every prompt says the same. A profile only arranges it.
import { PROMPT_TAGS } from '../text/verbatim.js';
import type { Language } from './locales/en.js';
import type { Intent } from './locales/language.js';
import { escapeTags, fencedTask } from './quoting.js';
import type { CheckedRequest } from './request.js';

/** Texts by title, in order. */
type Sections = Partial<Record<keyof Language['titles'], string>>;

/** The prompt in the request's profile or, with none, in its model's shape with that model's hint. */
export function arrange(request: CheckedRequest, intent: Intent, language: Language): string {
  const { prompt, mode, model, profile } = request;
  const { context, output, titles } = language;
  const role = `${language.modes[mode].persona}\n${language.modes[mode].style}`;
  const constraints = bullets([
    language.faithful,
    language.efforts[request.effort],
    ...(request.temperature < 0.4 ? [language.precise] : []),
    ...(request.temperature > 1.2 ? [language.creative] : []),
    ...(request.target === 'agent' ? language.agent : []),
    // A task in a fourth language gets English fixed text, but should not get an English answer.
    request.locale ? language.replyInLocale : language.replyInKind,
    language.budget(request.maxTokens),
  ]);
  const hint = profile ? '' : `\n\n${language.hints[model]}`;
  const shape = profile ?? (model.startsWith('claude-') ? 'claude' : 'plain');

  if (shape === 'claude') {
    const task = escapeTags(prompt);
    const contents = {
      instructions: `${role}\n${language.intents[intent]}`,
      context: task === prompt ? context : `${context}\n${language.escapedTags}`,
      task,
      constraints,
      output_format: output,
    };
    return PROMPT_TAGS.map((tag) => `<${tag}>\n${contents[tag]}\n</${tag}>`).join('\n\n') + hint;
  }

  const task = `${language.intents[intent]}\n\n${fencedTask(prompt, language)}`;
  const outputSchema = language.schema.map((part, index) => `${index + 1}. ${part}`).join('\n');
  const shapes: Record<typeof shape, Sections> = {
    codex: {
      task: `${role}\n\n${task}`,
      repository: `${language.repository}\n\n${context}`,
      constraints,
      acceptance: bullets(language.acceptance),
      verification: bullets(language.verification),
    },
    gemini: { system: role, context, task, constraints, outputSchema },
    grok: {
      objective: task,
      context: `${role}\n\n${context}`,
      evidence: bullets(language.evidence),
      constraints,
      output,
    },
    plain: { role, context, task, constraints, outputFormat: output },
  };
  const sections = Object.entries(shapes[shape]) as [keyof Sections, string][];
  return sections.map(([title, text]) => `## ${titles[title]}\n\n${text}`).join('\n\n') + hint;
}

function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}
