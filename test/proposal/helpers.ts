import { readdirSync, readFileSync } from 'node:fs';
import { formatMemo, joinBlocks } from '../../src/proposal/index.js';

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

/** The proposal for a formatter that always gives this answer. */
export const propose = (source, answer, options = {}) =>
  formatMemo(source, { formatter: () => answer, force: true, ...options });

export const applied = (blocks, isTicked) =>
  joinBlocks(blocks.map((block, index) => ({ ...block, ticked: isTicked(block, index) }))).join('');
