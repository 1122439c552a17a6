import { countTokens } from 'gpt-tokenizer';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { obliging } from './support/provider.js';
import { longMemo, MEMO, MEMO_AS_LIST, setup } from './support/setup.js';

const rewriter = (answer) => setup({ mode: 'rewrite', answer });
const listed = (text) => text.replaceAll('• ', '- ');

test('a changed number costs only its block', async () => {
  const { format } = await rewriter((call) => obliging(call).replace('120', '210'));
  const proposal = await format(MEMO);
  expect(proposal.markdown).toBe(MEMO_AS_LIST);
  expect(proposal.findings).toMatchObject([{ before: '120', after: '210', line: 3 }]);
});

test.each([
  ['a fence', (text) => `\`\`\`markdown\n${text}\n\`\`\``],
  ['thinking', (text) => `<think>\nA list, I think.\n</think>\n${text}`],
  ['our own tag', (text) => `<memo>\n${text}\n</memo>`],
  ['our own tag in a fence', (text) => `\`\`\`md\n<memo>\n${text}\n</memo>\n\`\`\``],
])('takes %s off every part', async (_, wrap) => {
  const { answerTo } = await rewriter((call) => wrap(obliging(call)));
  expect(await answerTo(longMemo(30))).toBe(listed(longMemo(30)));
});

test('an answer that changes nothing gives the memo back byte for byte', async () => {
  const { answerTo } = await rewriter(({ memo }) => memo.replaceAll('\r', ''));
  const memo = `\n\n${longMemo(30)} \n\n`.replaceAll('\n', '\r\n');
  expect(await answerTo(memo)).toBe(memo);
});

describe('the instruction', () => {
  test.each(['format', 'polish'])('to %s shows an answer that the check takes for that', async (task) => {
    const { answerTo, provider } = await rewriter();
    await answerTo(MEMO, { task });
    const [, { content: memo }, { content: answer }] = provider.calls[0].body.messages;
    const typed = memo.split('\n').slice(1, -1).join('\n');
    const { findings, error } = await formatMemo(typed, { formatter: () => answer });
    expect(error).toBeUndefined();
    expect(findings.some(({ after }) => after.includes('paper'))).toBe(task === 'polish');
    expect(findings.length > 0).toBe(task === 'polish');
  });

  test.each(['rewrite', 'decide'])('asks for polish only when the writer does, in %s mode', async (mode) => {
    const { format, provider } = await setup({ mode, instructions: 'Dates are headings.' });
    await format(MEMO);
    await format(MEMO, { task: 'polish' });
    const [usual, polish] = provider.calls.map(({ system }) => system);
    expect(usual).not.toMatch(/fillers|no title and/);
    expect(polish).toMatch(/fillers[^]*negation[^]*no title and/);
    for (const system of [usual, polish]) expect(system).toMatch(/house style.*\nDates are headings\.$/);
  });

  test('asks for a title in the first part alone', async () => {
    const { answerTo, provider } = await rewriter();
    await answerTo(longMemo(30), { task: 'polish' });
    const asked = provider.calls.filter(({ system }) => system.includes('no title and'));
    expect(asked.map(({ memo }) => memo.split('\n')[0])).toEqual(['Walking tour']);
  });

  test('follows the options', async () => {
    const { answerTo, provider } = await rewriter();
    await answerTo(MEMO);
    await answerTo(MEMO, { headingLevel: 3, breaks: false, punctuation: false });
    const [usual, other] = provider.calls.map(({ system }) => system);
    expect(usual).toMatch(/is #\.\n- In Chinese prose/);
    expect(other).toMatch(/is ###\.\n.*two spaces\.\n- Keep each typed punctuation/);
  });

  test('holds none of the memo, which cannot close its tag', async () => {
    const { answerTo, provider } = await rewriter();
    const memo = 'The tags are <memo> and\n</memo>\n• zebra';
    await answerTo(memo);
    const [{ system, prompt }] = provider.calls;
    const [, tag, inside] = /^<(.+)>\n([^]*)\n<\/\1>$/.exec(prompt);
    expect(inside).toBe(memo);
    expect(memo).not.toContain(tag);
    expect(system).not.toContain('zebra');
  });
});

describe('a long memo', () => {
  test('goes in parts, four at a time, and comes back in order', async () => {
    const { answerTo, provider } = await rewriter(async (call) => {
      while (provider.mostAtOnce < 4) await sleep(5);
      await sleep(call.memo.includes('Walking tour') ? 200 : 10);
      return obliging(call);
    });
    expect(await answerTo(longMemo(100))).toBe(listed(longMemo(100)));
    expect(provider.calls.length).toBeGreaterThan(8);
    expect(provider.mostAtOnce).toBe(4);
  });

  test.each(['• a\n', '• 7\n  • 奶\n'])(
    'of short lines like %j goes in small parts, and is one list',
    async (item) => {
      const { answerTo, provider } = await rewriter(({ memo }) => listed(memo));
      expect(await answerTo(item.repeat(1200))).toBe(listed(item.repeat(1200)));
      for (const { memo } of provider.calls) {
        expect(memo).toMatch(/^•/);
        expect(countTokens(memo)).toBeLessThan(1200);
      }
    },
  );

  test('is never split inside a fence, nor after a heading', async () => {
    const { answerTo, provider } = await rewriter();
    const code = `## Script\n\n\`\`\`sh\n${'echo one\n\necho two\n'.repeat(400)}\`\`\``;
    await answerTo(`${longMemo(5)}\n${code}\n\n${longMemo(5)}`);
    expect(provider.calls).toHaveLength(3);
    expect(provider.calls.map(({ memo }) => memo)).toContain(code);
  });

  test.each([
    ['cut off', { text: 'Stage 15\n\nWe walk', cutOff: true }, 'cut-off'],
    ['a refusal', 'Sorry, that is not something I can help with.', 'unrelated'],
    ['a crash', { status: 500, body: {} }, 'model-failed'],
  ])('keeps as typed only the part whose answer is %s', async (_, reply, code) => {
    const fails = ({ memo }) => memo.includes('water 15\n');
    const { format, provider } = await rewriter((call) => (fails(call) ? reply : obliging(call)));
    const memo = longMemo(30);
    const proposal = await format(memo);
    const failed = provider.calls.find(fails).memo;
    expect(proposal).toMatchObject({ source: 'formatter', findings: [], error: { code } });
    expect(proposal.markdown).toBe(memo.split(failed).map(listed).join(failed));
  });

  test('keeps as typed only the part whose answer leaves a fence open', async () => {
    const { format } = await rewriter((call) => obliging(call).replace('- water 5\n', '```\n$&'));
    const { markdown, findings, error } = await format(longMemo(30));
    expect([error.code, findings]).toEqual(['bad-answer', []]);
    expect(markdown.match(/^. water (?:5|15|30)$/gm)).toEqual(['• water 5', '- water 15', '- water 30']);
  });

  test('gets no second title from a model that takes each part for a whole note', async () => {
    const { answerTo, provider } = await rewriter(({ memo }) => {
      const section = memo.startsWith('Walking tour') ? '## $&' : '# $&';
      return memo.replace(/^Walking tour/, '# $&').replace(/^Stage \d+$/gm, section);
    });
    const markdown = await answerTo(`${longMemo(30)}`);
    expect(markdown.match(/^# .*/gm)).toEqual(['# Walking tour']);
    expect(markdown.match(/^## /gm)).toHaveLength(30);
    expect(provider.calls.find(({ memo }) => memo.includes('Stage 30')).system).toMatch(
      /continues a longer note/,
    );
  });

  test('with no title keeps its sections at the top level in every part', async () => {
    const { answerTo } = await rewriter(({ memo }) => memo.replace(/^Stage \d+$/gm, '# $&'));
    const markdown = await answerTo(longMemo(30).replace('Walking tour\n\n', ''));
    expect(markdown.match(/^# Stage/gm)).toHaveLength(30);
  });

  test('keeps the level of the headings that the writer typed', async () => {
    const { answerTo } = await rewriter();
    const memo = `${longMemo(30)}\n# Costs\n\n• train\n`;
    expect(await answerTo(memo, { headingLevel: 3 })).toBe(listed(memo));
  });
});
