import { mapEach, type Work } from '../../text/work.js';
import { NO_VOTES, type Note, type Votes } from '../rows.js';
import type { Label } from '../types.js';
import { samplesOf } from './features.js';
import { score, sigmoid, unpackNetwork, type Network } from './network.js';
import { NETWORK } from './weights.js';

/** In the order of the network's scores. */
export const ROLES = ['text', 'heading', 'item', 'code', 'join'] as const;
type Role = (typeof ROLES)[number];

const ROLE_OF: Partial<Record<Label, Role>> = {
  heading: 'heading',
  list: 'item',
  steps: 'item',
  tasks: 'item',
  code: 'code',
  join: 'join',
};

let network: Network | undefined;

function votesOf(scores: readonly number[]): Votes {
  const odds = ROLES.map((_role, index) => Math.exp(scores[index] ?? 0));
  const total = odds.reduce((sum, each) => sum + each);
  const [text = 0, heading = 0, item = 0, code = 0, join = 0] = odds.map((each) => each / total);
  return { text, heading, item, code, join, peer: sigmoid(scores[ROLES.length] ?? 0) };
}

/** Gives each row its votes: a model's where it has a label, and else the labeller's. */
export function* castVotes(note: Note): Work<void> {
  network ??= unpackNetwork(NETWORK);
  const scores = yield* score(network, yield* samplesOf(note));
  yield* mapEach(note.rows, (row, i) => {
    if (row.label) row.votes = { ...NO_VOTES, text: 0, [ROLE_OF[row.label] ?? 'text']: 1 };
    else if (!row.settled) row.votes = votesOf(scores[i] ?? []);
  });
}
