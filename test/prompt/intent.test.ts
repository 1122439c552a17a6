import { describe, expect, it } from 'vitest';
import { detectLocale } from '../../src/prompt/detect.js';
import { detectIntent } from '../../src/prompt/index.js';

const CASES = {
  translation: [
    'Translate this summary into French',
    'I need it translated',
    'Tolong terjemahkan surat ini',
    'menerjemahkan dokumen',
    '把这段话翻译成英文',
  ],
  summarization: [
    'Summarise and compare the reports',
    'Write a summary',
    'TL;DR please',
    'buatkan ringkasan',
    'tolong rangkumkan rapat tadi',
    'buatkan resume dari rapat ini',
    '总结一下这篇文章',
  ],
  analysis: [
    'Analyzing the differences',
    'Review my code',
    'menganalisis data penjualan',
    '分析这份销售数据',
  ],
  comparison: [
    'Compare these errors',
    'React vs. Vue',
    'Apa perbedaan keduanya?',
    'bandingkan dua laptop',
    '比较这两个方案',
    '它们有什么区别',
  ],
  debugging: [
    'Why do I get this error?',
    'It keeps crashing',
    'Fixing the login',
    "It doesn't work and it's late",
    'perbaiki kode ini',
    'kenapa muncul galat',
    '这段代码为什么报错',
    '帮我debug一下',
  ],
  explanation: [
    'How do I write a loop?',
    'What is a monad?',
    'Jelaskan secara ringkas',
    'apa itu inflasi',
    '解释一下量子纠缠',
  ],
  generation: [
    'Write a poem',
    'Create my resume',
    'Write a review of the film',
    'Buatlah puisi',
    'menulis cerita',
    '写一首比较简单的诗',
  ],
  general: [
    '',
    'Show me the prefix and the suffix',
    'Resume the upload',
    'However, somehow the terror ended',
    'Open it in VS Code',
    'Jadwal ke Bandung hari Sabtu',
    'Beli bedak dan buah',
    '学生成绩比较好',
    '这部分析出了晶体',
    'See summary.py and https://example.com/how/to/fix',
    'Look:\n```js\n// fix the error\n```',
    'Look:\n~~~\ntranslate()',
    '> please translate\n\nThoughts?',
    'She said "translate it" and left',
    "He said ‘why’, then 'don't fix it'",
    '他说“请翻译”就走了',
    'Call `compare()` twice',
  ],
};

describe.each(Object.entries(CASES))('%s', (intent, texts) => {
  it.each(texts)('%j', (text) => {
    expect(detectIntent(text)).toBe(intent);
  });
});

it.each([
  ['Write a poem about how much I miss the sea', 'generation'],
  ['Could you please draft an email that explains the error?', 'generation'],
  ['Create a translation app', 'generation'],
  ['Write a story about a comparison', 'generation'],
  ['Write a short summary of the call', 'summarization'],
  ['Explain this error', 'explanation'],
  ['Explain how compilers translate code', 'explanation'],
  ['Fix the summary page', 'debugging'],
  ['Summarize this translation', 'summarization'],
  ['Ana sent a translation. Please review it', 'analysis'],
  ['Build fails with an error', 'debugging'],
  ['Why does this crash?\nCreate table users', 'debugging'],
  ['Tulis puisi tentang bagaimana rasanya rindu', 'generation'],
  ['Tolong buatkan cerita tentang perbedaan kita', 'generation'],
  ['Jelaskan ringkasan ini', 'explanation'],
  ['Perbaiki terjemahan ini', 'debugging'],
  ['写一首关于为什么想家的诗', 'generation'],
  ['请帮我写一个翻译软件', 'generation'],
  ['用 Python 写一个分析日志的脚本', 'generation'],
  ['帮我写一份工作总结', 'summarization'],
  ['解释一下这份翻译', 'explanation'],
  ['把这份翻译总结一下', 'summarization'],
  ['修复摘要页面', 'debugging'],
])('the request’s own verb decides %j', (text, intent) => {
  expect(detectIntent(text)).toBe(intent);
});

it('reads on after a fence, an apostrophe or an inch mark', () => {
  expect(detectIntent('```\ntranslate()\n```\nFix it')).toBe('debugging');
  expect(detectIntent("It's late, summarize Ana's notes")).toBe('summarization');
  expect(detectIntent('One is 27"\n\nCompare it with the 32" one')).toBe('comparison');
});

it.each([
  ['Write a note to the landlord', 'en'],
  ['What does 你好世界 mean in this song?', 'en'],
  ['Translate "saya tidak bisa datang ke sana"', 'en'],
  ['この文章を要約してください', 'en'],
  ['buatkan ringkasan', 'id'],
  ['Tolong fix bug di login page ini', 'id'],
  ['用 React 和 TypeScript 写一个 todo app', 'zh'],
  ['修复它\n```\nthe quick fox is in the box\n```', 'zh'],
])('the language of %j is %s', (text, locale) => {
  expect(detectLocale(text)).toBe(locale);
});
