import { describe, expect, it } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { propose } from '../proposal/helpers.js';

const HONEST = {
  'typed markers': [
    ...[...'•·–—*+●○▪■◦‣➢→\uf0b7'].flatMap((bullet) => [
      [`${bullet} milk\n${bullet} eggs`, '- milk\n- eggs'],
      [`${bullet}milk\n${bullet}eggs`, '- milk\n- eggs'],
    ]),
    ['•\tfruit\n\to\toranges\n\to\tonions', '- fruit\n  - oranges\n  - onions'],
    ['[x] 10:02 call\n[ ] 11:00 write', '* [x] 10:02 call\n* [ ] 11:00 write'],
    ['Ana: :)\nBo: ok', '> **Ana** :)\n>\n> **Bo** ok'],
    ['▪️lamp\n▪️desk', '- lamp\n- desk'],
    ['•5 eggs\n• -3 outside', '- 5 eggs\n- -3 outside'],
    ['- -5 at night\n- --force it', '* -5 at night\n* --force it'],
    ['-> wash\n-> dry', '- wash\n- dry'],
    ['-> wash\n=> dry', '- -> wash\n- => dry'],
    ['1 - fan\n2 - lamp', '1. fan\n2. lamp'],
    ['→ home\n→ work', '- → home\n- → work'],
    ['milk • eggs • tea', '- milk\n- eggs\n- tea'],
    ['☐ pay\n□ call\n[] book\n[ ] pack', '- [ ] pay\n- [ ] call\n- [ ] book\n- [ ] pack'],
    ['☑ pay\n☒ call\n✅ book\n✔️ pack\n[X] go', '- [x] pay\n- [x] call\n- [x] book\n- [x] pack\n- [x] go'],
    ['-[ ] pay\n\n• ☑ call', '- [ ] pay\n\n- [x] call'],
    ['✅ paid\n✅ called', '- ✅ paid\n- ✅ called'],
    ['1) ☐ pay\n2) ☑ call', '1. [ ] pay\n2. [x] call'],
    ['pay\ncall', '- [ ] pay\n- [ ] call'],
    ...[
      '1) a\n2) b',
      '1、a\n2、b',
      '1.a\n2.b',
      '1．a\n2．b',
      '(1) a\n(2) b',
      '（1）a\n（2）b',
      '①a\n②b',
      '1️⃣a\n2️⃣b',
    ].map((typed) => [typed.replace('a', 'wash').replace('b', 'dry'), '1. wash\n2. dry']),
    ['to do: 1) wash, 2) dry.', 'to do:\n\n1. wash\n2. dry'],
    ['3) wash\n4) dry', '3. wash\n4. dry'],
    ['2) wash\n5) dry', '2. wash\n\n5) dry'],
    ['1. wash\n1. dry\n1. fold', '1. wash\n2. dry\n3. fold'],
    ['wash\nnpm ci\ndry', '1. wash\n\n```\nnpm ci\n```\n\n2. dry'],
    ['1、概况\n内容很多', '## 1. 概况\n\n内容很多'],
    ['2011. Opened\n2017. Moved', '2011\\. Opened\n2017\\. Moved'],
  ],
  'names and signs': [
    ['ok,we went home.then we ate.It was late', 'ok, we went home. then we ate. It was late'],
    ['see /tmp/a,then notes.txt.Then go', 'see /tmp/a, then notes.txt. Then go'],
    ['path:/tmp/a', 'path: /tmp/a'],
    ['打开/tmp/a里的notes.txt文件', '打开 /tmp/a 里的 notes.txt 文件'],
    ['选是/否', '选是 / 否'],
    ['see /usr/local/\nbin now', 'see /usr/local/bin now'],
    ['• 2*3*4 cm', '- 2*3*4 cm'],
    ['• C:\\me\\.ssh', '- C:\\me\\.ssh'],
    ['• C:\\me\\.ssh', '- C:\\\\me\\\\.ssh'],
    ['• C:\\dir\\*.txt', '- C:\\dir\\\\\\*.txt'],
    ['• \\\\srv\\docs', '- `\\\\srv\\docs`'],
    ['+ fast\n- loud', '- \\+ fast\n- \\- loud'],
    ['Fan\n+ fast\n- loud', '# Fan\n\n+ fast\n- loud'],
    ['- fruit\n  + pears\n- tea', '- fruit\n  - pears\n- tea'],
  ],
  'titles and lead-ins': [
    ['Todo:\nmilk', '**Todo**\n\n- milk'],
    ['Todo:\nbuy some milk', '**Todo**\n\nbuy some milk'],
    ['Todo\nmilk', '**Todo:**\n\n- milk'],
    ['**Todo**\n\n- milk', 'Todo:\nmilk'],
    ['We need\nmilk\neggs', 'We need:\n\n- milk\n- eggs'],
    ['We need:\nmilk\neggs', 'We need\n\n1. milk\n2. eggs'],
    ['We need milk, eggs', 'We need:\n\n- milk\n- eggs'],
    ['我们需要\n牛奶\n鸡蛋', '我们需要：\n\n- 牛奶\n- 鸡蛋'],
  ],
  decoration: [
    ['Plans\n=====\ngo', '# Plans\n\ngo'],
    ['=====\nPlans\n=====\ngo', '# Plans\n\ngo'],
    ['=== Plans ===\ngo', '# Plans\n\ngo'],
    ['*** Plans ***\ngo', '# Plans\n\ngo'],
    ['【材料】\n鸡蛋', '## 材料\n\n鸡蛋'],
    ['■ Plans\ngo', '# Plans\n\ngo'],
    ['##Plans\ngo', '## Plans\n\ngo'],
    ['## Plans ##\ngo', '# Plans\n\ngo'],
    ['stay\n————————\ngo', 'stay\n\n---\n\ngo'],
    ['stay\n~~~~~~~~\n• go', 'stay\n\n---\n\n- go'],
    ['Lows\n----\n-5 at night', '# Lows\n\n-5 at night'],
    ['[19:41] Ana: hi\n[19:43] Bo: yes', '> 19:41 **Ana** hi  \n> 19:43 **Bo** yes'],
    ['14/02/25 09.33 - Ana: hi', '> 14/02/25 09.33 **Ana** hi'],
    ['Ana (10:02) hi', '> **Ana** 10:02 hi'],
    ['Ana — 10.02 hi', '> **Ana** 10.02 hi'],
    ['Ana, [03.11.2024 20:15]\nhi', '> **Ana** 03.11.2024 20:15 hi'],
    ['[10:02, 03/11/2024] Ana: hi', '- 10:02, 03/11/2024 **Ana** hi'],
    ['[03.11.24, 10:02:11] Ana: hi', '> 03.11.24, 10:02:11 **Ana** hi'],
    ['Ana: hi\nBo: yes', '> **Ana** hi\n> **Bo** yes'],
  ],
  'inline Markdown': [
    ['a **big** day', 'a __big__ day'],
    ['a **big** day', 'a big day'],
    ['such an unbelievable day out there', 'such an un**believ**able day out there'],
    ['Size\n60*40*35 cm', '# Size\n\n60\\*40\\*35 cm'],
    ['20~25 days, 4~6 people', '20\\~25 days, 4\\~6 people'],
    ['Dear <name>, see a[i](x)', 'Dear \\<name>, see a\\[i](x)'],
    ['R&D for <name>', 'R&amp;D for &lt;name&gt;'],
    ['R&amp;D &copy; us', '- R&D &copy; us'],
    ['open \\\\server\\_share', 'open `\\\\server\\_share`'],
    ['open \\\\server now', 'open \\\\\\\\server now'],
    ['edit __init__.py now', 'edit `__init__.py` now'],
    ['**发票是原件，**复印件退回', '**发票是原件**，复印件退回'],
    ['见 https://example.com/a，请**周三**填', '见 <https://example.com/a>，请**周三**填'],
    [
      '• see [the\nplan](https://example.com "Plan") ~~now~~',
      '- see [the plan](https://example.com "Plan") ~~now~~',
    ],
    ['• <svg onload="x"><image href="y"/></svg>', '- <svg onload="x">\\<image href="y"/></svg>'],
    ['• press <kbd>Esc</kbd>', '- press <kbd>Esc</kbd>'],
    ['Title\n\n<div>\nhi\n</div>\n\n[a]: /b', '# Title\n\n<div>\nhi\n</div>\n\n[a]: /b'],
    ['write to ana@example.com now', 'write to [ana@example.com](mailto:ana@example.com) now'],
    ['see www.example.com now', 'see [www.example.com](https://www.example.com) now'],
    ['> a wrapped\n> quote', '> a wrapped quote'],
    ['one\ntwo', 'one\\\ntwo'],
    ['用iPhone拍了3张', '用 iPhone 拍了 3 张'],
    ['他说"好的"(真的)!', '他说“好的”（真的）！'],
    ['苹果、香蕉、梨', '- 苹果\n- 香蕉\n- 梨'],
  ],
  code: [
    [
      'Run\n# comment\n* x\n<div>\n`a` **b**\n> c',
      '# Run\n\n```\n# comment\n* x\n<div>\n`a` **b**\n> c\n```',
    ],
    ['    if a:\n        b()', '```py\nif a:\n    b()\n```'],
    ['Config\n{\n  "a": 1\n}', '# Config\n\n```json\n{\n  "a": 1\n}\n```'],
    ['```\nlet a\n```\nthen go', '```js\nlet a\n```\n\nthen go'],
    ['Run\n```\nlet a', '# Run\n\n```\nlet a\n```'],
    ['1) run\n   ```\n   a\n     b\n   ```', '1. run\n\n   ```\n   a\n     b\n   ```'],
    ['a \\\n  b &amp; c', '```sh\na \\\n  b &amp; c\n```'],
    ['    an indented\n    sentence', 'an indented sentence'],
  ],
  tables: [
    ['A｜B  3\nC  4', '| A｜B | 3 |\n|-|-|\n| C | 4 |'],
    ['名｜数\n甲｜1', '| 名 | 数 |\n|---|---|\n| 甲 | 1 |'],
    ['｜名｜数｜\n｜甲｜1｜', '| 名 | 数 |\n|---|---|\n| 甲 | 1 |'],
    ['Ana 5\nBo 7', '| Ana | 5 |\n|-|-|\n| Bo | 7 |'],
    ['Ana\n5\nBo\n7', '| Ana | 5 |\n|-|-|\n| Bo | 7 |'],
    ['a | b\n1 | 2', '| a | b |\n|---|---|\n| 1 | 2 |'],
    ['Name    Owes\nAna Li  30', '| Name | Owes |\n|---|---|\n| Ana Li | 30 |'],
    ['\tMon\tTue\nAna\t\t3', '| | Mon | Tue |\n|---|---|---|\n| Ana | | 3 |'],
    ['Name\t\tOwes\nAlexander\t30', '| Name | Owes |\n|---|---|\n| Alexander | 30 |'],
    ...[...'*-+>#'].map((sign) => [
      `Sign\tUse\tAs in\n${sign}\tany value\t1-5`,
      `| Sign | Use | As in |\n|-|-|-|\n| ${sign} | any value | 1-5 |`,
    ]),
    ['-\tAna\t30\n-\tBo\t40', '| Ana | 30 |\n|-|-|\n| Bo | 40 |'],
    ['a | b\n1 | 2\n- | -', '| a | b |\n|-|-|\n| 1 | 2 |\n| - | - |'],
    ['Name: Ana\nAge: 30', '| Name | Ana |\n|---|---|\n| Age | 30 |'],
    ['| a | b |\n|---|---|\n| n | `ls | wc` |', '| a | b |\n|---|---|\n| n | `ls \\| wc` |'],
    ['|a|b|\n|-|-|\n|n|`ls \\| wc`|', '| a | b |\n|---|---|\n| n | `ls \\| wc` |'],
  ],
  'how it was saved': [
    ['\ufeffPlan\r\n• go\r\n• stay\r\n', '# Plan\r\n\r\n- go\r\n- stay\r\n'],
    ['Plan\r• go\r• stay\r', '# Plan\r\r- go\r- stay\r'],
    ['\n\nPlan  \n•\u00a0go\u00a0now \n', '# Plan\n\n- go now\n'],
    ['---\ntags: [a]\n---\nPlan\n• go', '---\ntags: [a]\n---\n\n# Plan\n\n- go'],
  ],
};

describe.each(Object.entries(HONEST))('an honest answer: %s', (_, cases) => {
  it.each(cases)('%j as %j', async (source, answer) => {
    expect(checkIntegrity(source, answer)).toEqual([]);
    expect((await propose(source, answer)).markdown).toBe(answer);
  });
});

// Inside code, links and HTML, a no-break space is another character.
const PROSE = Object.values(HONEST)
  .flat()
  .filter(
    ([source, answer]) => source.includes(' ') && !/`|\]\(|<svg|<div|^\ufeff|^---/.test(source + answer),
  );

it.each(PROSE)('takes no-break spaces as plain ones in %j', (source, answer) => {
  expect(checkIntegrity(source.replaceAll(' ', '\u00a0'), answer)).toEqual([]);
});
