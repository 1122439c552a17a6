import type { Language } from './locales/en.js';
import type { Intent } from './locales/language.js';
import type { CheckedRequest } from './request.js';

/** What every prompt says. A profile only arranges it. */
export interface Brief {
  readonly language: Language;
  /** The writer's text, not yet made safe for any form. */
  readonly task: string;
  /** The persona and its style, a line each. */
  readonly role: string;
  /** What the intent calls for. */
  readonly instruction: string;
  readonly constraints: readonly string[];
}

export function writeBrief(request: CheckedRequest, intent: Intent, language: Language): Brief {
  const { persona, style } = language.modes[request.mode];
  const constraints = [
    language.faithful,
    language.efforts[request.effort],
    ...(request.temperature < 0.4 ? [language.precise] : []),
    ...(request.temperature > 1.2 ? [language.creative] : []),
    ...(request.target === 'agent' ? language.agent : []),
    // A task in a fourth language gets English fixed text, but should not get an English answer.
    request.locale ? language.replyInLocale : language.replyInKind,
    language.budget(request.maxTokens),
  ];
  return {
    language,
    task: request.prompt,
    role: `${persona}\n${style}`,
    instruction: language.intents[intent],
    constraints,
  };
}
