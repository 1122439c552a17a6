import { takeChanges } from '../../proposal/index.js';
import { tiedTogether } from '../../proposal/moves.js';
import type { Block } from '../../proposal/types.js';
import { addTo, surplusOf } from '../../text/collections.js';
import { stepOf } from '../../text/markers.js';
import { splitWords } from '../../text/words.js';

/** Stands among a text's words for a line that has none of its words in the other text. */
const WHOLE_LINE = '\n';

/**
 * The groups of the blocks, by their indices, between which text may have moved. The check names only the moves that
 * it recognises. Applying one end of any other would lose a line or double it. So here it is enough that one
 * ticked block loses a word that another gains, or loses a line while another gains one.
 */
export function tiedGroups(blocks: readonly Block[]): Map<number, number> {
  const named = new Map<number, number[]>();
  const [losers, gainers] = [new Map<string, number[]>(), new Map<string, number[]>()];
  blocks.forEach((block, index) => {
    const { source, ticked, findings, group } = block;
    if (group !== undefined) addTo(named, group, index);
    if (!ticked || findings.every(({ expected }) => expected)) return;
    // A mended spelling or a dropped filler moves nothing.
    const { markdown } = takeChanges(block, (change) => change.ticked && !change.kind);
    for (const word of missingWords(source, markdown)) addTo(losers, word, index);
    for (const word of missingWords(markdown, source)) addTo(gainers, word, index);
  });
  const traded = [...losers].map(([word, lost]) => gainers.get(word)?.concat(lost) ?? []);
  return tiedTogether([...named.values(), ...traded]);
}

/** The words that `text` has more often than `other`, whatever their case. */
function missingWords(text: string, other: string): Set<string> {
  const lines = text.split('\n').map(wordsOf);
  const missing = new Set(surplusOf(lines.flat(), other.split('\n').flatMap(wordsOf)));
  if (lines.some((words) => words.length && words.every((word) => missing.has(word))))
    missing.add(WHOLE_LINE);
  return missing;
}

/** Without a step's number, which changes when a line above it moves. */
function wordsOf(line: string): readonly string[] {
  return splitWords(line.slice(stepOf(line).length).toLowerCase()).words;
}
