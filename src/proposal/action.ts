import { finding } from '../check/findings.js';
import { countBreaks } from '../text/lines.js';
import { checkIntegrity } from './answer.js';
import { asTyped, expectedFinding, toProposal } from './blocks.js';
import type { ActionResult, Finding, Proposal } from './types.js';

/** One block for the whole text. The writer chose the action, so what it adds is shown but expected. */
export function actionProposal(text: string, result: ActionResult): Proposal {
  const findings = (additions(text, result.text) ?? checkIntegrity(text, result.text)).map(expectedFinding);
  return toProposal('device', [{ ...asTyped(text), markdown: result.text, findings }]);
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
