import type { EditorState } from '@codemirror/state';
import { ERROR_MESSAGES, formatMemo, loadRewrites } from '../../proposal/index.js';
import type { Action, ActionChoice, FormatOptions, Proposal } from '../../proposal/types.js';
import { findDefinitions } from '../../review/preview.js';
import type { Picks, Review } from '../../review/types.js';
import { config } from '../config.js';
import type { Request } from '../session.js';

export function formatOptions(state: EditorState): FormatOptions {
  const { formatter, timeout, headingLevel, breaks, punctuation, style } = state.facet(config);
  return { formatter, timeout, headingLevel, breaks, punctuation, style };
}

/** Runs a request on its snapshot. `picks` are the writer's choices in the review, if any. */
export async function propose(
  state: EditorState,
  request: Request,
  picks: Picks,
  signal: AbortSignal,
): Promise<Review> {
  const text = request.doc.sliceString(request.from, request.to);
  if (request.action && text.trim()) return runAction(request.action, text, picks);

  const options = formatOptions(state);
  const style = (picks.style as FormatOptions['style']) ?? options.style ?? 'balanced';
  const formatter = request.onDevice ? undefined : options.formatter;
  const pastes = state.facet(config).richPaste ? request.pastes : [];
  const proposed = await formatWithPastes(
    text,
    { ...request, pastes },
    { ...options, formatter, style, force: request.force, signal },
  );
  return {
    proposed,
    picks: { style },
    definitions: findDefinitions(proposed.markdown),
    ...contextDetails(proposed),
  };
}

async function runAction(action: Action, text: string, chosen: Picks): Promise<Review> {
  const rewrites = await loadRewrites();
  if (!rewrites) throw new Error(ERROR_MESSAGES['not-loaded']);
  const { choices } = action;
  const picks = Object.fromEntries(choices.map(({ name, initial }) => [name, chosen[name] ?? initial]));
  const result = action.run(text, picks);
  return {
    proposed: rewrites.actionProposal(text, result),
    choices,
    picks,
    facts: result.facts,
    action: { label: action.label },
  };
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

/** Formats the request's `text`, with the markup of whatever was pasted into it. */
async function formatWithPastes(text: string, request: Request, options: FormatOptions): Promise<Proposal> {
  const pastes = request.pastes?.filter(
    ({ from, to }) => Math.max(from, request.from) < Math.min(to, request.to),
  );
  // The plain text can still be formatted if the converter cannot be fetched.
  const converter = pastes?.length ? await import('./pasted.js').catch(() => undefined) : undefined;
  return converter && pastes
    ? converter.formatPasted(text, request.from, pastes, options, formatMemo)
    : formatMemo(text, options);
}
