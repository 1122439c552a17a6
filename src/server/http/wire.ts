import { z } from 'zod';
import { hasContext } from '../../context/index.js';
import { fieldsOf } from '../../proposal/errors.js';
import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { checkIntegrity, formatError, formatMemo, joinBlocks, unwrapAnswer } from '../../proposal/index.js';
import type { Answer, Block, FormatError, FormatOptions, Formatter } from '../../proposal/types.js';
import { splitLines } from '../../text/lines.js';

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
  const formatted = passingText(content, proposal.blocks);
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

/**
 * Blocks that pass one by one can still read differently side by side, as where an indented line that is kept
 * follows a new list. A client may save `formatted` unseen, so it is checked whole. Where that fails, the blocks
 * near each finding stay as typed, or else the whole memo does.
 */
function passingText(content: string, blocks: readonly Block[]): string {
  const text = joinBlocks(blocks).join('');
  const lines = text === content ? [] : checkIntegrity(content, text).map(({ line }) => line);
  if (lines.length === 0) return text;
  const suspects = blocksAt(blocks, new Set(lines));
  const isClear = (index: number): boolean =>
    ![index - 1, index, index + 1].some((near) => suspects.has(near));
  const cautious = joinBlocks(
    blocks.map((block, index) => ({ ...block, ticked: block.ticked && isClear(index) })),
  ).join('');
  return checkIntegrity(content, cautious).length === 0 ? cautious : content;
}

/** The indexes of the blocks that hold any of these lines of the source. */
function blocksAt(blocks: readonly Block[], lines: ReadonlySet<number>): Set<number> {
  const indexes = new Set<number>();
  let line = 1;
  for (const [index, { source }] of blocks.entries()) {
    for (const { ending } of splitLines(source)) {
      if (lines.has(line)) indexes.add(index);
      if (ending) line++;
    }
  }
  return indexes;
}
