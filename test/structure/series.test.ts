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
    ['- milk\n- eggs', '- bread\n- tea'],
    ['- [x] milk\n- [ ] eggs', '- [ ] bread\n- [ ] tea'],
  ])('bare lines join %j', (list, added) => {
    expect(format(`# Shop\n\n${list}\nbread\ntea`)).toBe(`# Shop\n\n${list}\n${added}`);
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
