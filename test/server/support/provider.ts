import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const PROTOCOLS = ['openai-compatible', 'anthropic'];
export const KEY = 'sk-test-5ecret-key';

/**
 * A model provider on loopback that speaks both protocols. `answer(call)` gives the model's text, or
 * `{text, cutOff, reasoning}`, a failure as `{status, body}`, or a function that writes the response itself.
 * It can be replaced at any time.
 */
export async function startProvider(answer = obliging) {
  const provider = { answer, calls: [], running: 0, mostAtOnce: 0, baseURL: '', close };
  const server = createServer(async (request, response) => {
    const call = readCall(request, await json(request));
    provider.calls.push(call);
    provider.mostAtOnce = Math.max(provider.mostAtOnce, ++provider.running);
    response.once('close', () => (call.aborted = !response.writableEnded));
    const given = await provider.answer(call);
    provider.running--;
    if (typeof given === 'function') return given(response);
    const { status = 200, body, ...reply } = typeof given === 'string' ? { text: given } : given;
    const payload = body ?? (call.protocol === 'anthropic' ? message(call, reply) : completion(reply));
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(typeof payload === 'string' ? payload : JSON.stringify(payload));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  provider.baseURL = `http://127.0.0.1:${server.address().port}/v1`;

  async function close() {
    server.close();
    server.closeAllConnections();
  }
  return provider;
}

export function modelAt(baseURL, protocol = 'openai-compatible', apiKey = KEY) {
  return protocol === 'anthropic'
    ? createAnthropic({ baseURL, apiKey })('tiny')
    : createOpenAICompatible({ name: 'test', baseURL, apiKey, supportsStructuredOutputs: true })('tiny');
}

/**
 * Rewrites typed bullets as Markdown's. In decide mode it makes each sentence a quote, which the rules never
 * would, so that a test fails if its decisions are ignored.
 */
export function obliging(call) {
  if (call.asks === 'rewrite') return call.memo.replace(/^• /gm, '- ');
  return choosing({ quote: idsOf(call, /\.$/), text: idsOf(call, /[^.]$/) });
}

/** A reply in decide mode, from the ids that get each choice. */
export function choosing(idsByChoice) {
  return JSON.stringify({ lines: Object.entries(idsByChoice).map((entry) => entry.join(' ')) });
}

/** The ids of the open rows of a question that match the pattern, as a model lists them. */
export function idsOf({ memo }, pattern) {
  const rows = [...memo.matchAll(/^(\d+)\|(.*)$/gm)].filter(([, , text]) => pattern.test(text));
  return rows.map(([, id]) => id).join(',');
}

export const never = () => new Promise(() => {});

function readCall({ url, headers }, body) {
  const protocol = url.endsWith('/messages') ? 'anthropic' : 'openai-compatible';
  const textOf = (content) =>
    typeof content === 'string' ? content : content.map(({ text }) => text).join('');
  const system = textOf(body.system ?? body.messages[0].content);
  const prompt = textOf(body.messages.at(-1).content);
  return {
    protocol,
    url,
    body,
    system,
    prompt,
    memo: prompt.split('\n').slice(1, -1).join('\n'),
    asks: system.includes('with JSON') ? 'labels' : 'rewrite',
    key: headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', ''),
    aborted: false,
  };
}

function completion({ text, cutOff, reasoning }) {
  const message = { role: 'assistant', content: text, reasoning_content: reasoning };
  return {
    choices: [{ index: 0, message, finish_reason: cutOff ? 'length' : 'stop' }],
    usage: { prompt_tokens: 1, completion_tokens: 1 },
  };
}

/** For a model that it does not know, the SDK asks for JSON through a tool. */
function message({ body }, { text, cutOff, reasoning }) {
  const input = body.tools && objectIn(text);
  const block = input
    ? { type: 'tool_use', id: 'call', name: body.tools[0].name, input }
    : { type: 'text', text };
  return {
    type: 'message',
    content: reasoning ? [{ type: 'thinking', thinking: reasoning, signature: '' }, block] : [block],
    stop_reason: cutOff ? 'max_tokens' : input ? 'tool_use' : 'end_turn',
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

function objectIn(text) {
  try {
    return text.startsWith('{') && JSON.parse(text);
  } catch {
    return undefined;
  }
}
