import { expect, test } from 'vitest';
import { vocabularyOf } from '../../src/languages/index.js';
import { findTables } from '../../src/structure/regions/tables.js';
import { splitLines } from '../../src/text/lines.js';

const tablesIn = (text) => findTables(splitLines(text), () => true, vocabularyOf(text));

/** Each row, with `/` between its cells. */
const rowsOf = (text) =>
  tablesIn(text).flatMap(({ header, rows }) => [
    ...(header ? [] : ['(none)']),
    ...rows.map(({ cells }) =>
      Array.from(rows[0].cells.length > cells.length ? rows[0].cells : cells, (_, at) => cells[at]).join('/'),
    ),
  ]);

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
  ['ditto marks', 'Name\tCity\nAna\tRome\nBo\t"\nCy\t"', ['Name/City', 'Ana/Rome', 'Bo/"', 'Cy/"']],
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
  ['a comma after every row', 'name,age,\nAna,30,\nBo,41,', ['name/age', 'Ana/30', 'Bo/41']],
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
    ['(none)', 'apple/red/sweet', 'lemon/yellow/sour', 'lime/green/sour'],
  ],
  [
    'words under a header in capitals',
    'Fruit\tSkin\tTaste\nlemon\tyellow\tsour\nlime\tgreen\tsour',
    ['Fruit/Skin/Taste', 'lemon/yellow/sour', 'lime/green/sour'],
  ],
  [
    'data with blanks and no header',
    '1 May\t900\t\t900\n2 May\t\t500\t400',
    ['(none)', '1 May/900//900', '2 May//500/400'],
  ],
])('reads %s', (_name, text, rows) => expect(rowsOf(text)).toEqual(rows));

test.each([
  ['tabs', 'Debit\tCredit\nAna\t30\t5\nBo\t10\t20'],
  ['commas', 'Debit,Credit\nAna,30,5\nBo,10,20'],
  ['pipes', '| Debit | Credit\nAna | 30 | 5\nBo | 10 | 20'],
  ['columns', 'Debit  Credit\nAna    30     5\nBo     10     20'],
])('gives a header in %s the corner that it lacks', (_name, text) => {
  expect(rowsOf(text)).toEqual(['/Debit/Credit', 'Ana/30/5', 'Bo/10/20']);
});

test('leaves a header where it is if only the last column has no name', () => {
  expect(rowsOf('Name\tAge\t\nAna\t30\t5\nBo\t41\t7')).toEqual(['Name/Age/', 'Ana/30/5', 'Bo/41/7']);
  expect(rowsOf('Name\tAge\nAna\t30\tnew\nBo\t41')).toEqual(['Name/Age', 'Ana/30/new', 'Bo/41']);
});

test.each([
  ['++++\t++++\t++++', '++++/++++/++++'],
  ['-\t\t', '-//'],
  ['---\t\t', '---//'],
  ['-\t-\t-', '-/-/-'],
  ['+\t=\t--', '+/=/--'],
  ['Fruit\t\t', 'Fruit//'],
  [' x \t 1 \t 2 ', 'x/1/2'],
])('keeps the row %j wherever it stands', (row, cells) => {
  expect(rowsOf(`Name\tA\tB\n${row}\nBo\t1\t2`)).toEqual(['Name/A/B', cells, 'Bo/1/2']);
  expect(rowsOf(`Name\tA\tB\nBo\t1\t2\n${row}`)).toEqual(['Name/A/B', 'Bo/1/2', cells]);
});

test('a padded title stands above its table', () => {
  expect(tablesIn('Scores,,\n,,\nname,age,score\nAna,30,88')).toMatchObject([
    { first: 2, last: 3, titles: [{ first: 0, cells: ['Scores'] }] },
  ]);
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
  ['data with no header', 'Ana\t30\t88\nBo\t41\t92'],
  ['a short header over remarks', 'Name\tAge\nAna\t30\tnew\nBo\t41\told'],
  ['a workout', 'push day today\nbench 3x8 85\npress 3x8 50'],
])('makes no table of %s', (_name, text) => expect(rowsOf(text)).toEqual([]));
