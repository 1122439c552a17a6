import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { samplesOf } from '../../src/structure/model/features.js';
import { score, unpackNetwork } from '../../src/structure/model/network.js';
import { NETWORKS } from '../../src/structure/model/weights.js';
import { readNote } from '../../src/structure/note.js';
import { atOnce } from '../../src/text/work.js';

const { note, scores } = JSON.parse(readFileSync('test/fixtures/trainer-scores.json', 'utf8'));
const samples = atOnce(samplesOf(atOnce(readNote(note))));
const networks = NETWORKS.map(unpackNetwork);

test('each network gives the scores that the trainer gave', () => {
  const own = networks.flatMap((network) => atOnce(score(network, samples)));
  expect(own).toHaveLength(scores.flat().length);
  for (const [row, wanted] of scores.flat().entries())
    for (const [at, value] of wanted.entries()) expect(own[row][at]).toBeCloseTo(value, 3);
});

test('weights that do not fit the features fail, and say why', () => {
  const longer = samples.map((sample) => ({ ...sample, shape: [...sample.shape, 0] }));
  expect(() => atOnce(score(networks[0], longer))).toThrow(/features.*Train them again/);
});
