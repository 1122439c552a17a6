import type { Profile } from '../brief.js';
import { bullets, fencedTask, sections } from '../markdown.js';

export const grok: Profile = (brief) =>
  sections(
    brief,
    ['objective', brief.instruction, fencedTask(brief)],
    ['context', brief.role, brief.language.context],
    ['evidence', bullets(brief.language.evidence)],
    ['constraints', bullets(brief.constraints)],
    ['output', brief.language.output],
  );
