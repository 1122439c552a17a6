import { finding } from '../check/findings.js';
import { countBreaks } from '../text/lines.js';
import { atOnce } from '../text/work.js';
import { checkIntegrity } from './answer.js';
import { toBlocks, toProposal } from './blocks.js';
import type { ActionResult, Finding, Proposal } from './types.js';

/** One block for the whole text. The writer chose the action, so what it adds is shown but expected. */
export function actionProposal(text: string, result: ActionResult): Proposal {
  const edits = additions(text, result.text) ?? checkIntegrity(text, result.text);
  const draft = {
    from: 0,
    to: text.length,
    markdown: result.text,
    kind: 'other' as const,
    uncertain: false,
    edits,
  };
  return toProposal('device', atOnce(toBlocks(text, [draft])));
}

/** What stands round the text, where the action has kept it whole. */
function additions(text: string, result: string): Finding[] | undefined {
  const kept = text.trim();
  const at = result.indexOf(kept);
  if (at < 0 || result.includes(kept, at + 1)) return;
  const above = finding('', result.slice(0, at).trim(), 1);
  const below = finding('', result.slice(at + kept.length).trim(), 1 + countBreaks(text.trimEnd()));
  return [above, below].filter(({ after }) => after);
}
