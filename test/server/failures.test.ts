import { describe, expect, test, vi } from 'vitest';
import { llmFormatter } from '../../src/server/index.js';
import { KEY, modelAt, never, obliging, PROTOCOLS } from './support/provider.js';
import { longMemo, MEMO, MEMO_AS_DECIDED, MEMO_AS_LIST, setup } from './support/setup.js';

const refusal = (status, type, message) => ({
  status,
  body: { type: 'error', error: { type, message: `${message} RAW ${KEY}` } },
});

const FAILURES = [
  ['the token limit', { text: '{"lines":["heading 1', cutOff: true }, 'cut-off'],
  ['thinking that uses every token', { text: '', reasoning: 'Hmm', cutOff: true }, 'cut-off'],
  ['an empty answer', ' ', 'empty-answer'],
  [
    'a prompt over the context',
    refusal(
      400,
      'exceed_context_size_error',
      'request (5020 tokens) exceeds the available context size (2048 tokens)',
    ),
    'model-context',
  ],
  [
    'a prompt over Anthropic’s context',
    refusal(400, 'invalid_request_error', 'prompt is too long'),
    'model-context',
  ],
  ['a model still loading', refusal(503, 'unavailable_error', 'Loading model'), 'model-unavailable'],
  ['an overloaded provider', refusal(529, 'overloaded_error', 'Overloaded'), 'model-unavailable'],
  ['a wrong key', refusal(401, 'authentication_error', 'Invalid API Key'), 'model-unauthorized'],
  ['an unknown model', refusal(404, 'not_found_error', 'No such model'), 'model-not-found'],
  ['a rate limit', refusal(429, 'rate_limit_error', 'Slow down'), 'model-busy'],
  ['a 400 for an unknown model', refusal(400, 'invalid_request_error', 'Model Not Exist'), 'model-not-found'],
  ['a 400 for a wrong model id', refusal(400, 'bad', 'qwen9 is not a valid model ID'), 'model-not-found'],
  ['a 400 for a missing model', refusal(400, 'bad', 'The model `qwen2.5` does not exist'), 'model-not-found'],
  [
    'a 400 for no credit',
    refusal(400, 'invalid_request_error', 'Your credit balance is too low'),
    'model-busy',
  ],
  ['a 400 for a wrong key', refusal(400, 'INVALID_ARGUMENT', 'API key not valid.'), 'model-unauthorized'],
  ['a 400 from a content filter', refusal(400, 'content_filter', 'The prompt was filtered'), 'model-refused'],
  [
    'a 403 for a region',
    refusal(403, 'request_forbidden', 'Country, region, or territory not supported'),
    'model-forbidden',
  ],
  ['a 403 for a wrong key', refusal(403, 'forbidden', 'Invalid API key'), 'model-unauthorized'],
  ['a 400 for something else', refusal(400, 'invalid_request_error', 'messages is empty'), 'model-failed'],
  ['a crash', refusal(500, 'server_error', 'Failed to parse input'), 'model-failed'],
  ['a web page for a reply', { body: '<html>RAW</html>' }, 'model-failed'],
];

describe.each(PROTOCOLS.flatMap((protocol) => ['decide', 'rewrite'].map((mode) => ({ protocol, mode }))))(
  '$mode mode over the $protocol protocol',
  (options) => {
    test('a normal answer is proposed', async () => {
      const { format, provider } = await setup(options);
      const proposal = await format(MEMO);
      expect(proposal.error).toBeUndefined();
      expect(proposal.source).toBe('formatter');
      expect(proposal.markdown).toBe(options.mode === 'decide' ? MEMO_AS_DECIDED : MEMO_AS_LIST);
      expect(provider.calls[0]).toMatchObject({ protocol: options.protocol, key: KEY });
    });

    test.each(FAILURES)('%s passes the text through, with no retry', async (_, reply, code) => {
      const { format, provider } = await setup({ ...options, answer: () => reply });
      const proposal = await format(MEMO);
      expect(proposal).toMatchObject({ markdown: MEMO, source: 'passthrough', error: { code } });
      expect(JSON.stringify(proposal)).not.toMatch(/RAW|5ecret/);
      expect(new Set(provider.calls.map(({ asks }) => asks)).size).toBe(provider.calls.length);
    });

    test('a provider that is down passes the text through', async () => {
      const { format, provider } = await setup(options);
      await provider.close();
      expect(await format(MEMO)).toMatchObject({ markdown: MEMO, error: { code: 'model-unreachable' } });
    });

    test('a provider that never answers is given up at the time limit', async () => {
      const { format } = await setup({ ...options, answer: never });
      expect(await format(MEMO, { timeout: 50 })).toMatchObject({
        markdown: MEMO,
        error: { code: 'timeout' },
      });
    });

    test('the parts that finish within the time limit are proposed', async () => {
      const { format } = await setup({
        ...options,
        answer: (call) => (call.memo.includes('of day 25 ') ? never() : obliging(call)),
      });
      const { markdown, source, error } = await format(longMemo(50), { timeout: 5000 });
      const done = (day) =>
        options.mode === 'decide' ? `> We walk on for the whole of day ${day} ` : `- water ${day}\n`;
      expect([source, error.code]).toEqual(['formatter', 'timeout']);
      expect([1, 25, 50].map((day) => markdown.includes(done(day)))).toEqual([true, false, true]);
    });

    test('abort reaches every call under way, and starts no other', async () => {
      const { answerTo, provider } = await setup({
        ...options,
        answer: never,
      });
      const controller = new AbortController();
      const answer = answerTo(longMemo(200), { signal: controller.signal });
      await vi.waitUntil(() => provider.running === 4, 10_000);
      const made = provider.calls.length;
      controller.abort();
      await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
      await vi.waitUntil(() => provider.calls.filter(({ aborted }) => aborted).length === 4, 10_000);
      expect(provider.calls).toHaveLength(made);
    });

    test('a wrong key is not tried again for every part of a long memo', async () => {
      const { format, provider } = await setup({
        ...options,
        answer: () => refusal(401, 'authentication_error', ''),
      });
      const memo = longMemo(200);
      expect(await format(memo)).toMatchObject({ markdown: memo, error: { code: 'model-unauthorized' } });
      expect(provider.calls.length).toBeLessThanOrEqual(4);
    });
  },
);

describe('a setting that the provider refuses', () => {
  test.each([
    ['reasoning_effort', "'reasoning_effort' does not support 'none' with this model."],
    ['chat_template_kwargs', 'Unrecognized request argument supplied: chat_template_kwargs'],
    ['thinking', "Unknown parameter: 'thinking'."],
    ['temperature', "Unsupported value: 'temperature' does not support 0 with this model."],
  ])('%s is left out from then on', async (field, message) => {
    const { format, provider } = await setup({
      temperature: 0,
      thinking: false,
      answer: (call) =>
        field in call.body ? refusal(400, 'invalid_request_error', message) : obliging(call),
    });
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    expect(provider.calls.filter(({ body }) => field in body)).toHaveLength(1);
  });

  test.each([
    "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    "Unsupported parameter: 'max_tokens' is not supported with this model.",
  ])('max_tokens goes by its newer name from then on, after "%s"', async (message) => {
    const { format, provider } = await setup({
      maxOutputTokens: 900,
      answer: (call) => (call.body.max_tokens ? refusal(400, 'unsupported', message) : obliging(call)),
    });
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    await format(MEMO);
    expect(provider.calls.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 900, 900]);
  });

  test('a limit above the model’s own is left out for that memo alone', async () => {
    const { format, provider } = await setup({
      answer: (call) =>
        call.body.max_tokens ? refusal(400, 'bad', 'max_tokens is too large') : obliging(call),
    });
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    await format(MEMO);
    expect(provider.calls.map(({ body }) => body.max_tokens)).toEqual([8192, undefined, 8192, undefined]);
  });

  test.each([
    [['json_schema'], 'json_object'],
    [['json_schema', 'json_object'], undefined],
  ])('with %j refused, that memo is asked for as %s, and the next by its schema', async (refused, next) => {
    const { format, provider } = await setup({
      mode: 'decide',
      answer: (call) =>
        refused.includes(call.body.response_format?.type)
          ? refusal(400, 'invalid_request_error', 'This response_format type is unavailable now')
          : obliging(call),
    });
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_DECIDED);
    provider.answer = obliging;
    await format(MEMO);
    expect(provider.calls.map(({ body }) => body.response_format?.type)).toEqual([
      ...refused,
      next,
      'json_schema',
    ]);
  });

  test('is kept where leaving it out did not help', async () => {
    const { format, provider } = await setup({
      mode: 'rewrite',
      temperature: 0,
      answer: () => refusal(400, 'bad', 'temperature'),
    });
    expect((await format(MEMO)).error.code).toBe('model-failed');
    provider.answer = obliging;
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    expect(provider.calls.map(({ body }) => body.temperature)).toEqual([0, undefined, 0]);
  });
});

describe('a thinking model', () => {
  test('gets no temperature, and room to think, unless the host says otherwise', async () => {
    const { format, provider } = await setup({ mode: 'rewrite' });
    await format(MEMO);
    expect(provider.calls[0].body).toEqual({ model: 'tiny', max_tokens: 8192, messages: expect.anything() });
  });

  test('gets the host’s settings', async () => {
    const providerOptions = { test: { top_k: 20, reasoningEffort: 'low' } };
    const { format, provider } = await setup({
      temperature: 0.7,
      thinking: false,
      maxOutputTokens: 99,
      providerOptions,
    });
    await format(MEMO);
    expect(provider.calls[0].body).toMatchObject({
      temperature: 0.7,
      max_tokens: 99,
      top_k: 20,
      reasoning_effort: 'low',
      chat_template_kwargs: { enable_thinking: false },
    });
  });

  test('gets its room back if it thinks though told not to', async () => {
    const { format, provider } = await setup({
      thinking: false,
      answer: (call) =>
        call.body.max_tokens < 1000 ? { text: '', reasoning: 'Hmm', cutOff: true } : obliging(call),
    });
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    expect((await format(MEMO)).markdown).toBe(MEMO_AS_LIST);
    expect(provider.calls.map(({ body }) => body.max_tokens < 1000)).toEqual([true, false, false]);
  });
});

test('llmFormatter refuses a model’s name and an unknown mode', async () => {
  const { provider } = await setup();
  expect(() => llmFormatter({ model: 'tiny' })).toThrow(/model object/);
  expect(() => llmFormatter({ model: modelAt(provider.baseURL), mode: 'fast' })).toThrow(/decide or rewrite/);
});
