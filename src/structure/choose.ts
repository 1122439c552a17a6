// Turns the labeller's chances into choices, weighing each guess against the harm that it may do.
import type { Work } from '../text/work.js';
import { mayBe, mayFollow } from './labels.js';
import { CHOICES, type Chances, type Choice } from './model/index.js';
import { isListMarker, isPlain, type Row } from './rows.js';

/** What a row must be (true) or must not be (false), where that was decided elsewhere. */
export type Verdicts = Partial<Record<Choice, boolean>>;

/** For each choice, how bad it is where the line is really one of the others. A line left as typed is no worse. */
const HARM: Readonly<Record<Choice, Partial<Chances>>> = {
  paragraph: {},
  heading: { paragraph: 1, item: 1, code: 1, join: 1 },
  item: { heading: 1, code: 0.5, join: 0.5 },
  code: { paragraph: 1, heading: 1, item: 1, join: 1 },
  join: { paragraph: 1, heading: 1, item: 1, code: 1 },
};

/** What it costs to treat two bare neighbours differently, so that one doubt does not break up a list or code. */
const SWITCH = 0.15;

/** A line over an indented one heads it, whether as a heading or as an item, so neither is harm to the other. */
function harmOf(choice: Choice, chances: Chances, isOverIndented: boolean): number {
  const { paragraph = 0, heading = 0, item = 0, code = 0, join = 0 } = HARM[choice];
  const isFree = isOverIndented && (choice === 'heading' || choice === 'item');
  const ofHeads = isFree ? 0 : heading * chances.heading + item * chances.item;
  return ofHeads + paragraph * chances.paragraph + code * chances.code + join * chances.join;
}

/** What a choice is likely to gain, less `caution` times the harm that it is likely to do. */
function worthOf(
  choice: Choice,
  row: Row,
  below: Row | undefined,
  chances: Chances,
  caution: number,
): number {
  const { marker, first } = row;
  if (marker && !isListMarker(marker) && choice === 'paragraph') return 1 - chances.code - chances.join;
  // What is an item as typed takes no harm from staying one.
  if (choice === 'item' && (marker?.form === 'markdown' || marker?.type === 'bullet')) return chances.item;
  const isOverIndented = (below?.first.indent ?? 0) > first.indent + 1;
  return chances[choice] - caution * harmOf(choice, chances, isOverIndented);
}

/** Whether two neighbours are bare lines, of which the first does not introduce the second. */
function areAlike(above: Row | undefined, row: Row): boolean {
  return above !== undefined && isPlain(above) && isPlain(row) && !/[:：]$/.test(above.text);
}

function isSwitch(from: Choice, to: Choice): boolean {
  return from !== to && from !== 'heading' && from !== 'join' && to !== 'heading' && to !== 'join';
}

/** A choice for each row so far, from the last backwards, and what they are worth together. */
interface Path {
  readonly choice: Choice;
  readonly worth: number;
  readonly above?: Path;
}

/** The choices that are worth most together (Viterbi's algorithm). With no `caution`, they are the likeliest. */
export function* choose(
  rows: readonly Row[],
  chances: readonly Chances[],
  caution: number,
  verdicts: readonly Verdicts[],
): Work<Choice[]> {
  let paths: Path[] = [];
  for (const [i, row] of rows.entries()) {
    const [above, below, verdict = {}] = [rows[i - 1], rows[i + 1], verdicts[i]];
    const switchCost = areAlike(above, row) ? SWITCH : 0;
    const extend = (choice: Choice): Path | undefined => {
      const own = row.role ? 0 : worthOf(choice, row, below, chances[i] as Chances, caution);
      if (!above) return { choice, worth: own };
      let best: Path | undefined;
      for (const path of paths) {
        const worth = path.worth + own - (isSwitch(path.choice, choice) ? switchCost : 0);
        const isAllowed = verdict[choice] === true || mayFollow(choice, row, path.choice, above);
        if (isAllowed && worth > (best?.worth ?? -Infinity)) best = { choice, worth, above: path };
      }
      return best;
    };
    const pathsOf = (choices: readonly Choice[]): Path[] => choices.map(extend).filter((path) => !!path);
    const allowed = CHOICES.filter((choice) => verdict[choice] !== false && mayBe(choice, above, row, below));
    const demanded = allowed.filter((choice) => verdict[choice]);
    const extended = pathsOf(demanded.length ? demanded : allowed);
    paths = extended.length ? extended : pathsOf([isListMarker(row.marker) ? 'item' : 'paragraph']);
    yield;
  }
  const choices: Choice[] = [];
  for (let path = paths.sort((one, other) => other.worth - one.worth)[0]; path; path = path.above)
    choices.push(path.choice);
  return choices.reverse();
}
