import { byLine, finding as found } from '../check/findings.js';
import { addTo, surplusOf } from '../text/collections.js';
import { LETTER } from '../text/words.js';
import type { Block, Finding } from './types.js';

interface End {
  readonly block: Block;
  readonly finding: Finding;
}

/** An amount with its sign, a word or a symbol. */
const PIECE = new RegExp(`[-+−]?\\p{Sc}?\\d+(?:[.,:]\\d+)*%?|(?:${LETTER})+|[\\p{L}\\p{S}]`, 'gu');

/** Words dropped in one place and added in another are a move, and its two ends share one tick. */
export function markMoves(blocks: Block[]): Block[] {
  const waiting = new Map<string, End[]>();
  const ties: Block[][] = [];
  for (const block of blocks) {
    for (const finding of block.findings) {
      if (finding.expected || finding.kind === 'changed') continue;
      // Sorted, since a diff may draw the edges of a moved stretch at different words.
      const text = finding.before + finding.after;
      const words = text.toLowerCase().match(/\p{L}/gu)?.sort().join('') ?? text;
      const other = waiting.get(`${finding.kind === 'added' ? 'dropped' : 'added'} ${words}`)?.pop();
      const own = { block, finding };
      if (!other) {
        addTo(waiting, `${finding.kind} ${words}`, own);
        continue;
      }
      if (finding.before) tellChange(own, other);
      else tellChange(other, own);
      finding.kind = other.finding.kind = 'moved';
      if (other.block !== block) ties.push([other.block, block]);
    }
  }
  const unused = blocks.reduce((next, { group = -1 }) => Math.max(next, group + 1), 0);
  for (const [block, group] of tiedTogether(ties)) block.group = unused + group;
  return blocks;
}

/** Words that changed on their way, in a number, a sign or a capital, get a finding that says how. */
function tellChange({ block, finding: { before, line } }: End, { finding: { after } }: End): void {
  const [old = [], proposed = []] = [before, after].map((text) => text.match(PIECE) ?? []);
  const [gone, come] = [surplusOf(old, proposed).join(' '), surplusOf(proposed, old).join(' ')];
  if (gone || come) block.findings = [...block.findings, found(gone, come, line)].sort(byLine);
}

/** A number for each member of these lists, which it shares with all that a chain of them ties it to. */
export function tiedTogether<Member>(ties: readonly (readonly Member[])[]): Map<Member, number> {
  const tiesOf = new Map<Member, (readonly Member[])[]>();
  for (const tie of ties) for (const member of tie) addTo(tiesOf, member, tie);
  const groups = new Map<Member, number>();
  ties.forEach((first, group) => {
    // A set's loop also takes in what is added on the way.
    const chain = new Set([first]);
    for (const tie of chain)
      for (const member of tie.filter((one) => !groups.has(one))) {
        groups.set(member, group);
        for (const next of tiesOf.get(member) ?? []) chain.add(next);
      }
  });
  return groups;
}
