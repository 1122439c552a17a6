import { describe, expect, it } from 'vitest';
import { checkIntegrity } from '../../src/core.js';

const told = (source, answer) =>
  checkIntegrity(source, answer).map(
    ({ line, kind, subject, before, after }) => `${line} ${kind} ${subject}: ${before} → ${after}`,
  );

describe('a finding names its line, kind, subject and text', () => {
  it.each([
    [
      'Workshop\n• Fee 120\n• No refund',
      '# Workshop\n\n- Fee 210\n- No refund',
      ['2 changed number: 120 → 210'],
    ],
    ['pay 1,250.50, then go', 'pay 1,250.60, then go', ['1 changed number: 1,250.50 → 1,250.60']],
    ['pay €400 by then', 'pay $400 by then', ['1 changed number: €400 → $400']],
    ['房费三百元', '房费五百元', ['1 changed number: 三 → 五']],
    ['ratio 2*3*4', 'ratio 2**3**4', ['1 changed number: 2*3*4 → 234']],
    ['rooms 12 14 booked', 'rooms 1214 booked', ['1 changed number: 12 14 → 1214']],
    ['due 2025-07-01 at noon', 'due 2025-08-01 at noon', ['1 changed date: 2025-07-01 → 2025-08-01']],
    ['we start on 3 June', 'we start on 8 June', ['1 changed date: 3 → 8']],
    ['we ship on Friday', 'we ship on Monday', ['1 changed date: Friday → Monday']],
    ['我们周五开会', '我们周六开会', ['1 changed date: 五 → 六']],
    ['提醒\n周五不开会', '# 提醒\n\n周五开会', ['2 dropped word: 不 → ']],
    [
      'pay at https://a.com/pay now',
      'pay at https://a.net/pay now',
      ['1 changed link: https://a.com/pay → https://a.net/pay'],
    ],
    [
      'Clean\n```\ncd app\nrm -r build\n```',
      '# Clean\n\n```\ncd app\nrm -rf build\n```',
      ['4 changed command: -r → -rf'],
    ],
    [
      '```\nif ok:\n    run()\nstop()\n```',
      '```\nif ok:\n    run()\n    stop()\n```',
      ['4 changed command: stop() →     stop()'],
    ],
    ['```\nmake it  \n```', '```\nmake it\n```', ['2 changed command: make it␣␣ → make it']],
    ['pour 250ml now', 'pour now', ['1 dropped number: 250ml → ']],
    ['go\nit needs 3.11\nnow', 'go now', ['2 dropped word: it needs 3.11 → ']],
    ['pour the tea now', 'pour tea now', ['1 dropped word: the → ']],
    ['do not leave them', 'do leave them', ['1 dropped word: not → ']],
    ['• milk\n• eggs', '- milk too\n- eggs', ['1 added word:  → too']],
    ['• milk\n• tea\n• eggs', '- milk\n- eggs', ['2 dropped word: tea → ']],
    ['soup and bread', '~~soup~~ and bread', ['1 changed word: soup → ~~soup~~']],
    ['[ ] pay rent', '- [x] pay rent', ['1 changed word: [ ] → [x]']],
    ['2) login\n5) export', '2. login\n5. export', ['2 changed number: 5) → 3.']],
    ['a cat\r\n\r\nand a dog\r\n', 'a cat\n\nand a hog\n', ['3 changed word: dog → hog']],
    [
      'one 1 and\ntwo 2 and\nsix 6',
      'one 7 and two 2 and six 8',
      ['1 changed number: 1 → 7', '3 changed number: 6 → 8'],
    ],
    ['box 60*40*35', '# box 60*40*35', ['1 changed number: 60*40*35 → 604035']],
    ['do <not> sign', '# do <not> sign', ['1 dropped word: <not> → ']],
    ['do not call', '- do not\n- call', ['1 changed word: not call → not ⏎ call']],
    ['- Keep\n  - tax', '- Keep\n- tax', ['2 changed word: Keep ↳ tax → Keep / tax']],
    [
      'a\tb\tc\nAna\t\t30',
      '|a|b|c|\n|-|-|-|\n|Ana|30||',
      ['2 changed word: | Ana |  | 30 | → | Ana | 30 |  |'],
    ],
    ['Ana 30\nBo 50', '- Ana 50\n- Bo 30', ['1 changed number: 30 → 50', '2 changed number: 50 → 30']],
    ['• buy milk\n• buy eggs\n• buy tea', '- buy milk\n- buy tea', ['2 dropped word: buy eggs → ']],
    [
      '• pay Ana 30\n• call the bank\n• go home',
      '- call the bank\n- go home\n- pay Ana 80',
      ['1 moved word: pay Ana 30 → ', '1 changed number: 30 → 80', '3 moved word:  → pay Ana 80'],
    ],
    ['• milk\n• eggs\n• tea', '- eggs\n- tea\n- milk', ['1 moved word: milk → ', '3 moved word:  → milk']],
  ])('%j as %j', (source, answer, expected) => {
    expect(told(source, answer)).toEqual(expected);
  });
});

it('finds everything added to, or dropped from, an empty text', () => {
  expect(told('', 'hello')).toEqual(['1 added word:  → hello']);
  expect(told('hello', '')).toEqual(['1 dropped word: hello → ']);
  expect(told('', '\n')).toEqual([]);
  expect(told('\n', '!')).toEqual(['1 added word:  → !']);
});

it('makes one finding of long texts that have nothing in common', () => {
  expect(checkIntegrity('alpha beta\n\n'.repeat(5000), '- gamma\n'.repeat(5000))).toHaveLength(1);
});

it('names a bad argument', () => {
  expect(() => checkIntegrity('a', undefined)).toThrow('The text must be a string, not undefined.');
});
