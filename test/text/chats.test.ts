import { describe, expect, test } from 'vitest';
import { findChats } from '../../src/text/chats.js';
import { splitLines } from '../../src/text/lines.js';

/** Each message as its name, and all that it says. */
function messagesIn(text, isOpen = () => true) {
  const lines = splitLines(text);
  return findChats(lines, isOpen).flatMap(({ messages }) =>
    messages.map(({ name, words, body, last }) => [
      name,
      [words, ...lines.slice(body, last + 1).map((line) => line.text)].join('\n').trim(),
    ]),
  );
}

/** How each app heads the message of a name, at a minute. */
const APPS = {
  'WeChat’s names': (name) => `${name}:\n`,
  'WeChat’s dates': (name, n) => `${name} 2025/3/14 10:0${n}:11\n`,
  'WeChat’s stacked dates': (name, n) => `${name}\n2025年03月14日 10:0${n}\n`,
  'Slack’s brackets': (name, n) => `${name}  [10:0${n} AM]\n`,
  'Slack’s stacked times': (name, n) => `${name}\n  10:0${n} AM\n`,
  Discord: (name, n) => `${name} — Yesterday at 10:0${n} PM\n`,
  comments: (name, n) => `${name}\n${['1 year ago', '3 weeks ago', 'Just now'][n]}\n`,
  'comments in other languages': (name, n) => `${name}\n${['vor 2 Tagen', 'il y a 3 heures', '5분 전'][n]}\n`,
  'edited comments': (name, n) => `${name}\n${n + 2} days ago (edited)\n`,
  Reddit: (name, n) => `${name} • ${['2h ago', '1h', '5m'][n]}\n`,
  'Discord in German': (name, n) => `${name} — Heute um 10:0${n} Uhr\n`,
  'Slack in French': (name, n) => `${name}  [10 h 0${n}]\n`,
  KakaoTalk: (name, n) => `2025년 3월 14일 오전 10:0${n}, ${name} : `,
  'comments on one line': (name, n) => `${name}  ${['a year ago', '2h ago', 'Just now'][n]}\n`,
  'WhatsApp on iOS': (name, n) => `\u200e[14/03/25, 10:0${n}:11\u202fa.\u00a0m.] ${name}: `,
  'WhatsApp on iOS, year first': (name, n) => `[2025-03-14, 10:0${n}:11] ${name}: `,
  'WhatsApp on Android': (name, n) => `14/03/25 10.0${n} - ${name}: `,
  'WhatsApp on Android, year first': (name, n) => `2025-03-14, 10:0${n} - ${name}: `,
  'WhatsApp on the web': (name, n) => `[10:0${n}, 14/03/2025] ${name}: `,
  IRC: (name, n) => `[10:0${n}] ${name}: `,
};

describe.each(Object.entries(APPS))('%s', (app, head) => {
  const write = (messages) =>
    messages.map(([name, said], n) => head(name, n) + said).join(app.startsWith('WeChat') ? '\n\n' : '\n');

  test.each([0, 1, 2])('message %i keeps all its lines', (at) => {
    const messages = [
      ['Maya', 'is it down?'],
      ['Oskar', 'it is'],
      ['Maya', 'thanks'],
    ];
    messages[at][1] =
      'why is this?\nnote: bring cash\nsee you at 10:30\nif x:\n    y()\n\n    z()\n# a comment';
    messages[at][1] += '\n\nand one more thing';
    expect(messagesIn(`From today\n\n${write(messages)}\n\n\nWhat do I say?`)).toEqual(messages);
  });

  test.each([
    'Dr. María del Carmen Fernández de la Cruz y Borbón (Accounts Payable)',
    'Wolfeschlegelsteinhausenbergerdorff',
    '产品部-张三丰（北京 请假中）',
    'Error Desk',
    'Sun Li',
    '+62 812-3456-7890',
    '007',
  ])('%s can speak', (name) => {
    const messages = [
      [name, 'is it down?'],
      ['Oskar', 'it is'],
      [name, 'thanks'],
    ];
    expect(messagesIn(write(messages))).toEqual(messages);
  });
});

test.each([
  [
    'Slack, with a status, a thread and slow replies',
    'Maya\n:palm_tree:\n  Yesterday at 9:02 AM\nDeployed\n3 replies\n\nOskar\n  2 hours ago\nErrors\n\nBudi  10:15 AM\nRolled back',
    ['Maya/Deployed\n3 replies', 'Oskar/Errors', 'Budi/Rolled back'],
  ],
  [
    'Slack, with a bare time between the messages of one speaker',
    'Maya\n  9:02 AM\nDone\nat last\n9:41\nnever mind\nOskar\n  9:50 AM\nok',
    ['Maya/Done\nat last\n9:41\nnever mind', 'Oskar/ok'],
  ],
  [
    'three who each speak once, with no times',
    'Amy: can you send the deck?\nRaj: sending it now\nLiu: thanks, got it\nmy own remark',
    ['Amy/can you send the deck?', 'Raj/sending it now', 'Liu/thanks, got it'],
  ],
  [
    'a blank line under each name',
    'Ana 10:02\n\nhi\n\nBo 10:03\n\nyes\n\nAna 10:04\n\nok',
    ['Ana/hi', 'Bo/yes', 'Ana/ok'],
  ],
  ['an empty message', 'Ana 18:02\nhi\nBo 18:05\nAna 18:06\nok', ['Ana/hi', 'Bo/', 'Ana/ok']],
  [
    'WeChat in few words',
    '张三:\n今天吃什么\n\n李四:\n火锅\n\n张三:\n好',
    ['张三/今天吃什么', '李四/火锅', '张三/好'],
  ],
  [
    'two chats, without the remark between them',
    '[10:02] Ana: hi\n[10:03] Bo: yo\n\nAnd later\n\n[11:12] Ana: so\n[11:13] Bo: ok',
    ['Ana/hi', 'Bo/yo', 'Ana/so', 'Bo/ok'],
  ],
])('reads %s', (_name, text, messages) => {
  expect(messagesIn(text).map((message) => message.join('/'))).toEqual(messages);
});

test.each([
  'see\n\nif a:\n    b()',
  'def a():\n    pass\n\n\ndef b():\n    pass',
  'we need:\n\n- tent\n- map',
  'I checked the logs.\n\nPlease restart the server.\n\nIt is down since nine.',
  'yes\n\nWhat now?',
  'Yes\n\nOur trip\n- tent',
])('the last message keeps %j', (said) => {
  for (const head of ['%  [9:02 AM]\n', '[2025/3/14, 09:02] %: ']) {
    const text = `${head.replace('%', 'Ana')}hi\n\n${head.replace('%', 'Bo')}${said}`;
    expect(messagesIn(text).at(-1)).toEqual(['Bo', said]);
  }
});

test.each([
  ['leaves one closing paragraph', 'pay Bo\nby Friday\n', 'yes'],
  ['keeps several', 'two\n\nthree', 'yes\n\ntwo\n\nthree'],
])('a log of single lines %s', (_name, below, said) => {
  expect(messagesIn(`[9:01] Ana: hi\n[9:02] Bo: yes\n\n${below}`).at(-1)).toEqual(['Bo', said]);
});

test.each([
  ['names', (name) => `${name}: `],
  ['names and times', (name, n) => `${name} 9:4${n} `],
])('under %s alone, a middle message keeps its paragraphs', (_name, head) => {
  const messages = [
    ['Ana', 'are you coming today?'],
    ['Bo', 'I think I am\n\nbut it will be late'],
    ['Ana', 'that is fine by me'],
  ];
  const text = messages.map(([name, said], n) => head(name, n) + said).join('\n');
  expect(messagesIn(`${text}\n\ncall Bo tomorrow`)).toEqual(messages);
});

test('a title between two talks is nobody’s', () => {
  const talk = 'Ana: are you coming today?\nBo: I think I am\nAna: that is fine by me';
  expect(messagesIn(`${talk}\n\nThe next day\n${talk}`).join()).not.toContain('next day');
});

test('a comment below a blank line ends no message', () => {
  const said = 'look\n\n# load it\nx = load()';
  expect(messagesIn(`[9:01] Ana: ${said}\n[9:02] Bo: ${said}`).map(([, own]) => own)).toEqual([said, said]);
});

test('a heading with its words stays in a message that is soon answered', () => {
  const said = 'look\n\n# Plan\nwe go at noon';
  expect(messagesIn(`[9:01] Ana: ${said}\n[9:02] Bo: ok`)[0]).toEqual(['Ana', said]);
});

test('a fence is part of its message, and holds no head', () => {
  const fence = '```\n[10:05] Cy: no\n\n```';
  expect(messagesIn(`[10:02] Ana: hi\n[10:03] Bo: see\n${fence}`, (index) => index < 2)).toEqual([
    ['Ana', 'hi'],
    ['Bo', `see\n${fence}`],
  ]);
});

test.each([
  ['a programme', 'Keynote\n9:00 AM\nMain hall\n\nWorkshop\n10:30 AM\nRoom 2'],
  ['a timetable', '09:00 - Breakfast: eggs\n12:30 - Lunch: soup'],
  ['a day that repeats itself', 'Gym 7:00 legs\nWork 9:00 office\nGym 18:00 arms'],
  ['a week', '周一 9:02 晨会\n周二 9:07 出差\n周一 9:12 复盘'],
  [
    'a log',
    '[2025-03-14 10:02:11] nginx: started\n[2025-03-14 10:02:12] db: up\n[2025-03-14 10:02:14] nginx: reloaded',
  ],
  ['a receipt', 'BANANAS     1.45\nYOGURT      5.49\nCHICKEN     4.19\nWATER       3.29'],
  ['a report', 'Problem: we ran out of disk\nCause: I forgot the logs\nFix: we now rotate them'],
  [
    'pros and cons',
    'Pros:\nit is cheap\nit is near\n\nCons:\nit is small\n\nPros:\nit is big\n\nCons:\nit is far',
  ],
  ['questions', 'Q: is it far?\nA: no it is not\nQ: is it cheap?\nA: yes it is'],
  [
    'a log with levels',
    '[2025-03-14 10:02:11] app.INFO: it is up\n[2025-03-14 10:02:12] app.ERROR: it is not',
  ],
  ['sentences about the past', 'I saw it 2 days ago\nit was fine\nand we left just now\nit was late'],
  ['a log with no colons', '2025-05-12 09:14:03 INFO  GET /\n2025-05-12 09:14:33 WARN  it is slow'],
  ['records', 'Name: Ana\nAge: 30\nName: Bo\nAge: 41'],
])('takes %s for no chat', (_name, text) => expect(messagesIn(text)).toEqual([]));
