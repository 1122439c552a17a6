import type { Profile } from '../brief.js';
import { bullets, fencedTask, sections } from '../markdown.js';

export const gemini: Profile = (brief) =>
  sections(
    brief,
    ['system', brief.role],
    ['context', brief.language.context],
    ['task', brief.instruction, fencedTask(brief)],
    ['constraints', bullets(brief.constraints)],
    ['outputSchema', brief.language.schema.map((part, index) => `${index + 1}. ${part}`).join('\n')],
  );
