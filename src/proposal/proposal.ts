import { joinBlocks } from './join.js';
import { toBlock, toParts } from './parts.js';
import type { Block, FormatError, Proposal } from './types.js';

export function proposal(source: Proposal['source'], blocks: readonly Block[]): Proposal {
  return {
    markdown: joinBlocks(blocks).join(''),
    source,
    blocks,
    findings: blocks.flatMap((block) => block.findings),
  };
}

/** The text unchanged, as one block. */
export function passthrough(text: string, error?: FormatError): Proposal {
  const parts = toParts(text, [
    { from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false },
  ]);
  const blocks = parts.map((part) => toBlock(part, []));
  return { ...proposal('passthrough', blocks), ...(error && { error }) };
}
