// Pasted files and chats. `loadContext` fetches this as one chunk.
import { compactContext, countTokens, hasContext } from '../context/index.js';
import { loadChecker } from './load.js';
import { structureOptions } from './options.js';
import { ownParts } from './parts.js';
import { proposal } from './proposal.js';
import type { FormatOptions, Proposal } from './types.js';

/** Nothing where the memo turns out to hold no file or chat. */
export async function contextProposal(text: string, options: FormatOptions): Promise<Proposal | undefined> {
  if (!hasContext(text)) return;
  const { style = 'balanced', headingLevel } = options;
  const { drafts, hashesMissing } = await compactContext(text, {
    ...structureOptions(options),
    style,
    headingLevel,
  });
  const { checkParts } = await loadChecker();
  const result = proposal('device', checkParts(text, ownParts(text, drafts)));
  return {
    ...result,
    context: { tokensBefore: countTokens(text), tokensAfter: countTokens(result.markdown), hashesMissing },
  };
}
