// Blocks that are safe alone may not be so together. Two lists run together even across a blank line, so a `5.`
// under an unticked `1.` would show as 2.
import { normalised } from '../check/block.js';
import { finding } from '../check/findings.js';
import { Answer } from '../check/read/answer.js';
import { surplusOf } from '../text/collections.js';
import { countBreaks, endsInBlankLine } from '../text/lines.js';
import { STEP_MARKER } from '../text/markers.js';
import { joinBlocks } from './join.js';
import type { Block, Finding } from './types.js';

/** What these show depends on what stands above them: a step, an indented line, a tag or a link's label. */
const DEPENDENT = new RegExp(String.raw`^[\r\n]*(?:[ \t]|${STEP_MARKER}\s|<|\[[^\]]*\]:)`);

/**
 * Unticks, with a finding, the blocks that would renumber or hide a line under these ticks. The writer may tick
 * such a block all the same. The finding is taken back once ticking it is safe.
 */
export function checkMix(blocks: readonly Block[]): Block[] {
  const retried = blocks.map((block) => (block.clash ? { ...block, ticked: true } : block));
  const left = blocks.some(({ clash }) => clash) ? clashes(retried) : [];
  return untickClashes(
    blocks.map((block, index) => {
      const { clash, ...rest } = block;
      return clash && !left[index]
        ? { ...rest, findings: block.findings.filter((found) => found !== clash) }
        : block;
    }),
  );
}

/** What is unticked stands as typed, and may then clash with the block above. */
function untickClashes(blocks: Block[]): Block[] {
  const found = clashes(blocks);
  const result = blocks.map((block, index) => {
    const clash = found[index];
    if (!clash || block.clash || !block.ticked || block.markdown === block.source) return block;
    return { ...block, ticked: false, findings: [...block.findings, clash], clash };
  });
  return result.some((block, index) => block !== blocks[index]) ? untickClashes(result) : blocks;
}

/** For each block, what goes wrong in its stretch. A stretch ends at a blank line above what depends on nothing. */
function clashes(blocks: readonly Block[]): (Finding | undefined)[] {
  const pieces = joinBlocks(blocks);
  const found: (Finding | undefined)[] = [];
  let [line, isParted] = [1, true];
  for (let end = 1; end <= blocks.length; end++) {
    const [last = '', next] = [pieces[end - 1], pieces[end]];
    if (last) isParted = endsInBlankLine(last);
    if (next === '' || (next !== undefined && (!isParted || DEPENDENT.test(next)))) continue;
    const stretch = blocks.slice(found.length, end);
    // Straight under a line of text, a typed `2)` was no list.
    const runsOn = found.length > 0 && !endsInBlankLine(blocks[found.length - 1]?.source ?? '');
    const typed = (runsOn ? 'text\n' : '') + stretch.map(({ source }) => source).join('');
    const [before, after = ''] = clashIn(typed, stretch, pieces.slice(found.length, end))?.split('\n') ?? [];
    for (const { source } of stretch) {
      found.push(before === undefined ? undefined : finding(before, after, line));
      line += countBreaks(source);
    }
  }
  return found;
}

/** What the pieces misrepresent once they are put together, and did not as typed or alone. */
function clashIn(typed: string, blocks: readonly Block[], pieces: readonly string[]): string | undefined {
  const applied = pieces.filter((piece, index) => piece !== blocks[index]?.source);
  if (!applied.length || !pieces.slice(1).some((piece) => DEPENDENT.test(piece))) return;
  const together = oddities(pieces.join(''));
  if (!together.length) return;
  return surplusOf(together, [typed, ...applied].flatMap(oddities))[0];
}

/** Each as what is written and what shows, on two lines. */
function oddities(markdown: string): string[] {
  const { text, leaves } = new Answer(normalised(markdown), false);
  return leaves.flatMap(({ type, item, markers, from, to }) => {
    if (type === 'def' || type === 'html') return [`${text.slice(from, to).split('\n', 1).join('')}\n`];
    const isRenumbered = markers && item?.number !== undefined && item.number !== Number(item.sign);
    return isRenumbered ? [`${item.sign}.\n${item.number}.`] : [];
  });
}
