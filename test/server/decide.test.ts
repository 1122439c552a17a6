import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkIntegrity, formatMemo } from '../../src/core.js';
import { joinQuestions, LABELS } from '../../src/structure/index.js';
import { readMemos } from './support/memos.js';
import { choosing, idsOf, PROTOCOLS } from './support/provider.js';
import { longMemo, MEMO, setup } from './support/setup.js';

const NOTE = 'Tea\n\nBoil the water\nWarm the pot\n\nNever hurry it.\n\n• cups\n';
const INTERRUPTED = 'Please register\nby Friday\n';

const labelling = (labels) => (call) => choosing(call.asks === 'labels' ? labels(call) : { keep: '1-9999' });
const onDevice = async (text) => (await formatMemo(text)).markdown;

test.each(PROTOCOLS)('the model’s labels are rendered, over the %s protocol', async (protocol) => {
  const { format } = await setup({
    protocol,
    answer: labelling(() => ({ heading: '1', steps: '3-4', quote: '6' })),
  });
  expect(await format(NOTE, { headingLevel: 2 })).toMatchObject({
    markdown: '## Tea\n\n1. Boil the water\n2. Warm the pot\n\n> Never hurry it.\n\n- cups\n',
    findings: [],
  });
});

test('the model is shown ids for open lines only, and asked for ids only', async () => {
  const { format, provider } = await setup({ answer: labelling(() => ({ code: '8' })) });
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

test.each([
  ['join', '1|Please register by Friday', 'Please register by Friday\n'],
  ['keep', '1|Please register\n2|by Friday', INTERRUPTED],
])('labels are asked for after the answer %s', async (choice, rows, markdown) => {
  const { format, provider } = await setup({
    answer: () => choosing({ [choice]: '2', paragraph: '1-2' }),
  });
  expect((await format(INTERRUPTED)).markdown).toBe(markdown);
  expect(provider.calls.map(({ memo }) => memo)).toEqual(['above|Please register\n2|by Friday', rows]);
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
  choosing({ heading: '99', list: 'x', title: '1' }),
  choosing({ code: '1-9', quote: '1-9' }),
  '{"lines":[{"code":1}]}',
])('the rules decide in place of %s', async (reply) => {
  const { answerTo } = await setup({ answer: () => reply });
  expect(await answerTo(NOTE)).toBe(await onDevice(NOTE));
});

test.each(PROTOCOLS)(
  'decisions are found behind thinking and a fence, over the %s protocol',
  async (protocol) => {
    const answer = () => '<think>Line 6 {maybe}</think>\n```json\n{"lines":["quote 6"]}\n```';
    const { answerTo } = await setup({ protocol, answer });
    expect(await answerTo(NOTE)).toContain('> Never hurry it.');
  },
);

test('an answer that is not JSON is a failure, not the rules’ result in disguise', async () => {
  const { format } = await setup({ answer: () => '# Trip plan' });
  expect(await format(MEMO)).toMatchObject({ markdown: MEMO, error: { code: 'bad-answer' } });
});

test('the rules join where only that question fails', async () => {
  const { answerTo } = await setup({
    answer: ({ asks }) => (asks === 'joins' ? 'Yes' : choosing({ quote: '1' })),
  });
  expect(await answerTo(INTERRUPTED)).toMatchObject({
    markdown: '> Please register by Friday\n',
    error: { code: 'bad-answer' },
  });
});

test('a long line is shown by its ends, in whole characters, and written in full', async () => {
  const { answerTo, provider } = await setup({ answer: labelling(() => ({ quote: '1' })) });
  const line = `A${'🙂'.repeat(5000)}.`;
  expect(await answerTo(line)).toBe(`> ${line}`);
  expect(provider.calls[0].memo).toBe(`1|A${'🙂'.repeat(99)}…${'🙂'.repeat(99)}.`);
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
  expect(memos.some((memo) => joinQuestions(memo).length > 0)).toBe(true);
  let departures = 0;
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...memos), picks, async (memo, numbers) => {
      provider.answer = (call) => {
        const choices = call.asks === 'joins' ? ['join', 'keep'] : LABELS;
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
