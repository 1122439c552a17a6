// Proposes what a paste's markup says, beside the answer of a host's formatter.
import type { Patch } from '../structure/index.js';
import { endsInBlankLine } from '../text/lines.js';
import { toProposal } from './blocks.js';
import { formatMemo, formatPatched } from './format.js';
import { touches } from './patched.js';
import type { Block, FormatOptions, Proposal } from './types.js';

/**
 * `patches` are in order. A host's formatter is asked as ever, with the plain text, unless that holds nothing
 * else. Its answer counts for the blocks that the markup says nothing of.
 */
export async function formatMarked(
  text: string,
  patches: readonly Patch[],
  options: FormatOptions,
): Promise<Proposal> {
  if (!patches.length) return formatMemo(text, options);
  const own = await formatPatched(text, patches, { ...options, formatter: undefined });
  const hasMore = [...patches, undefined].some((next, index) =>
    text.slice(patches[index - 1]?.to ?? 0, next?.from).trim(),
  );
  if (!options.formatter || !hasMore || (own.context && !options.force)) return own;
  const { source, blocks, error } = await formatMemo(text, options);
  const result = source === 'formatter' ? toProposal(source, mix(blocks, own.blocks, patches)) : own;
  return error ? { ...result, error } : result;
}

/** Blocks from either of two proposals for one text. It can change over only where both end a block alike. */
function mix(ordinary: readonly Block[], own: readonly Block[], patches: readonly Patch[]): Block[] {
  const ownEnds = new Map(own.map((block, index) => [block.to, index]));
  // Both ends of a move must come from one proposal.
  const moveEnds = new Map(ordinary.map(({ group }, index) => [group, index]));
  const stretches: (readonly Block[])[] = [];
  let [first, ownFirst, reach] = [0, 0, 0];
  ordinary.forEach(({ to, markdown, group }, index) => {
    if (group !== undefined) reach = Math.max(reach, moveEnds.get(group) ?? 0);
    const ownLast = ownEnds.get(to) ?? -1;
    const endsAlike =
      ownLast >= ownFirst && endsInBlankLine(markdown) === endsInBlankLine(own[ownLast]?.markdown ?? '');
    if (index < ordinary.length - 1 && (!endsAlike || index < reach || ordinary[index + 1]?.to === to))
      return;
    const isMarked = touches(patches, { from: ordinary[first]?.from ?? 0, to });
    stretches.push(isMarked ? own.slice(ownFirst, ownLast + 1) : ordinary.slice(first, index + 1));
    [first, ownFirst] = [index + 1, ownLast + 1];
  });
  return stretches.flat();
}
