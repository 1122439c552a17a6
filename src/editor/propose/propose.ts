import type { EditorState } from '@codemirror/state';
import { formatMemo, levelAround, loadRewrites, NotLoaded } from '../../proposal/index.js';
import type { Action, ActionChoice, Block, FormatOptions, Proposal } from '../../proposal/types.js';
import { findDefinitions } from '../../review/preview.js';
import { isChanged, type Picks, type Review } from '../../review/types.js';
import { withBlocks } from '../choose/choices.js';
import { config } from '../config.js';
import type { Request } from '../session.js';

/** Runs a request on its snapshot. `picks` are the writer's choices in the review, if any. */
export async function propose(
  state: EditorState,
  request: Request,
  picks: Picks,
  signal: AbortSignal,
): Promise<Review> {
  const text = request.doc.sliceString(request.from, request.to);
  const { action } = request;
  if (action && 'run' in action && text.trim()) return runAction(action, text, picks);
  const task = action && 'task' in action ? action.task : undefined;

  const given = state.facet(config);
  const { doc, from, to, force, onDevice } = request;
  // A selection takes its level from the headings round it.
  const around =
    to - from < doc.length ? levelAround(doc.toString(), request, given.headingLevel ?? 1) : undefined;
  const style = (picks.style as FormatOptions['style']) ?? given.style ?? 'balanced';
  const formatter = onDevice ? undefined : given.formatter;
  const options = {
    ...given,
    formatter,
    headingLevel: around ?? given.headingLevel,
    style,
    task,
    force,
    signal,
  };
  // Text that is written from a paste's markup would never reach the formatter.
  const all = given.richPaste && !task ? request.pastes : [];
  const pastes = all?.filter((paste) => Math.max(paste.from, from) < Math.min(paste.to, to));
  const pasted = pastes?.length && (await import('./pasted.js').catch(NotLoaded.raise));
  const proposed = await (pasted
    ? pasted.formatPasted(text, from, pastes, options)
    : formatMemo(text, options));
  return {
    proposed: request.adjust ? asOffers(proposed) : proposed,
    picks: { style },
    options,
    definitions: findDefinitions(proposed.markdown),
    ...contextDetails(proposed),
  };
}

/** The note as typed, with whatever the formatter would change on offer. */
function asOffers(proposal: Proposal): Proposal {
  const offer = (block: Block): Block =>
    isChanged(block) ? { ...block, ticked: false, uncertain: true } : block;
  return withBlocks(proposal, proposal.blocks.map(offer));
}

async function runAction(action: Action, text: string, chosen: Picks): Promise<Review> {
  const rewrites = await loadRewrites();
  const { choices } = action;
  const picks = Object.fromEntries(choices.map(({ name, initial }) => [name, chosen[name] ?? initial]));
  const result = action.run(text, picks);
  return { proposed: rewrites.actionProposal(text, result), choices, picks, facts: result.facts, action };
}

const STYLE: ActionChoice = {
  name: 'style',
  label: 'Style',
  initial: 'balanced',
  options: [
    { value: 'balanced', label: 'Balanced' },
    { value: 'full', label: 'Full' },
    { value: 'minimal', label: 'Minimal' },
    { value: 'strict', label: 'Strict' },
  ],
};

/** The choice and the figures that a memo with pasted files or chats adds to its review. */
function contextDetails({ context }: Proposal): Pick<Review, 'choices' | 'facts'> {
  if (!context) return { choices: [], facts: [] };
  const value = `${context.tokensBefore} → ${context.tokensAfter}`;
  return { choices: [STYLE], facts: [{ label: 'Estimated tokens', value }] };
}
