import { expect, it } from 'vitest';
import { unwrapAnswer } from '../../src/proposal/index.js';

const MEMO = 'Bike\n• pads\n• wheel\n';
const BODY = '# Bike\n\n- pads\n- wheel\n';

it.each([
  BODY,
  `\`\`\`markdown\n${BODY}\`\`\``,
  `\`\`\`md\n${BODY}\`\`\`\n`,
  `\`\`\`\n${BODY}\`\`\``,
  `\`\`\`markdown\n${BODY}`,
  `<think>\nA list.\n</think>\n\n${BODY}`,
  `A list.\n</think>\n${BODY}`,
  `Sure! Here it is:\n\n${BODY}\nLet me know if you want more.`,
  `Here is the formatted memo:\n\n---\n\n${BODY}\n---\n\nHope this helps!`,
  `好的，以下是整理后的内容：\n\n\`\`\`markdown\n${BODY}\`\`\`\n\n如需调整请告诉我。`,
  `<think>Hm</think>Berikut hasilnya:\n\n${BODY}\nSemoga membantu.`,
  `Here's your memo formatted as Markdown:\n\n\`\`\`markdown\n${BODY}\`\`\`\n\nNo words were changed.`,
  `${BODY}\n---\n\n*All original wording has been preserved.*`,
  `${BODY}\n（未改动任何文字）`,
  `${BODY}\nIf you want any further changes, just ask.`,
  `<memo>\n${BODY}</memo>`,
  `<memo>${BODY.trim()}</memo>\n`,
  `<memo>\n\`\`\`md\n${BODY}\`\`\`\n</memo>`,
  `\`\`\`text\n${BODY}\`\`\``,
  `\ufeff\`\`\`markdown\n${BODY}\`\`\``,
  `**Formatted memo:**\n\n${BODY}`,
  `${BODY}\n**Changes made:**\n- Added a heading`,
  `${BODY}\n修改说明：\n1、添加了标题\n2、整理了列表`,
  `\`\`\`md\n${BODY}\`\`\`\n\n---\n\nChanges:\n1. Added a heading\n2. Made a list\n\nHope this helps!`,
])('unwraps %j', (answer) => {
  expect(unwrapAnswer(MEMO, answer)).toBe(BODY);
});

it('keeps the memo’s own fences inside an outer one', () => {
  const source = '```sh\nls\n```\nthen\n```\npwd\n```\n';
  expect(unwrapAnswer(source, `\`\`\`\n${source}\`\`\``)).toBe(source);
  expect(unwrapAnswer(source, `\`\`\`\`markdown\n${source}\`\`\`\``)).toBe(source);
});

it.each([
  ['Here is the plan:\n• go\nLet me know by Friday', 'Here is the plan:\n\n- go\n\nLet me know by Friday'],
  ['Here is the plan for 3:\n• go', 'Here is the plan for 4:\n\n- go'],
  ['• go', '- go\n\nIf you miss the ferry, take the bus.'],
  ['• go', '- go\n\nNote: the shop shuts at five.'],
  ['• go', '- go\n\n如果下雨就取消。'],
  ['• go', 'Okay so the ferry leaves at nine.\n\n- go'],
  ['```md\n# a\n```', '```md\n# a\n```'],
  ['npm ci\nthen\nnpm test', '```\nnpm ci\n```\n\nthen\n\n```\nnpm test\n```'],
  ['git pull\nnpm ci', '```\ngit pull\nnpm ci\n```'],
  ['<think>mine</think>\n• go', '<think>mine</think>\n\n- go'],
  ['milk\neggs', '# Here we shop\n\n- milk\n- eggs'],
  ['<memo>\n• go\n</memo>', '<memo>\n\n- go\n\n</memo>'],
  ['```text\nfee 120\n```', '```text\nfee 210\n```'],
  ['git pull\nnpm ci', '```text\ngit pull\nnpm ci\n```'],
  ['Memo:\n• go', '**Memo:**\n\n- go'],
  ['Bike\nChanges made\nnew pads', '# Bike\n\n**Changes made:**\n- a bell'],
  ['Bike\nnew pads\nnew wheel', '# Bike\n\n**Changes made:**\n- new pads\n- new wheel'],
])('leaves alone what is the memo’s own, or the check’s to judge: %j', (source, answer) => {
  expect(unwrapAnswer(source, answer)).toBe(answer);
});
