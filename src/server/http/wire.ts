import { z } from 'zod';
import { hasContext } from '../../context/index.js';
import { formatError, formatMemo, joinBlocks } from '../../proposal/index.js';
import type { FormatError, FormatOptions } from '../../proposal/types.js';

const LEVEL = 'headingLevel must be a whole number from 1 to 6.';
const flag = (name: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean(`${name} must be true or false.`).optional();

export const RequestSchema = z.object(
  {
    content: z.string('content must be a string.'),
    headingLevel: z.int(LEVEL).min(1, LEVEL).max(6, LEVEL).optional(),
    breaks: flag('breaks'),
    punctuation: flag('punctuation'),
    force: flag('force'),
  },
  'The body must be a JSON object.',
);

export interface Reply {
  /** Has passed the check: a block with a finding is as it was typed. */
  formatted: string;
  changed: boolean;
  source: 'llm' | 'passthrough';
  /** The formatter's own answer, where that differs. */
  proposed?: string;
  error?: FormatError;
}

export async function replyTo(
  { content, force, ...style }: z.infer<typeof RequestSchema>,
  options: Pick<FormatOptions, 'formatter' | 'timeout' | 'signal'>,
): Promise<Reply> {
  // Compacting pasted files edits them on purpose, which only a review can show. Here they go to the formatter.
  const proposal = await formatMemo(content, {
    ...style,
    ...options,
    force: force === true || hasContext(content),
  });
  const { markdown: formatted, blocks } = proposal;
  const proposed = joinBlocks(blocks.map((block) => ({ ...block, ticked: true }))).join('');
  // What a formatter threw may quote a key or a provider.
  const error = proposal.error?.code === 'formatter' ? formatError('formatter') : proposal.error;
  const passedThrough = proposal.source === 'passthrough' || (error !== undefined && proposed === content);
  return {
    formatted,
    changed: formatted !== content,
    source: passedThrough ? 'passthrough' : 'llm',
    ...(proposed !== formatted && { proposed }),
    ...(error && { error: { code: error.code, message: error.message } }),
  };
}
