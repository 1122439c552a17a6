import type { Profile } from '../brief.js';
import { bullets } from '../markdown.js';
import { escapeTags, tagged } from '../xml.js';

export const claude: Profile = ({ language, task, role, instruction, constraints }) => {
  const escaped = escapeTags(task);
  return tagged({
    instructions: `${role}\n${instruction}`,
    context: escaped === task ? language.context : `${language.context}\n${language.escapedTags}`,
    task: escaped,
    constraints: bullets(constraints),
    output_format: language.output,
  });
};
