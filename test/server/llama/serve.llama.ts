import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { checkIntegrity, formatMemo } from '../../../src/core.js';
import { llmFormatter } from '../../../src/server/index.js';
import { buildCommand, post } from '../support/command.js';
import { readMemos } from '../support/memos.js';
import { KEY, PROTOCOLS } from '../support/provider.js';
import { longMemo, MEMO, MEMO_AS_LIST } from '../support/setup.js';
import { startLlama } from './start.js';

const MEMOS = readMemos().filter((_, index) => index % 4 === 0);

let command;
let llama;
beforeAll(async () => (command = await buildCommand()) && command.remove);
// Without a penalty, the model repeats itself until its context is full.
beforeAll(async () => (llama = await startLlama({ args: ['--frequency-penalty', '0.5'] })) && llama.stop);
afterEach(() => command.stopAll());

async function llamaForTest(options) {
  const started = await startLlama(options);
  onTestFinished(started.stop);
  return started;
}

async function serveOn({ baseURL }, { mode, protocol = 'openai-compatible', key = KEY }) {
  const args = ['--provider', protocol, '--base-url', baseURL, '--model', 'tiny', '--mode', mode];
  const { url } = await command.serve(args, { BEAUTIFY_API_KEY: key });
  return async (content) => (await post(url, { content, force: true })).json();
}

/** A formatter whose requests carry these fields of llama.cpp's, which steer the tiny model. */
function steered(fields, mode, { baseURL } = llama) {
  const provider = createOpenAICompatible({
    name: 'llama',
    baseURL,
    apiKey: KEY,
    supportsStructuredOutputs: true,
    transformRequestBody: (body) => ({ ...body, ...fields }),
  });
  return llmFormatter({ model: provider('tiny'), mode });
}

/** Apart from our own check: every letter, in order. Fence tags, boxes and Word's `o` are markers. */
function expectEveryWord(memo, markdown) {
  const letters = (text) =>
    text
      .replace(/^\s*`{3,}\w*$|\[[xX]\]|^\s*o\s/gm, '')
      .match(/\p{L}/gu)
      ?.join('');
  expect(letters(markdown)).toBe(letters(memo));
  expect(checkIntegrity(memo, markdown)).toEqual([]);
}

describe.each(PROTOCOLS.flatMap((protocol) => ['decide', 'rewrite'].map((mode) => ({ protocol, mode }))))(
  'serve in $mode mode over the $protocol protocol',
  (options) => {
    const passthrough = (code, formatted = MEMO) => ({
      formatted,
      changed: false,
      source: 'passthrough',
      error: { code, message: expect.not.stringMatching(/tokens|Loading model|Invalid API|127\.0/) },
    });

    test('loses no word of any memo', async () => {
      const format = await serveOn(llama, options);
      for (const memo of MEMOS) {
        const { formatted, error } = await format(memo);
        expectEveryWord(memo, formatted);
        expect(error?.code ?? '').not.toMatch(/^model-|timeout/);
      }
    });

    test('reports a prompt over the context', async () => {
      const format = await serveOn(await llamaForTest({ context: 256 }), options);
      expect(await format(MEMO)).toEqual(passthrough('model-context'));
    });

    test('reports a model that is still loading', async () => {
      const format = await serveOn(await llamaForTest({ loading: true }), options);
      expect(await format(MEMO)).toEqual(passthrough('model-unavailable'));
    });

    test('reports a wrong key', async () => {
      const format = await serveOn(llama, { ...options, key: 'wrong' });
      expect(await format(MEMO)).toEqual(passthrough('model-unauthorized'));
    });

    test('reports a server that has gone down', async () => {
      const stopping = await llamaForTest();
      const format = await serveOn(stopping, options);
      await stopping.stop();
      expect(await format(MEMO)).toEqual(passthrough('model-unreachable'));
    });
  },
);

test('random decisions under our schema change the layout, and no word', async () => {
  let answered = 0;
  let differing = 0;
  for (const [seed, memo] of [...MEMOS, longMemo(40)].entries()) {
    const proposal = await formatMemo(memo, {
      formatter: steered({ temperature: 1, seed }, 'decide'),
      force: true,
    });
    expect(proposal.error?.code ?? '').toMatch(/^(cut-off|bad-answer)?$/);
    // The model may join two commands, which the check holds back.
    for (const { before, after } of proposal.findings) expect(before.replaceAll(' ⏎ ', ' ')).toBe(after);
    expectEveryWord(memo, proposal.markdown);
    if (proposal.error) continue;
    answered++;
    if (proposal.markdown !== (await formatMemo(memo)).markdown) differing++;
  }
  // Random ids often name no line of the memo, which is a bad answer.
  expect(differing).toBeGreaterThan(answered / 4);
});

test('random text in place of a rewrite leaves every memo as it was', async () => {
  for (const [seed, memo] of MEMOS.entries()) {
    const proposal = await formatMemo(memo, {
      formatter: steered({ temperature: 1, seed }, 'rewrite'),
      force: true,
    });
    expect(proposal).toMatchObject({ markdown: memo, error: { code: expect.any(String) } });
  }
});

test('a rewrite that changes a number is proposed without that block', async () => {
  const grammar = `root ::= ${JSON.stringify(MEMO_AS_LIST.replace('120', '210'))}`;
  const proposal = await formatMemo(MEMO, { formatter: steered({ grammar }, 'rewrite') });
  expect(proposal).toMatchObject({ markdown: MEMO_AS_LIST, findings: [{ before: '120', after: '210' }] });
});

test.each(['decide', 'rewrite'])('the token limit cuts off an answer in %s mode', async (mode) => {
  const formatter = steered({ max_tokens: 5, ignore_eos: true }, mode);
  expect(await formatMemo(MEMO, { formatter })).toMatchObject({ markdown: MEMO, error: { code: 'cut-off' } });
});

test('a context that fills during the answer cuts it off', async () => {
  const formatter = steered({ ignore_eos: true }, 'rewrite', await llamaForTest({ context: 5120 }));
  expect(await formatMemo(MEMO, { formatter })).toMatchObject({ markdown: MEMO, error: { code: 'cut-off' } });
});
