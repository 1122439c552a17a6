import { describe, expect, it, vi } from 'vitest';
import { formatMemo, isWellFormatted } from '../../src/core.js';
import { nestsTooDeep } from '../../src/check/read/lexer.js';
import { actionProposal } from '../../src/proposal/action.js';
import { applied, fixture, propose } from './helpers.js';

const MEMO = 'Workshop\n\n• Fee 120\n• Bring a pen\n\nAsk at the desk for more.\n';
const TIDY = '# Workshop notes\n\n- The fee is 120 for each person\n- Bring a pen and paper\n';
const never = () => new Promise<string>(() => undefined);

describe('options', () => {
  it.each([
    [{ headingLevel: 7 }, 'The option headingLevel must be a whole number from 1 to 6, not 7.'],
    [{ headingLevel: 1.5 }, /headingLevel/],
    [{ timeout: NaN }, /timeout/],
    [{ timeout: 0 }, /timeout/],
    [{ style: 'tiny' }, /balanced, full, minimal, strict, not "tiny"/],
    [{ formatter: 'gpt' }, /formatter must be a function/],
    [{ breaks: 'no' }, /breaks must be true or false/],
    [{ signal: {} }, /AbortSignal/],
    [null, /options must be an object/],
  ])('rejects %j', async (options, message) => {
    await expect(formatMemo(MEMO, options)).rejects.toThrow(message);
  });

  it('hands them to the formatter', async () => {
    const formatter = vi.fn((text) => text);
    await formatMemo(MEMO, { formatter, headingLevel: 2, breaks: false });
    const context = { task: 'format', headingLevel: 2, breaks: false, punctuation: true, force: false };
    expect(formatter).toHaveBeenCalledWith(MEMO, { ...context, signal: expect.any(AbortSignal) });
  });
});

describe('a formatter that fails', () => {
  it.each([
    ['throws', () => Promise.reject(new Error('No credit')), { code: 'formatter', message: 'No credit' }],
    ['throws a string', () => Promise.reject('No credit'), { code: 'formatter', message: 'No credit' }],
    ['throws nothing', () => Promise.reject(), { code: 'formatter', message: 'The formatter failed.' }],
    ['throws at once', () => JSON.parse('{'), { code: 'formatter' }],
    ['returns a number', () => 5, { code: 'bad-reply' }],
    ['returns null', () => null, { code: 'bad-reply' }],
    ['returns blanks', () => ' \n', { code: 'empty-answer' }],
    ['only thinks', () => '<think>The first line', { code: 'empty-answer' }],
    ['refuses', () => 'Sorry, that is not something to help with.', { code: 'unrelated' }],
    ['runs on', (text) => text.padEnd(4 * text.length + 10_001, 'x'), { code: 'too-large' }],
    ['reports it', (markdown) => ({ markdown, error: { code: 'mine', message: 'No' } }), { code: 'mine' }],
  ])('%s', async (_, formatter, error) => {
    const proposal = await formatMemo(MEMO, { formatter });
    expect(proposal).toMatchObject({ markdown: MEMO, source: 'passthrough', findings: [], error });
    expect(proposal.blocks.map((block) => block.source).join('')).toBe(MEMO);
  });

  it('times out, and is told so, even if it takes no notice', async () => {
    const formatter = vi.fn(never);
    expect((await formatMemo(MEMO, { formatter, timeout: 5 })).error.code).toBe('timeout');
    expect(formatter.mock.calls[0][1].signal.aborted).toBe(true);
  });

  it('may be given for ever', async () => {
    const formatter = (text) => new Promise<string>((resolve) => setTimeout(resolve, 10, text));
    expect((await formatMemo(MEMO, { formatter, timeout: Infinity })).error).toBeUndefined();
  });

  it('rejects on abort, with the reason', async () => {
    const controller = new AbortController();
    const pending = formatMemo(MEMO, { formatter: never, signal: controller.signal });
    controller.abort(new Error('Cancelled'));
    await expect(pending).rejects.toThrow('Cancelled');
    await expect(formatMemo(MEMO, { signal: controller.signal })).rejects.toThrow('Cancelled');
  });

  it('keeps the part that worked', async () => {
    const error = { code: 'timeout', message: 'Slow' };
    const proposal = await propose(MEMO, { markdown: `# ${MEMO}`, error });
    expect(proposal).toMatchObject({ markdown: `# ${MEMO}`, source: 'formatter', error });
  });
});

describe('before the formatter', () => {
  it.each([
    [' \n', { skipped: 'empty' }],
    [TIDY, { skipped: 'well-formatted', source: 'passthrough', markdown: TIDY }],
    ['a'.repeat(1_000_001), { error: { code: 'too-large' } }],
    [fixture('dump.txt'), { source: 'device', context: { hashesMissing: false } }],
  ])('case %# needs none', async (text, expected) => {
    const formatter = vi.fn();
    expect(await formatMemo(text, { formatter })).toMatchObject(expected);
    expect(formatter).not.toHaveBeenCalled();
  });

  it.each([TIDY, fixture('dump.txt')])('force asks anyway, case %#', async (text) => {
    expect(await propose(text, text)).toMatchObject({ source: 'formatter', markdown: text });
  });

  it.each([
    [TIDY, true],
    ['# Short\n\n- one\n- two\n', false],
    [`${TIDY}\n• typed\n• tail\n`, false],
    ['#work #home and a long sentence that goes on for a while, with no markers.\n', false],
    ['```sh\n# a comment in the code\n- and a dash in the code\n**and stars**\n```\n', false],
  ])('isWellFormatted(%j) is %s', (text, expected) => {
    expect(isWellFormatted(text)).toBe(expected);
  });
});

describe('blocks', () => {
  it('lets one bad block cost only that block', async () => {
    const answer = '# Workshop\n\n- Bring a pen\n- Fee 120\n\n> Ask at the desk for more.\n';
    const { markdown, blocks } = await propose(MEMO, answer);
    expect(blocks.map(({ kind, ticked }) => [kind, ticked])).toEqual([
      ['heading', true],
      ['list', false],
      ['quote', true],
    ]);
    expect(markdown).toBe('# Workshop\n\n• Fee 120\n• Bring a pen\n\n> Ask at the desk for more.\n');
    expect(applied(blocks, () => true)).toBe(answer);
  });

  it('keeps a ticked block apart from unticked neighbours', async () => {
    const { blocks } = await propose('Plan\n• go home\nthen rest', '# Plan\n- go home\n\n> then rest');
    expect(applied(blocks, (_, index) => index === 1)).toBe('Plan\n\n- go home\n\nthen rest');
  });

  it('gives an addition no source', async () => {
    const { blocks, markdown } = await propose('milk\neggs\n', '# Shopping\n\n- milk\n- eggs\n');
    expect(blocks[0]).toMatchObject({ from: 0, to: 0, markdown: '# Shopping\n\n', ticked: false });
    expect(markdown).toBe('- milk\n- eggs\n');
  });

  it('gives both ends of a move one tick', async () => {
    const { blocks, markdown } = await propose(
      MEMO,
      'Ask at the desk for more.\n\nWorkshop\n\n- Fee 120\n- Bring a pen\n',
    );
    const ends = blocks.filter((block) => block.findings.length);
    expect(ends.map(({ group, findings }) => [group, findings[0].kind])).toEqual([
      [0, 'moved'],
      [0, 'moved'],
    ]);
    expect(markdown.match(/Ask at|Fee/g)).toEqual(['Fee', 'Ask at']);
  });

  it('leaves the rest of a cut-off answer as typed', async () => {
    const proposal = await propose(`${MEMO}\nBye\n`, '# Workshop\n\n- Fee 120\n- Bring a pen\n\nAsk at the');
    expect(proposal.markdown).toBe(
      '# Workshop\n\n- Fee 120\n- Bring a pen\n\nAsk at the desk for more.\n\nBye\n',
    );
    expect(proposal.error.code).toBe('cut-off');
  });

  it.each([
    ['map and compass\nlast line', '- map and com', 'cut-off'],
    ['map and compass', '- map and com', 'cut-off'],
    ['map and a good compass', '- map and', 'cut-off'],
    ['地图和指南针', '- 地图和', 'cut-off'],
    ['map and compass', '- map and rope', undefined],
    ['map and compass', '- map and com\n', undefined],
    ['fee 1200', '- fee 120', undefined],
  ])('tells whether %j was cut off as %j', async (typed, written, code) => {
    const head = 'Our trip to the hills\n\n';
    const { markdown, error } = await propose(`${head}${typed}\n`, `# ${head}${written}`);
    expect(markdown.trimEnd()).toBe(`# ${head}${code ? '' : '- '}${typed}`);
    expect(error?.code).toBe(code);
  });

  it.each([
    ['Trip\n• tent\n• stove\n\nSee you there\n', '# Trip\n\n- tent\n- stove\n', undefined],
    ['Trip\n• tent\n• stove\n\nSee you there\n', '# Trip\n\n- tent\n- stove', undefined],
    ['Trip\n• tent\n• stove\n\nSee you\n\nBye\n', '# Trip\n\n- tent\n- stove', 'cut-off'],
  ])('tells a last line left out from a cut: %j as %j', async (source, answer, code) => {
    const { error, findings } = await propose(source, answer);
    expect(error?.code).toBe(code);
    expect(findings).toMatchObject([{ kind: 'dropped', line: 5 }]);
  });

  it('gives an answer the memo’s line ending', async () => {
    const memo = 'Trip\r\n\r\nfee 120\r\n\r\ntent\r\nmap\r\n';
    const { markdown } = await propose(memo, '# Trip\n\nfee 210\n\n- tent\n- map\n');
    expect(markdown).toBe('# Trip\r\n\r\nfee 120\r\n\r\n- tent\r\n- map\r\n');
  });

  it('finds the one paragraph missing among many that are alike', async () => {
    const paragraphs = Array.from({ length: 500 }, (_, index) => `Box ${index} is for the hall.\n\n`);
    const { findings } = await propose(
      paragraphs.join(''),
      paragraphs.toSpliced(250, 1).join('').replaceAll('Box', '> Box'),
    );
    expect(findings).toMatchObject([{ kind: 'dropped', before: 'Box 250 is for the hall.', line: 501 }]);
  });

  it('does not let an unticked block renumber a list', async () => {
    const { markdown } = await propose('1、wash up\n5、dry off\n', '1. wash up\n\n## Later\n\n5. dry off\n');
    expect(markdown).toBe('1、wash up\n5、dry off\n');
  });

  it('leaves a block that nests too deep as typed', async () => {
    const answer = (depth) => `# Plan\n\n${'> '.repeat(depth)}go home\n`;
    expect([32, 33, 2000].map((depth) => nestsTooDeep(answer(depth)))).toEqual([false, true, true]);
    expect((await propose('Plan\n\ngo home\n', answer(2000))).markdown).toBe('# Plan\n\ngo home\n');
  });

  it.each(['*a\n', '_a ', '~a ', '[a](', '> ', '     '])('survives an answer full of %j', async (unit) => {
    const text = `${unit.repeat(20_000)}b* c_ d~ )`;
    expect((await propose(`one ${text}`, `${text} two`)).markdown).toBe(`one ${text}`);
  });
});

describe('the writer’s own choices', () => {
  it('shows what an action adds as expected', () => {
    const { markdown, findings } = actionProposal('fix it\n', { text: '<task>\nfix it\n</task>', facts: [] });
    expect(markdown).toBe('<task>\nfix it\n</task>');
    expect(findings.map(({ after, expected }) => [after, expected])).toEqual([
      ['<task>', true],
      ['</task>', true],
    ]);
  });
});
