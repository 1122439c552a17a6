// Turns the network's chances into choices, weighing each guess against the harm that it may do.
import { mayBe, mayFollow } from './labels.js';
import { CHOICES, type Chances, type Choice } from './model/index.js';
import { isListMarker, isPlain, type Row } from './rows.js';

/** What a row must be (true) or must not be (false), where that was decided elsewhere. */
export type Verdicts = Partial<Record<Choice, boolean>>;

/** For each choice, how bad it is where the line is really one of the others. A line left as typed is no worse. */
const HARM: Readonly<Record<Choice, Partial<Chances>>> = {
  paragraph: {},
  heading: { paragraph: 1, item: 1, code: 1, join: 1 },
  item: { heading: 0.5, code: 0.5, join: 0.7 },
  code: { paragraph: 1, heading: 1, item: 1, join: 1 },
  join: { paragraph: 1, heading: 1, item: 1, code: 1 },
};

/**
 * What it costs to treat two bare neighbours differently, so that one doubt does not break up a list or code.
 * Across a blank line it is half.
 */
const SWITCH = 0.25;

/** A line over an indented one heads it, whether as a heading or as an item, so neither is harm to the other. */
function harmOf(choice: Choice, chances: Chances, isOverIndented: boolean): number {
  const isFree = (truth: Choice): boolean =>
    isOverIndented && [choice, truth].every((each) => each === 'heading' || each === 'item');
  return CHOICES.reduce(
    (sum, truth) => sum + (isFree(truth) ? 0 : (HARM[choice][truth] ?? 0) * chances[truth]),
    0,
  );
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

function switchCost(above: Row, row: Row, from: Choice, to: Choice): number {
  if (from === to || [from, to].some((choice) => choice === 'heading' || choice === 'join')) return 0;
  const areAlike = isPlain(above) && isPlain(row) && !/[:：]$/.test(above.text);
  return areAlike ? SWITCH * (row.first.gap ? 0.5 : 1) : 0;
}

/** A choice for each row so far, from the last backwards, and what they are worth together. */
interface Path {
  readonly choice: Choice;
  readonly worth: number;
  readonly above?: Path;
}

/** The choices that are worth most together (Viterbi's algorithm). With no `caution`, they are the likeliest. */
export function choose(
  rows: readonly Row[],
  chances: readonly Chances[],
  caution: number,
  verdicts: readonly Verdicts[],
): Choice[] {
  let paths: Path[] = [];
  for (const [i, row] of rows.entries()) {
    const [above, below, verdict = {}] = [rows[i - 1], rows[i + 1], verdicts[i]];
    const extend = (choice: Choice): Path[] => {
      const own = row.role ? 0 : worthOf(choice, row, below, chances[i] as Chances, caution);
      if (!above) return [{ choice, worth: own }];
      const options = paths
        .filter((path) => (verdict[choice] ?? false) || mayFollow(choice, row, path.choice, above))
        .map((path) => ({
          choice,
          worth: path.worth + own - switchCost(above, row, path.choice, choice),
          above: path,
        }));
      return best(options);
    };
    const allowed = CHOICES.filter((choice) => verdict[choice] !== false && mayBe(choice, above, row, below));
    const demanded = allowed.filter((choice) => verdict[choice]);
    const extended = (demanded.length ? demanded : allowed).flatMap(extend);
    paths = extended.length ? extended : extend(isListMarker(row.marker) ? 'item' : 'paragraph');
  }
  const choices: Choice[] = [];
  for (let path = best(paths)[0]; path; path = path.above) choices.push(path.choice);
  return choices.reverse();
}

function best(paths: Path[]): Path[] {
  return paths.sort((one, other) => other.worth - one.worth).slice(0, 1);
}
