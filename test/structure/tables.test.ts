import { expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';

test.each([
  [
    'a padded title',
    'Scores,,\n,,\nname,age,score\nAna,30,88',
    '# Scores\n\n| name | age | score |\n| --- | --- | --- |\n| Ana | 30 | 88 |',
  ],
  ['no corner', 'Debit\tCredit\nAna\t30\t5', '| | Debit | Credit |\n| --- | --- | --- |\n| Ana | 30 | 5 |'],
  [
    'no header',
    '1 May\t9\t\t9\n2 May\t\t5\t4',
    '| | | | |\n| --- | --- | --- | --- |\n| 1 May | 9 | | 9 |\n| 2 May | | 5 | 4 |',
  ],
  [
    'a rule',
    'Van     Rate\n============\nSmall   45\nLarge   60',
    '| Van | Rate |\n| --- | --- |\n| Small | 45 |\n| Large | 60 |',
  ],
  [
    'rows of signs',
    'Name\tA\n++++\t++++\n-\t\nBo\t1',
    '| Name | A |\n| --- | --- |\n| ++++ | ++++ |\n| - | |\n| Bo | 1 |',
  ],
  [
    'a quoted cell',
    'Shop\tAt\nBakery\t"4 Mill Lane\nUpstairs | back"',
    '| Shop | At |\n| --- | --- |\n| Bakery | 4 Mill Lane Upstairs \\| back |',
  ],
])('a table with %s passes the check', async (_name, text, markdown) => {
  expect(await formatMemo(text)).toMatchObject({ markdown, findings: [] });
});
