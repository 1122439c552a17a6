const ENGLISH = `Lisbon long weekend

We land on Friday morning and the flat is
only ready from three, so we leave the bags
at the station and walk up to the castle.

Still to book
☐ train to Sintra
☐ fado for Saturday night
☑ flights

Directions
1) metro to Alameda
2) green line to Rossio
3) ring the bell marked 3B

Who | Paid | For
Maya | 240 | flights
Oskar | 310 | the flat
`;

const CHINESE = `周三产品例会

一、本周进展
• 搜索页改版已上线,加载时间降到 1.2 秒
• 安卓端闪退问题已修复

二、下周安排
1、周一前确认发布说明
2、周三灰度 10% 的用户
3、周五全量发布

三、待办
☐ 约设计师评审空状态
☑ 更新测试账号
`;

const INDONESIAN = `Nasi goreng kampung

Bahan
• 2 piring nasi dingin
• 3 siung bawang merah
• 5 cabai rawit
• 1 butir telur

Cara membuat
1) ulek bawang dan cabai, lalu tumis dengan sedikit minyak sampai
harum dan warnanya agak gelap
2) masukkan telur, orak-arik
3) tambahkan nasi dan garam, aduk rata

Paling enak pakai nasi sisa semalam.
`;

const ONE_LINE = 'before the trip 1) renew the passport 2) book the ferry 3) ask Ana to water the plants';

const DICTATION =
  'um so the builder came on monday and he said the the roof needs work before winter also the kitchen tap still drips oh and i have to call the bank about teh loan after that we can book the ferry';

const FILES = `Why does the basket total come out a cent short?

// ---- FILE: src/basket/total.ts ---------------------------------
export function total(prices: number[]): number {
  // Prices are in euros.
  const sum = prices.reduce((a, b) => a + b, 0);

  return Math.floor(sum * 100) / 100;
}
🔚 end src/basket/total.ts
// ----------------------------------------------------------------------

/* ---- SlackDigest 2025-07-01T14:02:33Z --------------------------------
maya   10:02  0.70 and 0.10 show as 0.79 at checkout
oskar  10:04  floats again, we should count in cents
----------------------------------------------------------------------- */
`;

/** A label with a `lang` names that language in it, and so is never translated. */
export const SAMPLES = [
  { label: 'English', lang: 'en', text: ENGLISH },
  { label: '中文', lang: 'zh', text: CHINESE },
  { label: 'Indonesia', lang: 'id', text: INDONESIAN },
  { label: 'One line', text: ONE_LINE },
  { label: 'Dictation', text: DICTATION },
  { label: 'Pasted files', text: FILES },
];
