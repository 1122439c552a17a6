import { expect, it } from 'vitest';
import { checkIntegrity, formatMemo } from '../../src/core.js';
import { toBlocks } from '../../src/proposal/blocks.js';
import { banner, run } from '../context/helpers.js';
import { propose } from './helpers.js';

it.each([
  ['// Output:\n\tfor i {\n\t}\n}', '## // Output:\n\tfor i {'],
  ['wash up\ndry it well\n\nthen\n\nrest now', '1. wash up\n2. dry it all\n\nthen\n\n3. rest now'],
])('what is left of a mangled answer passes the check: %j as %j', async (source, answer) => {
  const { markdown, findings } = await propose(source, answer);
  expect(findings).not.toEqual([]);
  expect(checkIntegrity(source, markdown)).toEqual([]);
});

it('calls a dropped comment text, though it holds a number', async () => {
  const { findings } = await formatMemo(banner('a.py', '# needs 3.11\nrun()'), { style: 'minimal' });
  expect(findings).toContainEqual(expect.objectContaining({ before: '# needs 3.11', subject: 'word' }));
});

it('checks the text that `strict` moves from between two files', async () => {
  const text = `${banner('a.py', 'a()')}\n• fee 120\n• no refund\n\n${banner('b.py', 'b()')}`;
  const { drafts } = await run(text, { style: 'strict' });
  const unexpected = (some) =>
    toBlocks(text, some)
      .filter((block) => !block.ticked)
      .flatMap((block) => block.findings.filter((finding) => !finding.expected));
  expect(drafts[0].markdown).toContain('- fee 120');
  expect(unexpected(drafts)).toEqual([]);
  const faulty = JSON.parse(JSON.stringify(drafts).replaceAll('- fee 120', '- fee 210'));
  expect(unexpected(faulty)).toMatchObject([{ before: '120', after: '210', line: 5 }]);
});
