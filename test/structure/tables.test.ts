import { expect, test } from 'vitest';
import { format } from './format.js';

/** Each row of the result's table, with `/` between its cells. */
const rowsOf = (text) =>
  (format(text).match(/^\|(?! ---).*/gm) ?? []).map((row) =>
    row
      .slice(1, -1)
      .trim()
      .split(/ *\| */)
      .join('/'),
  );

test.each([
  [
    'numbers set to the right',
    'Date        In     Out\n1 May   900.00\n2 May             5.00\n3 May     1.00    2.00',
    ['Date/In/Out', '1 May/900.00/', '2 May//5.00', '3 May/1.00/2.00'],
  ],
  [
    'a blank corner',
    '        Q1    Q2\nNorth   10    12\nSouth         9',
    ['/Q1/Q2', 'North/10/12', 'South//9'],
  ],
  [
    'wide characters',
    '日期    收入    支出    余额\n5月1日  900             900\n5月2日          500     400',
    ['日期/收入/支出/余额', '5月1日/900//900', '5月2日//500/400'],
  ],
  [
    'a rule under the header',
    'Van     Rate\n============\nSmall   45\nLarge   60',
    ['Van/Rate', 'Small/45', 'Large/60'],
  ],
  [
    'tabs that line things up',
    'Name\t\tAge\nAna\t\t30\nBartholomew\t41',
    ['Name/Age', 'Ana/30', 'Bartholomew/41'],
  ],
  [
    'single spaces',
    'model price ram\nAir 999 16\nXPS 1149 32\nnot sure yet',
    ['model/price/ram', 'Air/999/16', 'XPS/1149/32'],
  ],
  ['years for names', 'Region\t2023\t2024\nNorth\t1200\t1300', ['Region/2023/2024', 'North/1200/1300']],
  [
    'quoted cells with breaks and quotes',
    'Shop\tAddress\nBakery\t"4 Mill Lane\n\nUpstairs"\nFlorist\t"The ""Quay"""',
    ['Shop/Address', 'Bakery/4 Mill Lane Upstairs', 'Florist/The "Quay"'],
  ],
  ['quotes that were typed', 'Name\tSays\nAna\t"hi"\nBo\t5" nail', ['Name/Says', 'Ana/"hi"', 'Bo/5" nail']],
  ['every cell quoted', '"Name"\t"Age"\n"Ana"\t"30"', ['Name/Age', 'Ana/30']],
  [
    'a blank row above a blank cell',
    'Name\tAge\tCity\nAna\t30\tRome\n\t\t\nBo\t\tOslo',
    ['Name/Age/City', 'Ana/30/Rome', 'Bo//Oslo'],
  ],
  [
    'a padded value',
    'day,item,cost,note\nMon,tea,2, hot \nTue,bun,3,',
    ['day/item/cost/note', 'Mon/tea/2/hot', 'Tue/bun/3/'],
  ],
  ['a blank row of commas', 'name,age\nAna,30\n,\nBo,41', ['name/age', 'Ana/30', 'Bo/41']],
  ['a quoted comma', 'name,age\n"Reyes, Ana",30\nBo,41', ['name/age', 'Reyes, Ana/30', 'Bo/41']],
  ['neighbouring numbers', 'a,b,c\n100,200,300\n400,,600\nthanks, Tom', ['a/b/c', '100/200/300', '400//600']],
  ['numbered rows', 'no,name,age\n1,Ana,30\n2,Bo,41', ['no/name/age', '1/Ana/30', '2/Bo/41']],
  [
    'semicolons, decimal commas and a blank row, saved on Windows',
    '\ufeffArtikel;Preis;Menge\r\nBrot;2,50;1\r\n\r\nMilch;1,09;12\r\n',
    ['Artikel/Preis/Menge', 'Brot/2,50/1', 'Milch/1,09/12'],
  ],
  ['two named columns of words', 'name,note\nAnn,"a, b"\nBob,"x\ny"', ['name/note', 'Ann/a, b', 'Bob/x y']],
  [
    'words with no header',
    'apple\tred\tsweet\nlemon\tyellow\tsour\nlime\tgreen\tsour',
    ['//', 'apple/red/sweet', 'lemon/yellow/sour', 'lime/green/sour'],
  ],
  [
    'words under a header in capitals',
    'Fruit\tSkin\tTaste\nlemon\tyellow\tsour\nlime\tgreen\tsour',
    ['Fruit/Skin/Taste', 'lemon/yellow/sour', 'lime/green/sour'],
  ],
  [
    'data with blanks and no header',
    '1 May\t900\t\t900\n2 May\t\t500\t400',
    ['///', '1 May/900//900', '2 May//500/400'],
  ],
])('reads %s', (_name, text, rows) => expect(rowsOf(text)).toEqual(rows));

test('a padded title stands above its table', () => {
  expect(format('Scores,,\n,,\nname,age,score\nAna,30,88')).toBe(
    '# Scores\n\n| name | age | score |\n| --- | --- | --- |\n| Ana | 30 | 88 |',
  );
});

test('rows of data with no header are a list', () => {
  expect(format('Ana\t30\t88\nBo\t41\t92')).toBe('- Ana\t30\t88\n- Bo\t41\t92');
});

test.each([
  ['a receipt', 'BANANAS     1.45\nYOGURT      5.49\nTOTAL       6.94'],
  ['a cheat-sheet', 'undo\tu\nredo\tctrl+r\nquit\t:q'],
  [
    'commands and their comments',
    'brctl show  #list bridges\nvirsh list  #list machines\nip a  #list addresses',
  ],
  ['a diagram', 'client  -->  server  -->  db\nphone   -->  proxy   -->  cache'],
  ['ragged columns with a cell missing', 'Date  In  Out  Balance\n1 September  900  900\n2 May  500  400'],
  ['sentences', 'Well, we left, at last\nThen, of course, it rained\nSo, yes, we got wet'],
  ['a workout', 'push day today\nbench 3x8 85\npress 3x8 50'],
])('makes no table of %s', (_name, text) => expect(rowsOf(text)).toEqual([]));
