import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer';
import { describe, expect, test } from 'vitest';
import { checkIntegrity, formatMemo } from '../../src/core.js';
import { LABELS } from '../../src/server/model/questions.js';
import { readMemos } from './support/memos.js';
import { choosing, idsOf, PROTOCOLS } from './support/provider.js';
import { longMemo, setup as setupWith } from './support/setup.js';

const NOTE = 'Tea\n\nBoil the water\nWarm the pot\n\nNever hurry it.\n\n• cups\n';

const setup = (options) => setupWith({ mode: 'decide', ...options });
const labelling = (labels) => (call) => choosing(labels(call));
const onDevice = async (text) => (await formatMemo(text)).markdown;

test.each(PROTOCOLS)('the model’s labels are rendered, over the %s protocol', async (protocol) => {
  const { format } = await setup({
    protocol,
    answer: labelling(() => ({ heading: '1', list: '3-4', quote: '6' })),
  });
  expect(await format(NOTE, { headingLevel: 2 })).toMatchObject({
    markdown: '## Tea\n\n- Boil the water\n- Warm the pot\n\n> Never hurry it.\n\n- cups\n',
    findings: [],
  });
});

test('the model is shown ids for open lines only, and asked for ids only', async () => {
  const { format, provider } = await setup({ answer: labelling(() => ({ text: '1', code: '8' })) });
  expect((await format(NOTE)).markdown).toContain('\n- cups\n');
  const { prompt, body } = provider.calls.at(-1);
  expect(prompt).toBe(
    '<memo>\n1|Tea\n\n3|Boil the water\n4|Warm the pot\n\n6|Never hurry it.\n\n=|• cups\n</memo>',
  );
  expect(body.response_format.json_schema.schema).toMatchObject({
    required: ['lines'],
    additionalProperties: false,
    properties: { lines: { items: { pattern: `^(${LABELS.join('|')}) [0-9,-]+$` } } },
  });
});

describe('the model overrules', () => {
  const COMMANDS = 'Run these.\n\ngit pull --rebase\nnpm install --save-dev vite\n';
  const TABLE = 'name\tprice\ntea\t3\ncake\t5\n';
  const CHAT = '[10:01] Ana: are you coming\n[10:02] Bo: yes, in a minute\n[10:03] Ana: good\n';
  const ENUMERATION = 'before launch 1) fix bug 2) write docs 3) tell the team\n';
  const decided = async (memo, verdicts) => {
    const { format } = await setup({ answer: () => choosing(verdicts) });
    const { markdown, error } = await format(memo, { force: true });
    expect(error).toBeUndefined();
    return markdown;
  };

  test.each([
    ['a fence', COMMANDS, /```/, { text: '1', code: '3-4' }, { text: '1-4' }],
    ['a table', TABLE, /\| name/, { table: '1-3' }, { code: '1-3' }],
    ['a chat', CHAT, /\*\*Ana/, { chat: '1-3' }, { text: '1-3' }],
    ['a cut', ENUMERATION, /^2\. write docs$/m, { cut: '1' }, { text: '1' }],
  ])('%s that the device would make', async (_, memo, guess, agreed, refused) => {
    expect(await onDevice(memo)).toMatch(guess);
    expect(await decided(memo, agreed)).toMatch(guess);
    expect(await decided(memo, refused)).not.toMatch(guess);
  });

  test.each([
    ['Please register\nby Friday\n', { text: '1', join: '2' }, 'Please register by Friday\n'],
    ['Please register\nby Friday\n', { text: '1-2' }, 'Please register\nby Friday\n'],
    ['It rained.\nWe left.\n', { text: '1', join: '2' }, 'It rained. We left.\n'],
    [
      '1. Tea\nIt is hot.\n2. Cake\nIt is sweet.\n',
      { heading: '1,3', text: '2,4' },
      '# 1. Tea\n\nIt is hot.\n\n# 2. Cake\n\nIt is sweet.\n',
    ],
    [
      'Try this.\n\n# my things\n- tea\n',
      { text: '1', code: '3-4' },
      'Try this.\n\n```\n# my things\n- tea\n```\n',
    ],
    [
      '# Plan\n\nShops\n\nWe go early.\n\n# End\n\nDone.\n',
      { heading: '1,3,7', text: '5,9' },
      expect.stringMatching(/^#+ Shops$/m),
    ],
  ])('the reading of %j with %j', async (memo, verdicts, markdown) => {
    expect(await decided(memo, verdicts)).toEqual(markdown);
  });

  test('a cut that it has been shown', async () => {
    const { format, provider } = await setup({ answer: () => choosing({ cut: '1' }) });
    await format(ENUMERATION);
    expect(provider.calls.map(({ memo }) => memo)).toEqual([
      '1|before launch ✂1) fix bug ✂2) write docs ✂3) tell the team',
    ]);
  });
});

test('a memo that its markers settle costs no call', async () => {
  const { format, provider } = await setup();
  expect((await format('• tent\n• stove\n')).markdown).toBe('- tent\n- stove\n');
  expect(provider.calls).toEqual([]);
});

test('a memo that is all code keeps its new fence', async () => {
  const { format } = await setup({ answer: labelling(() => ({ code: '1-2' })) });
  expect((await format('frob all\nfrob again\n')).markdown).toBe('```text\nfrob all\nfrob again\n```\n');
});

test.each([
  '{}',
  '{"error":"I cannot do that"}',
  '# Tea',
  choosing({ heading: '99', list: 'x', title: '1' }),
  choosing({ code: '1-9', quote: '1-9' }),
  '{"lines":[{"code":1}]}',
])('%s is a failure, not the device’s result in disguise', async (reply) => {
  const { format } = await setup({ answer: () => reply });
  expect(await format(NOTE)).toMatchObject({
    markdown: NOTE,
    source: 'passthrough',
    error: { code: 'bad-answer' },
  });
});

test.each(PROTOCOLS)(
  'decisions are found behind thinking and a fence, over the %s protocol',
  async (protocol) => {
    const answer = () => '<think>Line 6 {maybe}</think>\n```json\n{"lines":["quote 6"]}\n```';
    const { answerTo } = await setup({ protocol, answer });
    expect(await answerTo(NOTE)).toContain('> Never hurry it.');
  },
);

test('a long line is shown by its ends, in whole characters, and written in full', async () => {
  const { answerTo, provider } = await setup({ answer: labelling(() => ({ quote: '1' })) });
  const line = `A${'🙂'.repeat(5000)}.`;
  expect(await answerTo(line)).toBe(`> ${line}`);
  expect(provider.calls[0].memo).toBe(`1|A${'🙂'.repeat(99)}…${'🙂'.repeat(99)}.`);
});

test('a long line that may be cut is shown whole', async () => {
  const { answerTo, provider } = await setup({ answer: () => choosing({ cut: '1' }) });
  const thought = (thing) => `the ${thing} leaks. ${'It has done so since the spring. '.repeat(12)}`;
  const line = `So ${thought('roof')}Also, ${thought('shed')}`.trim();
  expect(await answerTo(line)).toBe(line.replace(' Also', '\n\nAlso'));
  expect(provider.calls[0].memo).toBe(`1|${line.replace('Also', '✂Also')}`);
});

describe('a long memo', () => {
  const labels = labelling((call) => ({
    heading: idsOf(call, /^(Walking|Stage)/),
    quote: idsOf(call, /^We walk/),
  }));

  test('is asked about in parts, each line once, and comes out as a short one does', async () => {
    const { answerTo, provider } = await setup({ answer: labels });
    const markdown = await answerTo(longMemo(100));
    const asked = provider.calls
      .filter(({ asks }) => asks === 'labels')
      .map((call) => idsOf(call, /./).split(','));
    expect(asked.length).toBeGreaterThan(4);
    expect(asked.flat()).toHaveLength(201);
    expect(provider.mostAtOnce).toBeLessThanOrEqual(4);
    expect(markdown.startsWith(await answerTo(longMemo(3)))).toBe(true);
    expect(markdown.match(/^# .*/gm)).toEqual(['# Walking tour']);
    expect(markdown.match(/^## Stage \d+\n\n> We walk/gm)).toHaveLength(100);
  });

  test.each(['a', '7', 'x: 1', '奶'])(
    'of lines like %s goes in parts of about 1,000 tokens',
    async (line) => {
      const { answerTo, provider } = await setup();
      await answerTo(`${line}\n`.repeat(1500));
      expect(provider.calls.length).toBeGreaterThan(1);
      for (const { prompt } of provider.calls) expect(countTokens(prompt)).toBeLessThan(1200);
    },
  );

  test('loses only the decisions of a part that is cut off', async () => {
    const isFirst = ({ memo }) => memo.startsWith('1|Walking');
    const { format, provider } = await setup({
      answer: (call) => (isFirst(call) ? { text: '{"lines":["quote 1-', cutOff: true } : labels(call)),
    });
    const { markdown, error, findings } = await format(longMemo(100));
    const lost = idsOf(provider.calls.find(isFirst), /^We walk/).split(',').length;
    expect([error.code, findings]).toEqual(['cut-off', []]);
    expect(markdown.match(/^> We walk/gm)).toHaveLength(100 - lost);
    expect(markdown.match(/^- water/gm)).toHaveLength(100);
  });
});

test('whatever the model decides, the proposal passes the check', async () => {
  const { format, provider } = await setup();
  const memos = readMemos();
  let departures = 0;
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...memos), picks, async (memo, numbers) => {
      provider.answer = (call) => {
        const choices = LABELS;
        const choiceOf = (id) => choices[numbers[id % numbers.length] % choices.length];
        const ids = idsOf(call, /./).split(',');
        return choosing(
          Object.fromEntries(
            choices.map((choice) => [choice, ids.filter((id) => choiceOf(id) === choice).join()]),
          ),
        );
      };
      const proposal = await format(memo, { force: true });
      expect(proposal.error).toBeUndefined();
      expect(checkIntegrity(memo, proposal.markdown)).toEqual([]);
      if (proposal.markdown !== (await onDevice(memo))) departures++;
    }),
    { seed: 4, numRuns: 150 },
  );
  // Decisions that were ignored would pass the check too.
  expect(departures).toBeGreaterThan(100);
});
