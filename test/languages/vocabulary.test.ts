import { describe, expect, test } from 'vitest';
import { ALPHABETS, vocabularyOf } from '../../src/languages/index.js';
import { LANGUAGES } from '../../src/languages/list.js';
import { entriesOf, matcherOf } from '../../src/languages/matcher.js';

describe("a note's languages", () => {
  test.each([
    ['milk\neggs', 'en'],
    ['todo\ncafé with José', 'en'],
    ['see example.com/de/la/que and `os.del`', 'en'],
    ['belanja\ntelur\nberas', 'id'],
    ['Einkaufsliste\nMehl\nZucker', 'de'],
    ['TODO\nZahnarzt anrufen\nMüll rausbringen', 'de'],
    ['À faire\nappeler le dentiste', 'fr'],
    ['Todo salió bien\nla cena estuvo rica', 'es'],
    ['Tarefas\nligar para o dentista\npagar a conta', 'pt'],
    ['Compras\narroz\naceite', 'es'],
    ['Объявление\nподъезд закрыт', 'ru'],
    ['Купить\nмолоко\nхлеб', 'ru'],
    ['مشتريات: حليب، بيض', 'ar'],
    ['할 일\n우유 사기', 'ko'],
    ['待办\n交房租', 'zh'],
    ['我也不知道,明天再看', 'zh'],
    ['待辦事項\n交房租\n取快遞', 'zh-Hant'],
    ['やること\n資料を修正する', 'ja'],
    ['東京都渋谷区,午後3時集合?', 'ja'],
    ['这家店叫「おかえり」，我们觉得很不错，下次还来', 'zh'],
    ['TODO\n给 Anna 发邮件', 'en,zh'],
    ['Cose da fare\ncomprare il latte\nchiamare la mamma', ''],
    ['Boodschappen\nmelk en brood halen', ''],
    ['Купити хліб і молоко, це на завтра', ''],
    ['Jutro muszę kupić mleko', ''],
    ['فردا باید شیر بخرم و به بانک بروم', ''],
    ['ประกาศจากนิติบุคคล', ''],
    ['12 + 30', ''],
  ])('%j is in %j', (text, tags) => {
    expect(vocabularyOf(text).tags.join()).toBe(tags);
    expect(vocabularyOf(text.normalize('NFD')).tags.join()).toBe(tags);
  });

  test('Han text that may be Japanese has words and no tag', () => {
    const { tags, sections } = vocabularyOf('材料\n牛肉\n大根');
    expect(tags).toEqual([]);
    expect(sections.is('材料')).toBe(true);
  });

  test('a script is found however late it starts', () => {
    expect(vocabularyOf('the end '.repeat(1000) + '这是什么').tags).toEqual(['en', 'zh']);
  });

  test('a word counts only in its own language', () => {
    expect(vocabularyOf('Todo salió bien\nla cena estuvo rica').toDo.has('Todo')).toBe(false);
    expect(vocabularyOf('TODO\nZahnarzt anrufen').toDo.is('TODO')).toBe(true);
    expect(vocabularyOf('Cose da fare\ncomprare il latte').linking.has('la casa a Roma')).toBe(false);
  });
});

describe('a matcher', () => {
  const english = vocabularyOf('the note');

  test('finds whole words, in any case, where it is asked to', () => {
    const { is, starts, ends, has } = english.toDo;
    const found = (text: string): boolean[] => [is, starts, ends, has].map((finds) => finds(text));
    expect(found('To-Do')).toEqual([true, true, true, true]);
    expect(found('todo today')).toEqual([false, true, false, true]);
    expect(found('my todo')).toEqual([false, false, true, true]);
    expect(found('今日todo清单')).toEqual([false, false, false, true]);
    expect(found('mastodon')).toEqual([false, false, false, false]);
  });

  test('gives a source that takes the longest phrase and captures nothing', () => {
    expect([...(new RegExp(english.spokenTurns.source, 'iu').exec('tea Oh also jam') ?? [])]).toEqual([
      'Oh also',
    ]);
  });

  test('allows for the ways in which a word is typed', () => {
    expect(english.negations.is('don’t')).toBe(true);
    expect(vocabularyOf('la leche y el pan').oneValue.is('Direccion')).toBe(true);
    expect(vocabularyOf('молоко').turns.is('Еще')).toBe(true);
    expect(vocabularyOf('der Weg und die Tür').street.has('Hauptstrasse 5')).toBe(true);
  });

  test('allows for Korean and Arabic affixes', () => {
    const korean = vocabularyOf('우유');
    expect(korean.toDo.has('오늘 할일은')).toBe(true);
    expect(korean.actions.ends('방 청소하기')).toBe(true);
    expect(korean.negations.has('안내 방 안에')).toBe(false);
    const arabic = vocabularyOf('حليب');
    expect(arabic.toDo.is('والمهام')).toBe(true);
    expect(arabic.ordinals[0]?.is('أولاً')).toBe(true);
    expect(arabic.negations.has('السلام')).toBe(false);
  });

  test.each([
    ['the', 'Sept', 'Wed'],
    ['молоко', 'марта', 'пятница'],
    ['这个', '3月', '周三'],
    ['これ', '12月', '水曜日'],
    ['우유', '3월', '수요일'],
    ['der die das', 'März', 'Mittwoch'],
    ['حليب', 'آذار', 'الجمعة'],
  ])('knows the calendar of %j', (text, month, weekday) => {
    const { months, weekdays } = vocabularyOf(text);
    expect([months.is(month), weekdays.is(weekday), months.has('5 marbles')]).toEqual([true, true, false]);
  });
});

test.each(LANGUAGES)('every entry of $tag is plain, and is found', (language) => {
  for (const list of [...Object.values<string>({ ...language.words }), ...language.ordinals]) {
    const { is } = matcherOf([language], () => list);
    for (const entry of entriesOf(list)) {
      expect(entry).toMatch(/^-?[\p{Ll}\p{Lo}\p{Lm}\d.' ]+$/u);
      if (!entry.startsWith('-')) expect(is(entry), entry).toBe(true);
    }
  }
});

test('no alphabet has a letter twice', () => {
  for (const alphabet of ALPHABETS) expect(new Set(alphabet).size).toBe(alphabet.length);
});
