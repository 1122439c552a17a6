import { readdirSync } from 'node:fs';
import { EditorState } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages/list.js';
import { phrasesFor } from '../../src/phrases/follow.js';
import * as all from '../../src/phrases/index.js';
import { counted } from '../../src/review/summary.js';

const placeholders = (text: string) => text.match(/\$\d?/g)?.sort() ?? [];

test('every language has its words and its labels, and is on both lists', () => {
  const files = (folder: string) => readdirSync(folder).map((name) => name.replace('.ts', ''));
  const tags = LANGUAGES.map(({ tag }) => tag).sort();
  expect(files('src/languages/words').sort()).toEqual(tags);
  expect(['en', ...Object.values(all).map((phrases) => phrases.en)].sort()).toEqual(tags);
  expect(files('src/phrases').sort()).toEqual([...Object.keys(all), 'follow', 'index'].sort());
});

// test/editor/phrases.test.ts holds Chinese to the phrases that are in use.
describe.each(Object.entries(all))('%s', (_name, phrases) => {
  test('has every key, and no other', () => {
    expect(Object.keys(phrases).sort()).toEqual(Object.keys(all.zh).sort());
  });

  test('keeps each `$`, in every plural form', () => {
    const { pluralCategories } = new Intl.PluralRules(phrases.en).resolvedOptions();
    for (const [english, translated] of Object.entries(phrases)) {
      const forms = translated.split(' | ');
      for (const form of forms.slice(0, -1)) expect(pluralCategories, english).toContain(form.split(':')[0]);
      // An Arabic dual says "two" by itself.
      for (const form of forms.filter((form) => !form.startsWith('two: ')))
        expect(placeholders(form), english).toEqual(placeholders(english));
      // Only what has a singular is counted, so any other phrase would show all its forms at once.
      if (forms.length > 1) expect(singularBefore(phrases, english), english).toMatch(/^1 /);
    }
  });
});

function singularBefore(phrases: object, english: string) {
  const keys = Object.keys(phrases);
  return keys[keys.indexOf(english) - 1];
}

test.each([
  ['zh-CN', 'zh'],
  ['zh-Hans-HK', 'zh'],
  ['zh-TW', 'zh-Hant'],
  ['zh-hk', 'zh-Hant'],
  ['zh_TW', 'zh-Hant'],
  ['zh-Hant', 'zh-Hant'],
  ['pt-BR', 'pt'],
  ['AR-eg', 'ar'],
  ['en-US', undefined],
  ['th', undefined],
  ['', undefined],
  ['index', undefined],
  ['constructor', undefined],
])('lang=%j has the labels of %s', async (tag, expected) => {
  expect((await phrasesFor(tag)).en).toBe(expected);
});

function lists(counts: number[], ...translations: Record<string, string>[]) {
  const state = EditorState.create({ extensions: translations.map((one) => EditorState.phrases.of(one)) });
  return counts.map((count) => counted(count, ['1 list', '$ lists'], state.phrase.bind(state)));
}

test('a count takes its language’s plural', () => {
  expect(lists([0, 1, 2])).toEqual(['', '1 list', '2 lists']);
  expect(lists([1, 2, 5, 11, 21], all.ru)).toEqual([
    '1 список',
    '2 списка',
    '5 списков',
    '11 списков',
    '21 список',
  ]);
  expect(lists([2, 3, 11], all.ar)).toEqual(['قائمتان', '3 قوائم', '11 قائمة']);
});

test('a host’s own phrase stands for every plural', () => {
  expect(lists([2, 5], { '$ lists': 'Списки: $' }, all.ru)).toEqual(['Списки: 2', 'Списки: 5']);
});
