import { describe, expect, test } from 'vitest';
import { format } from './format.js';

describe('a sign that says something stays', () => {
  test.each([
    ['in a password with no colon', 'wifi密码 我家!888', '我家!888'],
    ['among options with blank lines between', 'Days\n● Mon\n\n○ Tue\n\n○ Wed', '● Mon'],
    ['among options with details', 'Plan\n○ Basic\n5 a month\n\n● Pro\n9 a month', '● Pro'],
    [
      'in a sum that adds up',
      'Pay\ngross 3000\n-tax 600\n-pension 200\nnet 2200',
      '\n-tax 600\n-pension 200\nnet',
    ],
    [
      'in a sum with thousands',
      'Konto\n1.200 €\n– 300 € Miete\n– 50 € Strom\nRest: 850 €',
      '\n– 300 € Miete',
    ],
    ['in a sum with a labelled result', 'gross 3000\n- tax 600\n= net 2400', '\n\\- tax 600'],
    ['in dialogue with no question', '– Hello, he said.\n– Go away, she said.', '– Hello, he said.\n– Go'],
    ['in dialogue with no stops', '— Привет\n— Как дела\n— Нормально', '— Привет\n— Как'],
    ['in dialogue with one question', 'Hon kom in.\n– Kommer du?\n– Ja\n– Bra', '– Ja\n– Bra'],
    ['among suffixes', 'To learn\n-ness\n-ward', '-ward'],
    ['among radio buttons', 'Seats\n◉ taken\n○ free\n○ free', '○ free'],
    ['among arrows', 'Ways\n→ east\n← west\n→ north', '→ east'],
    ['in a second footnote', 'Preise\nTee 3 €*\nKaffee 4 €**\n* nur Mitglieder\n** ab 12 Uhr', '** ab 12'],
    ['in what a command prints', '先运行这个命令\necho 你好,世界', '你好,世界'],
    [
      'in a range that MDX fences off',
      '{/* prettier-ignore-start */}\n• a\n• b\n{/* prettier-ignore-end */}',
      '• a\n• b',
    ],
    ['among options', 'Java\n-verbose\n-server\n-ea', '-server\n'],
    ['in a crontab', 'Cron\n\n* 9-17 * * MON-FRI poll\n\n• one\n• two', '```\n* 9-17 * * MON-FRI poll\n```'],
    ['in a row with only its last cell', 'Item\tIn\tOut\npen\t1\t3\n\t\t9\nink\t2\t6', '| | | 9 |\n| ink |'],
    [
      'at a hyphen that hangs',
      'Wir suchen für den neuen Standort in der Stadt noch mehrere Fach-\nbzw. Führungskräfte, die sich mit der Planung und dem Betrieb\nsolcher Anlagen auskennen.',
      'Fach- bzw.',
    ],
    [
      'at a hyphen that hangs before another compound',
      'The board asked for a plan that covers all of our short-\nto medium-term needs, and wants to see it before the end of\nthe quarter.',
      'short- to medium-term',
    ],
  ])('%s', (_place, text, kept) => expect(format(text)).toContain(kept));

  test('amounts that do not add up are items', () => {
    expect(format('Week 12\n-milk 2\n-eggs 6\nback by 5')).toContain('- milk 2\n- eggs 6');
  });
});

test.each([
  ['masked values are no banner', 'Password\n********\nConfirm it\n********\nthen press Save', /# Confirm/],
  ['a crossed-off task gets no open box', 'todo\nX call mum\nbook dentist\nbuy stamps', /\[ ] X/],
  ['a sign that stays gets no bullet in front', 'Guests\n~ ten adults\n~ five kids\n~ two dogs', /- ~|- ten/],
  ['stars that rate lines nest none', 'Priorities\n*** fix login\n** update docs\n* tidy desk', /- tidy/],
  ['a row of data is not shifted into a header', 'Ana\t0012 3456\nBo\t\t9988\nCy\t1111\t(old)', /\| \| Ana/],
])('%s', (_, text, wrong) => expect(format(text)).not.toMatch(wrong));

test('a header with no corner stands over its own columns, though no row is full', () => {
  expect(format('        Debit   Credit\nRent    950\nSalary          3200\nPower   120')).toBe(
    '| | Debit | Credit |\n| --- | --- | --- |\n| Rent | 950 | |\n| Salary | | 3200 |\n| Power | 120 | |',
  );
});

test.each([
  '# Posts\n\nSome text.\n\n{% for p in site.posts %}\n- [{{ p.title }}]({{ p.url }})\n{% endfor %}\n',
  '# Post\n\n{% highlight python %}\ndef f(x):\n    return x\n{% endhighlight %}\n',
  '{% if a %}\n{% constructor %}\nx = f(1)\ny = g(2)\n{% endif %}\n',
  '{% if page.draft %}\nThis is a draft.\n{% endif %}\n',
  '# Trip\n\n{{< figure src="map.png" title="The route" >}}\n',
  "# Guide\n\nimport Tabs from '@theme/Tabs';\nimport Intro from './intro.mdx';\n\nSome text.\n",
])('what a site’s generator runs stays: %j', (text) => expect(format(text)).toBe(text));

test('the line above a follow-up’s time is no speaker', () => {
  const text =
    'Ana Lopez  [10:02 AM]\ncan you deploy?\n\nBo Chen  [10:04 AM]\none moment\n\nNot yet\n[10:05 AM]\ntests are red\n\nAna Lopez  [10:06 AM]\nthanks';
  expect(format(text).match(/\*\*.+?\*\*/g)).toEqual(['**Ana Lopez**', '**Bo Chen**', '**Ana Lopez**']);
});

test('a chat’s first message keeps its second paragraph', () => {
  const text =
    '[10:02] Ana: here is the plan\n\nwe sell on Monday\n\n[10:03] Bo: ok\n[10:04] Ana: good\n[10:05] Bo: bye';
  expect(format(text)).not.toMatch(/^[^>]/m);
});

test.each([
  'server {\n  listen 80;\n{% if ssl %}\n  listen 443 ssl;\n{% endif %}\n}',
  '. venv/bin/activate\n. env.sh\npython app.py',
])('%j is one fence', (code) => expect(format(code)).toContain(`\n${code}\n\`\`\``));

test.each([
  ['HTML under a heading', '<dl>\n<dt id="a">\n  <code>a()</code></dt>\n\n<dd><p>Makes one.</p></dd>\n</dl>'],
  [
    'a picture',
    '<picture>\n  <source media="(min-width: 9em)" srcset="a.svg">\n  <img src="b.svg">\n</picture>',
  ],
  [
    'HTML that ends a paragraph',
    'It can be extended.\n<dl>\n<dt id="a">\n  <h4>\n    <code>a</code></h4>\n</dt>\n</dl>',
  ],
  ['HTML under a line', 'Made by us.\n<br><br>\n<a href="https://a.example/team"><img src="a.svg"></a>'],
  [
    'an item that is wrapped at its dash',
    '* `value` (`string`)\n  — value to encode\n* `base` (`number`)\n  — its base',
  ],
  ['a wrapped definition', '[`zlib.create()`]:\n  https://a.example/zlib.html#create'],
  ['indented code that reads as words', 'So:\n\n    This is what it prints when all is well'],
  [
    'an indented table',
    'So:\n\n    operation       old     new\n    ---------------------------\n    encode(a)       96      320',
  ],
  [
    'lead-ins over fences',
    'Yields:\n\n```\nall of it\n```\n\nWith options:\n\n```\nis it so?\n```\n\nYields:\n\n```\nsome of it\n```',
  ],
])('a finished manual keeps %s', (_, block) => {
  const text = `# Manual\n\nIt is a \`tool\`.\n\n## Use\n${block}\n`;
  expect(format(text)).toBe(text);
});
