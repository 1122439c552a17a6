import type { ActionChoice, Proposal } from '../proposal/types.js';
import type { Review } from './types.js';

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
export function contextDetails({ context }: Proposal): Pick<Review, 'choices' | 'facts'> {
  if (!context) return { choices: [], facts: [] };
  const value = `${context.tokensBefore} → ${context.tokensAfter}`;
  return { choices: [STYLE], facts: [{ label: 'Estimated tokens', value }] };
}
