import { Marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { escapeText } from '../../src/structure/write/escape.js';
import { writeFence as fence } from '../../src/text/fences.js';
import { vocabularyOf } from '../../src/languages/index.js';
import { punctuate as punctuateIn } from '../../src/structure/write/punctuation.js';

const punctuate = (text) => punctuateIn(text, vocabularyOf(`我们这个 ${text}`));
const marked = new Marked({ gfm: true, breaks: true });
const shown = (markdown) =>
  marked
    .parse(markdown)
    .replace(/<[^>]*>/g, '')
    .replace(/&(\w+|#39);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" })[name])
    .trim();

describe('escapes', () => {
  test.each([
    '60*40*35 and 30*20*15',
    '长*宽*高',
    '2**3 and 4**5',
    'src/*.js, lib/*.ts',
    'gate x~~12~~y and a~~b~~',
    '20~25天，4~6人',
    'Dear <customer name>, List<Invoice> </end>',
    'C:\\Users\\_me\\*.txt and \\\\server\\share',
    'match \\d+\\.\\d+ here',
    'open __init__.py',
    'in C:\\Users\\张三\\.ssh\\config or C:\\Users\\José\\.ssh',
    'thanks ^_^ see you ^_^',
    'regex ^\\d+\\.\\d+$ ok',
    'split on \\. or \\|',
    'the <input> loses focus',
    'in docs/_draft_/a',
    '¯\\_(ツ)_/¯',
    'don`t and can`t',
    'call list[i](x)',
    '2011. We opened',
    '# of guests',
    '>5 kg',
    '- 3',
    '[TODO]: fix',
    '===',
  ])('%s reads as typed', (text) => {
    expect(shown(escapeText(text))).toBe(text);
    expect(escapeText(escapeText(text))).toBe(escapeText(text));
  });

  test.each([
    '*really* and **very** and ~~not~~',
    '2 * 3 * 4, one * star, 8~9',
    '~/a and ~/b',
    'snake_case_name',
    '$450 or $700',
    '$a*b*c$',
    '`a*b*c`',
    '[[a*b*c  d|e]]',
    'https://example.org/~a/_b_/~c*d*e',
    '[a](https://example.org/_b_)',
    '#tag x < y > z <b>hi</b>',
  ])('%s needs none', (text) => {
    expect(escapeText(text)).toBe(text);
  });

  test('a path with a space stays in one piece', () => {
    expect(escapeText('see C:\\Program Files\\App\\.config now')).toBe(
      'see `C:\\Program Files\\App\\.config` now',
    );
  });

  test('a URL ends before Chinese punctuation', () => {
    expect(escapeText('见https://example.com/a，谢谢')).toBe('见<https://example.com/a>，谢谢');
  });

  test('bold closes before Chinese punctuation', () => {
    expect(escapeText('**要原件，**复印件退回')).toBe('**要原件**，复印件退回');
  });
});

describe('plain typing that is laid out', () => {
  describe.each([
    'gate x~~12~~y',
    'gate ~~x~~y',
    'gate ~~x~~2',
    'key A`b`c and x1`b`2',
    'type &lt; for less than',
    '&copy; shows wrong',
    'name takes <img src=x onerror=alert(1)>',
    'and <script>alert(1)</script> too',
  ])('shows %s', (words) => {
    test.each([
      ['an item', `bugs\n• ${words}\n• footer is off\n• use <div> here`, '- footer'],
      ['a cell', `Name\tNote\nAnn\t${words}\nBob\tfine`, '| Bob'],
      ['a message', `[9:41] Ann: ${words}\n[9:42] Bob: lol`, '**Bob**'],
    ])('in %s', async (_name, text, laidOut) => {
      const { markdown, findings } = await formatMemo(text);
      expect(findings).toEqual([]);
      expect(markdown).toContain(laidOut);
      expect(shown(markdown)).toContain(words);
      expect((await formatMemo(markdown)).markdown).toBe(markdown);
    });
  });

  test.each(['Press <kbd>Esc</kbd> &mdash; twice.', '- press <kbd>Esc</kbd>\n- &copy; us'])(
    'leaves the HTML of %j',
    async (text) => {
      expect((await formatMemo(`${text}\n\n• milk\n• eggs`)).markdown).toContain(text);
    },
  );
});

describe('punctuation', () => {
  test.each([
    ['明天开会, 请准时.地点:三楼(东侧)!', '明天开会，请准时。地点：三楼（东侧）！'],
    ['我用 python 写了脚本,明天给你', '我用 python 写了脚本，明天给你'],
    ['运行 npm install 安装依赖,然后启动', '运行 npm install 安装依赖，然后启动'],
    ['运行 echo 你好,世界 看看,好吗', '运行 echo 你好,世界 看看，好吗'],
    ['Hello，this is fine。Really？', 'Hello, this is fine. Really?'],
  ])('%s', (typed, expected) => {
    expect(punctuate(typed)).toBe(expected);
  });

  test.each([
    '时间14:00，预算1,200.5元',
    '打开报告.docx看看',
    '运行`打印(甲,乙)`就行',
    '见 https://example.com/中文?a=1,2',
    '好的:)',
    '打开 D:\\资料\\合同(终版).docx',
    '在 /home/张三/合同(终版) 里',
    '执行 grep "错误,超时" 查看日志',
    '运行print("你好,世界")即可',
    '执行 grep 错误,警告 app.log 看看',
    '运行 echo 你好,世界',
    '先用 grep error,错误 logs/app 看一下结果',
    '然后再用 git commit -m 修复,优化 提交一下',
    '等等...',
    'I met 小王, and he said yes.',
    'これは本,です',
  ])('%s stays', (text) => {
    expect(punctuate(text)).toBe(text);
  });
});

test('a fence is longer than any inside it', () => {
  expect(fence(['  ````'], 'md')).toBe('`````md\n  ````\n`````');
});
