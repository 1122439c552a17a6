import type { Profile } from '../brief.js';
import { bullets, fencedTask, sections } from '../markdown.js';

/** With no profile, for every model but Claude's. */
export const plain: Profile = (brief) =>
  sections(
    brief,
    ['role', brief.role],
    ['context', brief.language.context],
    ['task', brief.instruction, fencedTask(brief)],
    ['constraints', bullets(brief.constraints)],
    ['outputFormat', brief.language.output],
  );
