import { expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { format } from './format.js';

test.each([
  [
    'Slack, with a status, a thread and slow replies',
    'Maya\n:palm_tree:\n  Yesterday at 9:02 AM\nDeployed\n3 replies\n\nOskar\n  2 hours ago\nErrors\n\nBudi  10:15 AM\nRolled back\nsee you at 10:30',
    [
      '**Maya** :palm_tree: Yesterday at 9:02 AM Deployed',
      '3 replies',
      '**Oskar** 2 hours ago Errors',
      '**Budi** 10:15 AM Rolled back',
      'see you at 10:30',
    ],
  ],
  [
    'WhatsApp on iOS, with invisible marks and a long message',
    '[14/03/25, 10:02:11\u202fa.\u00a0m.] Sun Li: Plan?\n\u200e[14/03/25, 11:00:40\u202fp.\u00a0m.] ~\u202fBudi: tent\nnote: cash\n\nand a hat',
    [
      '14/03/25, 10:02:11\u202fa. m. **Sun Li** Plan?',
      '14/03/25, 11:00:40\u202fp. m. **~\u202fBudi** tent',
      'note: cash',
      'and a hat',
    ],
  ],
  [
    'WhatsApp on Android, with an empty message',
    '14/03/25 10.00 - Ana: halo\n\nsatu lagi\n14/03/25 12.40 - +62 812-3456-7890:\n14/03/25 18.00 - Cy: ya',
    [
      '14/03/25 10.00 - **Ana** halo',
      'satu lagi',
      '14/03/25 12.40 - **+62 812-3456-7890**',
      '14/03/25 18.00 - **Cy** ya',
    ],
  ],
  [
    'WeChat, with full dates and blank lines',
    '周明 2025/3/14 10:02:11\n\n几点开会？\n\n周华 2025/3/14 11:03:00\n\n十点\n\n记得带电脑\n\n李四 2025/3/14 14:04:09\n\n好的',
    [
      '**周明** 2025/3/14 10:02:11 几点开会？',
      '**周华** 2025/3/14 11:03:00 十点',
      '记得带电脑',
      '**李四** 2025/3/14 14:04:09 好的',
    ],
  ],
  [
    'Slack, with a bare time between the messages of one speaker',
    'Maya\n  9:02 AM\nDone\nat last\n9:41\nnever mind\nOskar\n  9:50 AM\nok',
    ['**Maya** 9:02 AM Done', 'at last', '9:41', 'never mind', '**Oskar** 9:50 AM ok'],
  ],
  [
    'three who each speak once, with no times',
    'Amy: can you send the deck?\nRaj: sending it now\nLiu: thanks, got it',
    ['**Amy** can you send the deck?', '**Raj** sending it now', '**Liu** thanks, got it'],
  ],
  [
    'a typed chat with an empty message',
    'Ana 18:02\nhi\nBo 18:05\nAna 18:06\nok',
    ['**Ana** 18:02 hi', '**Bo** 18:05', '**Ana** 18:06 ok'],
  ],
])('reads %s', (_name, text, lines) => {
  expect(format(text).match(/(?<=^> ).*/gm)).toEqual(lines);
});

test.each([
  ['WeChat’s names', (name) => `${name}:\n`, (name) => `**${name}**`, '\n\n'],
  ['Slack’s brackets', (name) => `${name}  [10:02 AM]\n`, (name) => `**${name}** 10:02 AM`, '\n'],
  ['ages', (name) => `${name}\n1 year ago\n`, (name) => `**${name}** 1 year ago`, '\n\n'],
  [
    'WhatsApp’s years',
    (name) => `2025-03-14, 10:02 - ${name}: `,
    (name) => `2025-03-14, 10:02 - **${name}**`,
    '\n',
  ],
  [
    'WhatsApp’s brackets',
    (name) => `[2025/03/14, 10:02:11] ${name}: `,
    (name) => `2025/03/14, 10:02:11 **${name}**`,
    '\n',
  ],
])(
  'a message under %s keeps its blank lines and its code, and passes the check',
  async (_, typed, shown, gap) => {
    const long = 'Dr. María del Carmen Fernández de la Cruz y Borbón of Accounts Payable';
    const code = 'for row in rows:\n    if row.ok:\n        save(row)\n    log(row)';
    const said = [`why does it fail?\n${code}`, 'it is the log call\n\nindent it', 'thanks\nit works now'];
    const names = ['Maya', long, 'Maya'];
    const { markdown, findings } = await formatMemo(
      said.map((words, i) => typed(names[i]) + words).join(gap),
    );
    const lines = said
      .map((words, i) => `${shown(names[i])} ${words}`)
      .join('\n')
      .replace(code, `\`\`\`\n${code}\n\`\`\``);
    expect(findings).toEqual([]);
    expect(markdown).toBe(lines.replace(/^.*/gm, (line) => `> ${line}`.trimEnd()));
  },
);

test('a word to a line is talk, though another message holds code', () => {
  const text =
    'Anna  [10:02 AM]\ntry this\n\ndef f():\n    return 1\nBob  [10:03 AM]\nthanks\nworks\nAnna  [10:04 AM]\nok';
  expect(format(text)).toContain('> ```\n> **Bob** 10:03 AM thanks\n> works\n> **Anna**');
});

test.each([
  ['takes its paragraphs, though no other has any', 'hi', 'two\n\nthree', '>\n> two\n>\n> three'],
  ['takes a question', 'hi\n\nall', 'what now?', '>\n> what now?'],
  ['takes a request', 'hi', 'please sum this up', '>\n> please sum this up'],
  ['takes no heading', 'hi\n\nall', '# Mine', '\n# Mine'],
])('the last message %s', (_name, said, below, end) => {
  const markdown = format(`Anna  [10:02 AM]\n${said}\nBob  [10:03 AM]\none\n\n${below}`);
  expect(markdown.split('> **Bob** 10:03 AM one\n')[1]).toBe(end);
});

test.each([
  [
    'code that opens beside the name',
    '[9:01] Ana: if (a) {\n  b();\n}\n[9:02] Bo: ok',
    '> if (a) {\n>   b();\n> }\n> ```',
  ],
  ['what it quotes', 'Ana  [9:01 AM]\nthere?\nBo  [9:02 AM]\n> there?\nyes', '> > there?\n>\n> yes'],
])('a message keeps %s', async (_name, text, kept) => {
  expect((await formatMemo(text)).markdown).toContain(kept);
});
