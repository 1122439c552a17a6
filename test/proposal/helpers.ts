import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { checkMix, formatMemo, joinBlocks } from '../../src/proposal/index.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);

export const fixture = (path) => readFileSync(new URL(path, FIXTURES), 'utf8');

/** Model-labelled pairs of a typed memo and its Markdown. */
export const memoPairs = () =>
  readdirSync(new URL('memos/tuning/', FIXTURES))
    .filter((name) => name.endsWith('.txt'))
    .map((name) => ({
      name,
      source: fixture(`memos/tuning/${name}`),
      answer: fixture(`memos/tuning/${name.replace(/txt$/, 'md')}`),
    }));

/** `formatMemo` turns a crash into the text unchanged, which passes for lossless and stable. This fails instead. */
export async function proposalOf(text, options = {}) {
  const proposal = await formatMemo(text, options);
  expect(proposal.error?.code, proposal.error?.message).not.toBe('formatter');
  return proposal;
}

/** The proposal for a formatter that always gives this answer. */
export const propose = (source, answer, options = {}) =>
  proposalOf(source, { formatter: () => answer, force: true, ...options });

export const applied = (blocks, isTicked) =>
  joinBlocks(checkMix(blocks.map((block, index) => ({ ...block, ticked: isTicked(block, index) })))).join('');
