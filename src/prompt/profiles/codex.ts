import type { Profile } from '../brief.js';
import { bullets, fencedTask, sections } from '../markdown.js';

export const codex: Profile = (brief) =>
  sections(
    brief,
    ['task', brief.role, brief.instruction, fencedTask(brief)],
    ['repository', brief.language.repository, brief.language.context],
    ['constraints', bullets(brief.constraints)],
    ['acceptance', bullets(brief.language.acceptance)],
    ['verification', bullets(brief.language.verification)],
  );
