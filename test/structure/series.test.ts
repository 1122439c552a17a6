import { describe, expect, test } from 'vitest';
import { entriesOf, format, withOffers } from './format.js';

const headings = (text) => format(text).match(/^#+ .*/gm) ?? [];

describe('like lines are treated alike', () => {
  test('a one-word item stays in its list', () => {
    const forms = entriesOf('to do\n\ncall the vet\ngym\npay the water bill\nbook the car in')
      .slice(1)
      .map(({ form }) => form);
    expect(forms).toEqual(Array(4).fill(forms[1]));
    expect(forms[1]).not.toBe('text');
  });

  test('the dates of a journal share a level', () => {
    const text =
      'Garden log\n\n3 May\nSowed the beans.\n\n10 May\n• weeded\n• watered\n\n17 May\nFirst shoots.';
    expect(headings(text)).toEqual(['# Garden log', '## 3 May', '## 10 May', '## 17 May']);
  });

  test('times with a stop are one list', () => {
    expect(format('Round:\n7.30 Ali\n9.30 Edie\n11.00 the Morrisons\n12.30 lunch')).not.toMatch(/^[ *]/m);
  });

  test('a count goes on from inside the line above', () => {
    expect(format('要做如下任务：1.查询规则。2.调用接口。3.进行排序。\n4.组装数据。')).toContain(
      '\n4. 组装数据',
    );
  });

  test('a wide space after its number does not make a step finished', () => {
    expect(format('# 计划\n\n1.\u3000买菜\n2.\u3000做饭\n')).toBe('# 计划\n\n1. 买菜\n2. 做饭\n');
  });

  test('stops are bullets before words', () => {
    expect(format('Plan:\n. paint the door\n. oil the lock')).toBe(
      'Plan:\n\n- paint the door\n- oil the lock',
    );
  });

  test('the first line of a dialogue is no title', () => {
    expect(headings('— Bonjour\n\n— Comment allez-vous ce matin, cher monsieur ?\n\n— Bien.')).toEqual([]);
  });

  test('dashes before Chinese sentences are bullets, not speech', () => {
    expect(format('蒸的时候要小心。\n– 注意锅里的水量。\n– 记得设好计时器。')).toContain(
      '- 注意锅里的水量。\n- 记得',
    );
  });

  test('items that start with a weekday are no headings', () => {
    const text =
      '周三产品例会\n本周进展\n搜索页改版已经上线\n安卓端闪退问题已修复\n下周安排\n周一前确认发布说明\n周五全量发布新版本';
    expect(headings(text)).toEqual(['# 周三产品例会', '## 本周进展', '## 下周安排']);
  });

  test('a count goes on at the nearest indentation', () => {
    expect(format('1) pack\n   1) tent\n   2) stove\n2) drive\n3) pitch')).toBe(
      '1. pack\n   1. tent\n   2. stove\n2. drive\n3. pitch',
    );
  });

  test('a run of commands is one fence', () => {
    expect(format('git fetch origin\ngit checkout main\nnpm ci\nnpm run build').match(/```/g)).toHaveLength(
      2,
    );
  });
});

describe('on the second day', () => {
  test.each([
    ['below', '# Log\n\n## 3 March\n\nWent running.\n\n4 March\n\nStayed home.\n', '## 4 March'],
    ['above', '# Log\n\n4 March\nStayed home.\n\n## 3 March\n\nWent running.\n', '## 4 March'],
    ['between', '## Day 1\n\n- museum\n\nDay 2\n- hike\n- spa\n\n## Budget\n\n- 300 euros\n', '## Day 2'],
    [
      'by its number',
      '# Report\n\n## 1. Intro\n\nSome text.\n\n2. Results\nIt worked in the end.\n',
      '## 2. Results',
    ],
    [
      'past a deeper one',
      '## 一、本周\n\n### （一）上线\n\n已经完成。\n\n二、下周计划\n写文档\n开会\n',
      '## 二、下周计划',
    ],
    [
      'over a weekday',
      '## 2024-05-01\n\nWent out.\n\n2024-05-02\nThursday, rain all day.\n',
      '## 2024-05-02',
    ],
    [
      'straight under another',
      '## Week 1\n\n### Monday\n\nRan 5k.\n\nWeek 2\nMonday\nRan 6k.\n',
      '### Monday\n\nRan 6k.',
    ],
    [
      'by its name',
      '## Day 1\n\n### Morning\n\n- museum\n\n### Evening\n\n- bar\n\nDay 2\nMorning\n• beach\n• swim\n\nEvening\n• pizza\n• film\n',
      '## Day 2\n\n### Morning\n\n- beach\n- swim\n\n### Evening',
    ],
  ])('a new entry takes its peers’ level: %s', (_, text, heading) => {
    expect(format(text)).toContain(`\n${heading}\n`);
  });

  test.each([
    '## 1. Intro\n\n1. wash\n\n2. dry\n\nDone.\n',
    '### 案例\n\n案例一：\n\n- 错误\n- 正确\n',
    '## 3 March\n\nWent running.\n\n4 March\n',
    '## 2024-05-01\n\nLong day.\n\nFriday plans:\n\n- cinema\n- dinner\n\n## 2024-05-02\n\nRain.\n',
    '# 2024-05-01\n\n## Home\n\nSaturday shopping:\n\n- milk\n- eggs\n',
    '## 5月1日\n\n5月3日要交报告\n\n还没写。\n\n## 5月2日\n\n下雨。\n',
    '# Notes\n\n## 2024-03-01\n\nAgreed.\n\n**Deadline**\n\n2024-04-15\n\nAnn owns it.\n\n## 2024-03-08\n\nNo news.\n',
    '# Support\n\n## Windows 10\n\nWorks.\n\n## Not supported\n\nWindows 7\n\nAnything older.\n',
    '2.0.8\n=====\n\n  * Fix crash\n\n2.0.7\n=====\n\n  * Add option\n',
    '## Windows 11\n\nUse the installer.\n\nWindows 10 users:\n\n1. Install the runtime\n2. Reboot\n',
  ])('%j has no new entry', (text) => expect(format(text)).toBe(text));

  test.each([
    ['# Todo\n\n- [ ] call mum\n- [ ] send the signed contract back to the landlord\ngym\n', '\n- [ ] gym\n'],
    ['# Todo\n\n- call mum\n- pay rent\ngym\nbuy milk\n', '\n- gym\n- buy milk\n'],
    ['# Shopping\n\n- milk\n- eggs\n\nBread\nButter\nCheese\n', '\n- Bread\n- Butter\n'],
    ['# Shopping\n\n- Fruit\n  - apples\n  - pears\n  bananas\n  grapes\n', '\n  - bananas\n  - grapes\n'],
  ])('the tail of %j joins its list', (text, tail) => expect(format(text)).toContain(tail));

  test.each([
    ['- milk\n- eggs', '- bread\n- tea'],
    ['- [x] milk\n- [ ] eggs', '- [ ] bread\n- [ ] tea'],
  ])('bare lines join %j', (list, added) => {
    expect(format(`# Shop\n\n${list}\nbread\ntea`)).toBe(`# Shop\n\n${list}\n${added}`);
  });

  test.each([
    ['# Log\n\n## 3 May\n\nSowed.\n\n### Tools\n\nA hoe.\n\n', '17 May', '##'],
    ['# Week 1\n\nSets.\n\n', 'Week 2', '#'],
  ])('the next entry of %j gets its peers’ level', (finished, label, hashes) => {
    expect(format(`${finished}${label}\nAll is well.`)).toBe(`${finished}${hashes} ${label}\n\nAll is well.`);
  });

  test('a sentence or a reading that starts with a date is no next entry', () => {
    const text = '# 3 May\n\n17 May is the fair.\nBring cash.\n\nAnd so on.\n';
    expect(format(text)).toBe(text);
    expect(headings('# 3 May\n\n1 Jan 20418\n1 Feb 20731')).toEqual(['# 3 May']);
  });

  test('numbers that nobody typed are offered', () => {
    const text = '# Tea\n\n1. boil the water\n2. warm the pot\nadd the leaves\npour the water';
    expect(format(text)).toBe(text);
    expect(withOffers(text)).toContain('\n3. add the leaves\n4. pour the water');
  });

  test('a typed tail leaves what is above it byte for byte', () => {
    const finished = '# Trip\n\n* tent\n* stove\n\nLeave by nine.\n\n';
    const result = format(`${finished}• map\n• flask`);
    expect(result.startsWith(finished)).toBe(true);
    expect(result).toMatch(/[-*] map\n[-*] flask$/);
  });
});

test('wrapped steps are joined where nothing else shows Markdown', () => {
  const text =
    '1. Find the number of the container that is hanging, which in my\n  case was the second one\n2. Attach a new shell to that container, so that the debugger is\n  able to see the process';
  expect(format(text).split('\n')).toHaveLength(2);
});

describe('with no blank lines', () => {
  test('remarks at the margin leave a list that is set in by one column', () => {
    const text =
      'Exam plan\nWeek 1\n past papers\n reading\nWeek 2\n essays\n flash cards\nup at seven every day, and Sundays are off';
    expect(format(text)).toMatch(/- essays\n *- flash cards\n(?:\n|[-*] )up at seven/);
  });

  test('readings that start with a date are no headings', () => {
    const text =
      'meters\nelec\n1 Jan 20418\n1 Feb 20731\n1 Mar 21002\ngas\n1 Jan 8841\n1 Feb 9010\n1 Mar 9152';
    expect(headings(text).filter((heading) => /\d/.test(heading))).toEqual([]);
  });

  test('dialogue keeps its dashes, and gets no bullets', () => {
    const text = '— Where are you going?\n— Home.\n— Why?';
    expect(format(text)).toBe(text);
  });

  test('one lettered item is an item where others are lettered', () => {
    expect(format('1) Flights\na) book\nb) check in\n2) Hotel\na) pay')).toMatch(/2\. Hotel\n {3}- a\) pay$/);
  });

  test.each(['tea', 'apples'])('%s joins the short list that it is straight under', (word) => {
    const list = '# Groceries\n\n- eggs\n- oat milk\n- rice\n';
    expect(format(list + word)).toBe(`${list}- ${word}`);
  });

  test('a new section does not join the list above it', () => {
    expect(format('# todo\n\n- [ ] call mum\n- [ ] gym\n\nBooks to read\nDune\nEmma')).toMatch(
      /- \[ ] gym\n\n[^[]+$/,
    );
  });
});

describe('what ties headings into a series', () => {
  test('a first label over its own list is a peer of the next', () => {
    const text = 'Waiting for collection this week\n• Ana\n• Bo\n\nAt the lab\n• Cy\n• Di';
    expect(headings(text)).toEqual(['# Waiting for collection this week', '# At the lab']);
  });

  test('weekdays, however they are shortened', () => {
    const text = 'mon\ngym\nemails\n\ntues\ndentist\nshop\n\nwed\nrest\nread\n\nthurs\nswim\ncook';
    expect(headings(text)).toEqual(['# mon', '# tues', '# wed', '# thurs']);
  });

  test('a count heads where the count under it does', () => {
    const text =
      'Project plan\n\n1. Introduction\n1.1 Scope\nThe scope is small.\n1.2 Terms\nSome terms here.\n\n2. Method\n2.1 Data\nData came from logs.\n2.2 Tools\nWe used Python.\n';
    expect(headings(text).slice(1, 5)).toEqual([
      '## 1. Introduction',
      '### 1.1 Scope',
      '### 1.2 Terms',
      '## 2. Method',
    ]);
  });

  test.each([...'+*#='])('a title between two rules of %s', (sign) => {
    const rule = sign.repeat(12);
    expect(format(`${rule}\nShopping\n${rule}\n• milk\n• eggs`)).toBe('# Shopping\n\n- milk\n- eggs');
  });

  test('an underlined title may end in a number, as the line above it does', () => {
    expect(format('Week 1\n======\nweight 82\nWeek 2\n======\nran 6k\nweight 81')).not.toContain('---');
  });

  test('the line of a sum underlines no title', () => {
    expect(format('Trip costs\nHotel 420\nTrain 180\nFood 95\n-----\n695')).toMatch(
      /[^#] ?Food 95\n\n-----\n/,
    );
  });

  test.each([
    ['a number', ['M1', 'M2', 'M3']],
    ['a Chinese number', ['观点一', '观点二', '观点三']],
    ['an ornament', ['▼ the old shed', '▼ north wall and gate', '▼ compost']],
    ['capitals', ['BEFORE WE GO', 'ON THE ROAD', 'AT THE COTTAGE']],
    ['a date', ['2021-04-03 with the neighbours', '2021-05-19 alone', '2021-06-02 in the rain']],
  ])('%s', (_tie, labels) => {
    const text = labels.map((label) => `${label}\n• clear the weeds\n• paint the fence`).join('\n\n');
    expect(headings(text)).toEqual(labels.map((label) => `# ${label}`));
  });

  test('labels with and without a colon go one way', () => {
    const text = 'Trip\n\nPacking\n• tent\n• stove\n\nFood:\n• rice\n• tea\n\nRoute\n• coast road\n• ferry';
    expect(headings(text)).toEqual(['# Trip', '## Packing', '## Food:', '## Route']);
  });

  test('a title over a list in Markdown is found', () => {
    expect(format('Ingredients\n\n- 2 eggs\n- flour\n- milk')).toBe(
      '# Ingredients\n\n- 2 eggs\n- flour\n- milk',
    );
  });

  test('a line of dashes under an answer is a divider', () => {
    const text = '1) What is in the way?\nnothing\n==============================\n1) What is next?';
    expect(headings(text)).toEqual([]);
  });
});

describe('a region is whole', () => {
  test.each([
    '  - runs every night\n  - logs go to the usual place',
    ' Run this every night before you go home.',
    'rsync is slow the first time (about 20 min), so be patient.',
    '## How to run\nchmod +x backup.sh',
  ])('a script ends above %j', (below) => {
    expect(format(`#!/bin/bash\nrsync -a ~/docs /mnt/backup\n\n${below}`)).toContain('/mnt/backup\n```\n');
  });

  test('a script that is indented as code stays', () => {
    const text = '# Tool\n\nSave this:\n\n    #!/bin/bash\n    echo hello\n\nThen run it.\n';
    expect(format(text)).toBe(text);
  });

  test.each([
    '#!/bin/bash\n#Install the deps\nnpm ci\n#build\nnpm run build',
    '#!/bin/bash\n\n## Settings\nDIR=/tmp/b\n\n## Copy\nmkdir -p $DIR',
    '#!/bin/bash\nset -e\n\nmkdir -p /tmp/b\n\necho done',
  ])('the script %j', (script) => {
    const below = '\n\nI run it every night.\n\n#linux';
    expect(format(script + below)).toBe(`\`\`\`bash\n${script}\n\`\`\`${below}`);
  });

  test.each([
    [
      'a crontab',
      'Jobs\n* 3 * * * /opt/sync.sh\n*/5 * * * * /opt/ping.sh',
      '```\n* 3 * * * /opt/sync.sh\n*/5',
    ],
    [
      'code in a message',
      '[3/4/26, 10:02] Al: ok\n    x = 1\n      y = 2\n[3/4/26, 10:03] Bo: fine\n[3/4/26, 10:04] Al: yes',
      '```\n>     x = 1\n>       y = 2',
    ],
    [
      'a table with a padded row',
      'a\tb\tc\n1\t2\t3\n  4  \t  5  \t  6  \n7\t8\t9',
      '| 4 | 5 | 6 |\n| 7 | 8 | 9 |',
    ],
    [
      'a sum',
      'salary 2400\n- 950 rent\n- 120 power\n= 1330 left',
      'salary 2400\n\\- 950 rent\n\\- 120 power\n= 1330',
    ],
  ])('%s', (_kind, text, whole) => expect(format(text)).toContain(whole));

  test('a fence holds its shebang', () => {
    expect(format('#!/bin/sh\n\nREPO="$1"\nexec lint "$REPO"')).toMatch(/^```\w*\n#!\/bin\/sh/);
  });
});

test('bullets straight under a step belong to it, beside Markdown too', () => {
  expect(
    format('## Setup\n\n1. Stop it\n2. Edit the file\n- set the root\n- turn on logs\n3. Start it'),
  ).toContain('2. Edit the file\n   - set the root\n   - turn on logs\n3. Start it');
});

test('a note has all its keys in bold, or none', () => {
  const text = 'Mon\n• Lunch: soup\n• Dinner: fish\n\nTue\n• Dinner: tacos\n\nWed\n• Lunch: out\n• leftovers';
  expect(format(text)).not.toContain('**');
  expect(format(text.split('\n\nWed')[0]).match(/\*\*\w+\*\*/g)).toHaveLength(3);
});
