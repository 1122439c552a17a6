import { describe, expect, test } from 'vitest';
import { format } from './format.js';

describe('things to do', () => {
  test.each([
    [
      'to do:\n• ring Al\n  • about the boiler\n• post it',
      '- [ ] ring Al\n  - about the boiler\n- [ ] post it',
    ],
    ['Next steps:\n1) send the deck\n2) book a room', '1. [ ] send the deck\n2. [ ] book a room'],
    ['things I need to do 1) vote 2) shop', '1. [ ] vote\n2. [ ] shop'],
    ['待办：充值，打印，还书，理发', '- [ ] 充值\n- [ ] 打印\n- [ ] 还书\n- [ ] 理发'],
    ['tindak lanjut:\n• beli cat\n☑ sewa tenda', '- [ ] beli cat\n- [x] sewa tenda'],
    ['• todo:\n  • sand\n  • paint\n• lunch was late', '  - [ ] sand\n  - [ ] paint\n- lunch was late'],
    ['todo:\n• sand\n\nideas:\n• a blue door', '- [ ] sand\n\nideas:\n\n- a blue door'],
  ])('%j', (text, tasks) => expect(format(text)).toContain(tasks));

  test.each([
    'Things to do in Rome:\n• Colosseum\n• Vatican',
    'What not to do:\n• run\n• shout',
    '# Plan\n\n## TODO\n\n- milk\n- bank\n',
    'To do:\n\n- milk\n- bank\n',
  ])('are not in %j', (text) => expect(format(text)).not.toContain('[ ]'));
});

describe('emphasis', () => {
  test.each([
    [
      '• terse - using few words\n• venal - can be bribed',
      '- **terse** - using few words\n- **venal** - can be bribed',
    ],
    ['• Hotel: Ibis\n• Flight: TP1366', '- **Hotel**: Ibis\n- **Flight**: TP1366'],
    ['# Beds\n\n** no frost ** now', '# Beds\n\n**no frost** now'],
    ['Q: pets?\nA: cats only', '- **Q**: pets?\n- **A**: cats only'],
    [
      '问：几点开门？\n答：九点\n问：能停车吗？\n答：可以',
      '- **问**：几点开门？\n- **答**：九点\n- **问**：能停车吗？\n- **答**：可以',
    ],
    ['问：几点开门\n答：九点', '- **问**：几点开门\n- **答**：九点'],
    [
      'git reflog - find lost commits\ngit switch - - previous branch',
      '- `git reflog` - find lost commits\n- `git switch -` - previous branch',
    ],
    [
      'git status 查看状态\ngit log --oneline 查看历史',
      '- `git status` 查看状态\n- `git log --oneline` 查看历史',
    ],
    [
      '** frost in April ** so wait, and **keep ** the fleece',
      '**frost in April** so wait, and **keep** the fleece',
    ],
  ])('%j', (text, marked) => expect(format(text)).toBe(marked));

  test.each([
    '• it was late - we left\n• I was tired - bed',
    '• pages 9 - 12\n• pages 30 - 41',
    '• lego - bought\n• a kite',
    'A: the one by the door',
    '• node is slow - why\n• find out - soon',
  ])('is not for %j', (text) => expect(format(text)).not.toMatch(/\*\*|`/));

  test.each(['area = x ** 2 + y ** 2', '**one** and **two**', '# Trip\n\n- Hotel: Ibis\n- Flight: TP1366\n'])(
    'leaves %j',
    (text) => expect(format(text)).toBe(text),
  );
});
