import { z } from 'zod';
import { hasContext } from '../../context/index.js';
import { fieldsOf } from '../../proposal/errors.js';
import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { formatError, formatMemo, unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatError, FormatOptions, Formatter } from '../../proposal/types.js';

const LEVEL = 'headingLevel must be a whole number from 1 to 6.';
const flag = (name: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean(`${name} must be true or false.`).optional();

export const RequestSchema = z.object(
  {
    content: z.string('content must be a string.'),
    task: z.enum(['format', 'polish'], 'task must be format or polish.').optional(),
    headingLevel: z.int(LEVEL).min(1, LEVEL).max(6, LEVEL).optional(),
    breaks: flag('breaks'),
    punctuation: flag('punctuation'),
    force: flag('force'),
    // Only a hint, so a bad one is ignored.
    timeout: z.number().positive().optional().catch(undefined),
  },
  'The body must be a JSON object.',
);

export type MemoRequest = z.infer<typeof RequestSchema>;

export interface Reply {
  /** Has passed the check: it holds the writer's words, or else the block as it was typed. */
  formatted: string;
  changed: boolean;
  source: 'llm' | 'passthrough';
  /** The formatter's own answer, where that differs. */
  proposed?: string;
  error?: FormatError;
}

export async function replyTo(
  { content, force, timeout = Infinity, ...style }: MemoRequest,
  { formatter, signal, timeout: limit = DEFAULT_TIMEOUT }: FormatOptions & { formatter: Formatter },
): Promise<Reply> {
  let answer: Answer = content;
  const proposal = await formatMemo(content, {
    ...style,
    signal,
    formatter: async (text, context) => (answer = await formatter(text, context)),
    // What is finished must be sent while the client still waits for it.
    timeout: Math.min(timeout, limit),
    // Compacting pasted files edits them on purpose, which only a review can show. Here they go to the formatter.
    force: force === true || hasContext(content),
  });
  const formatted = proposal.markdown;
  const { markdown = answer, isUnasked } = fieldsOf(answer);
  const hasFailed = proposal.source === 'passthrough';
  const proposed = hasFailed ? content : unwrapAnswer(content, String(markdown));
  // What a formatter threw may quote a key or a provider.
  const error = proposal.error?.code === 'formatter' ? formatError('formatter') : proposal.error;
  return {
    formatted,
    changed: formatted !== content,
    source: hasFailed || isUnasked ? 'passthrough' : 'llm',
    ...(proposed.trim() !== formatted.trim() && { proposed }),
    ...(error && { error }),
  };
}
