import { expect, it } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { promptAction, transformPrompt } from '../../src/prompt/index.js';
import { LANGUAGES } from '../../src/prompt/locales/index.js';

it('writes the instruction of the intent that the writer picks', () => {
  const run = (intent) =>
    promptAction().run('Write a poem about rain', { profile: 'none', mode: 'casual', intent }).text;
  const { generation, analysis } = LANGUAGES.en.intents;
  expect(run('automatic')).toContain(generation);
  expect(run('analysis')).toBe(run('automatic').replace(generation, analysis));
});

const TASKS = [
  'Plan my trip\n\nPacking\n• passport\n• charger\n\nname: Ana\ncity: Oslo',
  'Fix this\n\n==> a.py <==\nx = 1\n\n// ---- FILE: b.py ----\ny = 2',
  '帮我写一首诗,要短一点\n\n1、春天\n2、秋天',
  'Tolong buatkan ringkasan\n\n```\n<b>x</b>\n```',
];

it.each([undefined, 'claude', 'codex', 'gemini', 'grok'])(
  'Beautify leaves a prompt alone, with the profile %s',
  async (profile) => {
    for (const prompt of TASKS) {
      const { transformedPrompt } = transformPrompt({ prompt, profile });
      expect((await formatMemo(transformedPrompt)).markdown).toBe(transformedPrompt);
    }
  },
);
