import { meanOf } from '../../text/runs.js';
import { mapEach, type Work } from '../../text/work.js';
import { NO_VOTES, type Note, type Votes } from '../rows.js';
import type { Label } from '../types.js';
import { samplesOf } from './features.js';
import type { Vector } from './matrix.js';
import { chancesOf, ROLES, score, sigmoid, unpackNetwork, type Network } from './network.js';
import { NETWORKS } from './weights.js';

type Role = (typeof ROLES)[number];

const ROLE_OF: Partial<Record<Label, Role>> = {
  heading: 'heading',
  list: 'item',
  steps: 'item',
  tasks: 'item',
  code: 'code',
  join: 'join',
};

/** How fast caution grows with the mean doubt about a note's lines. */
const CAUTION = 5;

let networks: Network[] | undefined;

/** From each network's scores for one row. Where they disagree, their mean is a doubt. */
function votesOf(opinions: readonly Vector[]): Votes {
  const chances = opinions.map(chancesOf);
  const [text = 0, heading = 0, item = 0, code = 0, join = 0] = ROLES.map((_role, at) =>
    meanOf(chances, (own) => own[at] ?? 0),
  );
  const peer = meanOf(opinions, (scores) => sigmoid(scores[ROLES.length] ?? 0));
  return { text, heading, item, code, join, peer };
}

/** A false heading, fence or join does harm, so their odds are cut. What they lose goes to leaving the line as it is. */
function withCaution(votes: Votes, caution: number): Votes {
  const cut = (chance: number): number => chance / (chance + (1 - chance) * caution);
  const [heading, code, join] = [cut(votes.heading), cut(votes.code), cut(votes.join)];
  return { ...votes, heading, code, join, text: 1 - votes.item - heading - code - join };
}

/** Gives each row its votes: a model's where it has a label, and else the labeller's. */
export function* castVotes(note: Note): Work<void> {
  const samples = yield* samplesOf(note);
  const scores: Vector[][] = [];
  for (const network of (networks ??= NETWORKS.map(unpackNetwork)))
    scores.push(yield* score(network, samples));
  const votes = yield* mapEach(samples, (_sample, i) => votesOf(scores.map((own) => own[i] ?? [])));
  const open = votes.filter((_votes, i) => !note.rows[i]?.settled);
  const doubt = meanOf(
    open,
    ({ text, heading, item, code, join }) => 1 - Math.max(text, heading, item, code, join),
  );
  const caution = Math.exp(CAUTION * doubt);
  for (const [i, row] of note.rows.entries()) {
    if (row.label) row.votes = { ...NO_VOTES, text: 0, [ROLE_OF[row.label] ?? 'text']: 1 };
    else if (!row.settled) row.votes = withCaution(votes[i] ?? NO_VOTES, caution);
  }
}
