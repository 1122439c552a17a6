import { describe, expect, test } from 'vitest';
import { format, withOffers } from './format.js';

/** Whether a short lead-in is a heading is the network's guess. */
const cut = (text) => format(text).replace(/^# /, '');
const stays = (text) => expect(format(text)).toBe(text);

describe('an enumeration', () => {
  test.each([
    ['before the show 1) tune up 2) tape the cables', 'before the show\n\n1. tune up\n2. tape the cables'],
    ['安排：1、订酒店2、做PPT3、约客户', '安排：\n\n1. 订酒店\n2. 做PPT\n3. 约客户'],
    ['①洗衣服；②买菜。别忘了给奶奶打电话。', '1. 洗衣服\n2. 买菜。\n\n别忘了给奶奶打电话。'],
    ['caranya: (1) cuci beras, (2) kukus', 'caranya:\n\n1. cuci beras\n2. kukus'],
    ['结论：一、预算不变；二、下周再议', '结论：\n\n- 一、预算不变\n- 二、下周再议'],
    ['options: a) stay b) go', 'options:\n\n- a) stay\n- b) go'],
    ['trip: 1) book 2) pack. Ask Tom too.', 'trip:\n\n1. book\n2. pack.\n\nAsk Tom too.'],
    ['trip: 1) Book. Soon. 2) Pack. Lightly.', 'trip:\n\n1. Book. Soon.\n2. Pack. Lightly.'],
  ])('%s', (text, list) => expect(cut(text)).toBe(list));

  test.each([
    'See figure (1) for the setup and equation (2) for the result.',
    'The score was 1. Then it was 2. Then we left.',
    'The roof leaks (see note 1) so we move out (see note 2) in May.',
    'step 1) open it step 2) close it',
    '1、2、3号楼明天停水',
    'Run `a 1) b 2) c` twice.',
  ])('is not in %s', stays);
});

describe('first, second, finally', () => {
  test.each([
    [
      'Two jobs. First, oil the gate. Second, sweep. Then rest.',
      'Two jobs.\n\n- First, oil the gate.\n- Second, sweep.\n\nThen rest.',
    ],
    [
      '首先要理清需求，其次是排好时间，最后找人评审。',
      '- 首先要理清需求\n- 其次是排好时间\n- 最后找人评审。',
    ],
  ])('%s', (text, list) => expect(cut(text)).toBe(list));

  test.each([
    'it was my first day and the second train was late so I finally got there at ten',
    'First we had lunch. The second course was cold. Finally we left.',
    'anak pertama sudah kuliah anak kedua masih sma anak ketiga baru sd',
    '第一天去故宫，第二天去长城，第三天回家',
  ])('is not in %s', stays);
});

describe('a label and its things', () => {
  test.each([
    [
      'shop: eggs, milk (2%, cold), 1,000 pins, tea.',
      'shop:\n\n- eggs\n- milk (2%, cold)\n- 1,000 pins\n- tea',
    ],
    ['行李：护照、充电器、雨伞、拖鞋', '行李：\n\n- 护照\n- 充电器\n- 雨伞\n- 拖鞋'],
    ['For the hike:\nmap, flask, hat, plasters', 'For the hike:\n\n- map\n- flask\n- hat\n- plasters'],
    ['时间：周六，地点：球馆，费用：30元', '- **时间**：周六\n- **地点**：球馆\n- **费用**：30元'],
    [
      'Visit on Monday. Rent: 900. Deposit: two months. Pets: cats. No dogs.',
      'Visit on Monday.\n\n- **Rent**: 900.\n- **Deposit**: two months.\n- **Pets**: cats. No dogs.',
    ],
  ])('%s', (text, list) => expect(cut(text)).toBe(list));

  test.each([
    'shop: eggs, milk, tea',
    'Odd: the door was open, the radio was on, the cat was out, nobody was there.',
    'Address: 12 Elm St, Apt 4, Leeds, UK',
    'Office: 12 High St, Flat 4, Leeds, West Yorkshire, UK',
    'Kantor: Jl Merdeka 5, Menteng, Jakarta Pusat, DKI Jakarta',
    'Refs: Smith, J., Lee, K., Wu, P.',
    'links: http://example.com/a,b,c,d',
    'password: red,blue,green,pink',
    'lottery: 4, 8, 15, 16, 23',
    '他说：今天太累了，不想做饭，点个外卖，早点睡',
    '张三 李四 王五 赵六 钱七',
  ])('is not in %s', stays);

  test('stays one line among other labelled lines', () => {
    expect(format('tools: saw, drill, clamp, level\npaint: white\nwood: oak')).toContain('saw, drill, clamp');
  });
});

describe('a wall of text', () => {
  const english = [
    'We walked round the allotment with Dr. Finally Smith this morning. The beds by the fence are in shade until noon, and the soil there is heavy clay that will need a lot of work.',
    'Anyway, the shed. Its roof has gone at the back and the door no longer shuts, so the tools have rusted over the winter.',
    'another thing is the water. The nearest tap is forty metres away, and hoses are banned from June until the end of August.',
  ];
  const chinese = [
    '上午去看了城东那套房子，楼层不高但是采光很好，厨房刚翻新过，两个卧室都朝南，小区里面很安静，离地铁站走路大概十分钟，楼下就有菜市场和药店。房东人看着挺实在，说家具都可以留下，押金也可以商量，只是希望至少签两年。',
    '另外孩子上学的事也问了一下，对口的小学口碑还可以，但是名额比较紧张，需要提前半年登记，材料包括租房合同和社保证明。老师建议先把居住证办好，再去教育局的窗口确认一遍今年的政策，免得到时候来不及。',
  ];
  const dictated = [
    'so the mechanic rang about the van and he says the clutch is nearly gone and it will be about six hundred with the labour and he could do it on thursday if we drop it off early',
    'another thing is the tyres at the back are close to the limit so they will not pass the test in the spring',
    'oh and he wants to know whether we still have the key for the locking wheel nuts because he could not find it in the glovebox',
  ];

  test.each([
    [english, ' '],
    [english.with(1, english[1].replace('Anyway, the shed.', 'The shed also leaks.')), ' '],
    [chinese, ''],
    [dictated, ' '],
  ])('is cut where the subject turns', (paragraphs, space) => {
    expect(format(paragraphs.join(space))).toBe(paragraphs.join('\n\n'));
  });

  test('stays whole where it is short, keeps to its subject, or is in a Markdown note', () => {
    stays(english.slice(0, 2).join(' '));
    stays(new Array(4).fill(english[0]).join(' '));
    stays(`# Allotment\n\n${english.join(' ')}\n`);
  });
});

test.each([
  [
    'ok so first call the bank second move the dentist and finally buy a card oh and the bins go out',
    'ok so\n\n- first call the bank\n- second move the dentist\n- and finally buy a card\n\noh and the bins go out',
  ],
  [
    'ada tiga hal pertama sewa naik kedua atap bocor ketiga parkir penuh',
    'ada tiga hal\n\n- pertama sewa naik\n- kedua atap bocor\n- ketiga parkir penuh',
  ],
  ['milk, eggs, bread', '- milk\n- eggs\n- bread'],
  ['超市 牛奶 面包 纸巾 酱油', '超市\n\n- 牛奶\n- 面包\n- 纸巾\n- 酱油'],
])('with little to go by, a cut is only offered: %s', (text, list) => {
  stays(text);
  expect(withOffers(text).replace(/^# /, '')).toBe(list);
});
