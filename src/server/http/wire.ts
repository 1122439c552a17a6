import { hasContext } from '../../context/index.js';
import { fieldsOf, parseJson } from '../../proposal/errors.js';
import { formatError, formatMemo, unwrapAnswer } from '../../proposal/index.js';
import { DEFAULT_TIMEOUT } from '../../proposal/limits.js';
import { RULES } from '../../proposal/options.js';
import type { Answer, FormatError, FormatOptions, Formatter } from '../../proposal/types.js';
import { faultIn, TEXT } from '../options.js';
import { Refusal } from './guards.js';

export type MemoRequest = { content: string } & Omit<FormatOptions, 'formatter' | 'style' | 'signal'>;

/** Formats and checks one memo. It rejects once the signal has aborted. */
export type Replier = (request: MemoRequest, signal: AbortSignal) => Promise<Reply>;

export interface Reply {
  /** Has passed the check: it holds the writer's words, or else the block as it was typed. */
  formatted: string;
  changed: boolean;
  source: 'llm' | 'passthrough';
  /** The formatter's own answer, where that differs. */
  proposed?: string;
  error?: FormatError;
}

export function readRequest(body: string): MemoRequest {
  const json = /^\s*\{/.test(body) && parseJson(body);
  const { content, task, headingLevel, breaks, punctuation, force, timeout } = fieldsOf(json);
  const request = { content, task, headingLevel, breaks, punctuation, force };
  const fault = json ? faultIn(request, { content: TEXT, ...RULES }) : 'The body must be a JSON object.';
  if (fault) throw new Refusal(400, 'bad-request', fault);
  // Only a hint, so a bad one is ignored.
  return { ...request, timeout: RULES.timeout[1](timeout) ? timeout : undefined } as MemoRequest;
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
