import { PROMPT_TAGS } from '../text/verbatim.js';
import type { Brief } from './brief.js';
import { escapeTags, fencedTask } from './quoting.js';
import type { CheckedRequest, PROFILE_NAMES } from './request.js';

type Title = keyof Brief['language']['titles'];
type Profile = (brief: Brief) => string;

const claude: Profile = ({ language, task, role, instruction, constraints }) => {
  const escaped = escapeTags(task);
  return tagged({
    instructions: `${role}\n${instruction}`,
    context: escaped === task ? language.context : `${language.context}\n${language.escapedTags}`,
    task: escaped,
    constraints: bullets(constraints),
    output_format: language.output,
  });
};

const codex: Profile = (brief) =>
  sections(
    brief,
    ['task', brief.role, brief.instruction, fencedTask(brief)],
    ['repository', brief.language.repository, brief.language.context],
    ['constraints', bullets(brief.constraints)],
    ['acceptance', bullets(brief.language.acceptance)],
    ['verification', bullets(brief.language.verification)],
  );

const gemini: Profile = (brief) =>
  sections(
    brief,
    ['system', brief.role],
    ['context', brief.language.context],
    ['task', brief.instruction, fencedTask(brief)],
    ['constraints', bullets(brief.constraints)],
    ['outputSchema', brief.language.schema.map((part, index) => `${index + 1}. ${part}`).join('\n')],
  );

const grok: Profile = (brief) =>
  sections(
    brief,
    ['objective', brief.instruction, fencedTask(brief)],
    ['context', brief.role, brief.language.context],
    ['evidence', bullets(brief.language.evidence)],
    ['constraints', bullets(brief.constraints)],
    ['output', brief.language.output],
  );

/** With no profile, for every model but Claude's. */
const plain: Profile = (brief) =>
  sections(
    brief,
    ['role', brief.role],
    ['context', brief.language.context],
    ['task', brief.instruction, fencedTask(brief)],
    ['constraints', bullets(brief.constraints)],
    ['outputFormat', brief.language.output],
  );

const PROFILES: Record<(typeof PROFILE_NAMES)[number], Profile> = { claude, codex, gemini, grok };

/** The brief in the request's profile or, with none, in its model's shape with that model's hint. */
export function arrange(brief: Brief, { profile, model }: CheckedRequest): string {
  if (profile) return PROFILES[profile](brief);
  const shape = model.startsWith('claude-') ? claude : plain;
  return `${shape(brief)}\n\n${brief.language.hints[model]}`;
}

function tagged(contents: Readonly<Record<(typeof PROMPT_TAGS)[number], string>>): string {
  return PROMPT_TAGS.map((tag) => `<${tag}>\n${contents[tag]}\n</${tag}>`).join('\n\n');
}

function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Each section is its title, then its paragraphs. */
function sections({ language }: Brief, ...parts: [Title, ...string[]][]): string {
  return parts.map(([title, ...body]) => [`## ${language.titles[title]}`, ...body].join('\n\n')).join('\n\n');
}
