import { expect, it } from 'vitest';
import { joinBlocks, takeChanges } from '../../src/proposal/index.js';
import { fixture, propose } from './helpers.js';

const changesOf = ({ blocks }) => blocks.flatMap(({ changes = [] }) => changes);

it.each(JSON.parse(fixture('models.json')))(
  'keeps a good answer whole: $id',
  async ({ input, answer, ideal }) => {
    const { markdown, error } = await propose(input, answer);
    expect(error).toBeUndefined();
    expect(markdown).toBe(ideal);
  },
);

it.each([
  ['call bob', 'Call bob', 'punctuation'],
  ['yes we can', 'yes, we can', 'punctuation'],
  ['we dont go', "we don't go", 'punctuation'],
  ['go on monday', 'go on Monday', 'punctuation'],
  ['buy brocoli now', 'buy broccoli now', 'spelling'],
  ['thanks alot Bo', 'thanks a lot Bo', 'spelling'],
  ['we um you know go', 'we go', 'filler'],
  ['to the the shop', 'to the shop', 'filler'],
  ['我们那个明天去', '我们明天去', 'filler'],
  ['get sign off now', 'get sign-off now', 'punctuation'],
  ['get sign-off now', 'get sign off now', 'punctuation'],
  ['we go - they stay', 'we go, they stay', 'punctuation'],
  ['go on 5 june', 'go on 5 June', 'punctuation'],
  ['use 5 10 cups', 'use 5-10 cups', undefined],
  ['set it to 5 mW', 'set it to 5 MW', undefined],
  ['take 5 mg daily', 'take 5 mcg daily', undefined],
  ['he is hypotensive', 'he is hypertensive', undefined],
  ['明天去买车', '明天去卖车', undefined],
  ['pay 1200 now', 'pay 1,200 now', undefined],
  ['pay sixty now', 'pay sixth now', undefined],
  ['row 20 20 is out', 'row 20 is out', undefined],
  ['go in June please', 'go in July please', undefined],
  ['we can go', "we can't go", undefined],
  ['we now pay', 'we not pay', undefined],
  ['no no we go', 'no we go', undefined],
  ['wir zahlen nicht die Miete', 'wir zahlen nich die Miete', undefined],
  ['it is legal here', 'it is illegal here', undefined],
  ['see https://a.com/Pay now', 'see https://a.com/pay now', undefined],
  ['run `npm instal` now', 'run `npm install` now', undefined],
  ['pass: Hunter', 'pass: hunter', undefined],
  ['open Notes.txt now', 'open notes.txt now', undefined],
])('%j as %j is one change, of the kind %s', async (typed, proposed, kind) => {
  const proposal = await propose(`• tea and jam\n• ${typed}`, `- tea and jam\n- ${proposed}`);
  expect(proposal.markdown).toBe(`- tea and jam\n- ${typed}`);
  expect(changesOf(proposal).map((change) => change.kind)).toEqual([kind]);
});

it('offers a lone typo by its kind', async () => {
  expect(changesOf(await propose('teh van is late', 'the van is late'))).toMatchObject([
    { kind: 'spelling' },
  ]);
});

it('gives a polished dictation in the writer’s words, with each change apart', async () => {
  const said = [
    'so um i went to the the store and uh they didnt have any brocoli so i got spinach insted',
    'also we need to call the plumber you know its been leaking thats it',
  ];
  const polished =
    "I went to the store, and they didn't have any broccoli, so I got spinach instead.\n\n" +
    "Also, we need to call the plumber. It's been leaking.";
  const proposal = await propose(said.join(' '), `# Errands\n\n${polished}`);
  expect(proposal.error).toBeUndefined();
  expect(proposal.markdown).toBe(said.join('\n\n'));
  const taking = (isTaken) =>
    joinBlocks(proposal.blocks.map((block) => takeChanges(block, isTaken))).join('');
  expect(taking(({ kind }) => kind !== undefined)).toBe(polished);
  expect(taking(({ kind }) => kind === 'spelling')).toBe(
    said.join('\n\n').replace('brocoli', 'broccoli').replace('insted', 'instead'),
  );
});

it.each([
  ["milk\neggs and jam that's it", '- milk\n- eggs and jam', "- milk\n- eggs and jam that's it"],
  ["milk\neggs and jam\nthat's it", '- milk\n- eggs and jam', "- milk\n- eggs and jam\n\nthat's it"],
])('does not call %j cut off as %j', async (source, answer, markdown) => {
  const proposal = await propose(source, answer);
  expect([proposal.error, proposal.markdown]).toEqual([undefined, markdown]);
});

it('finds the block of a line that is one typo', async () => {
  const proposal = await propose(
    'Tell me if it is a probelm.\nThnaks,\nEllis',
    'Tell me if it is a problem.\n\nThanks,\nEllis',
  );
  expect(proposal.markdown).toBe('Tell me if it is a probelm.\n\nThnaks,\nEllis');
  expect(changesOf(proposal).map(({ kind }) => kind)).toEqual(['spelling', 'spelling']);
});

it('offers to drop a line that is only filler', async () => {
  const { blocks } = await propose("call bob\nbuy milk\nthat's it", '- call bob\n- buy milk');
  const taken = blocks.map((block) => takeChanges(block, ({ kind }) => kind === 'filler'));
  expect(joinBlocks(taken).join('')).toBe('- call bob\n- buy milk');
});

it('leaves no blank lines of an addition behind', async () => {
  const { markdown } = await propose('• tea\n• jam\n', '# Shop\n\n- tea\n- jam\n\nEnjoy the day.\n');
  expect(markdown).toBe('- tea\n- jam\n');
});
