// Turns the network's chances into choices, weighing each guess against the harm that it may do.
import { mayBe, mayFollow } from './labels.js';
import { CHOICES, type Chances, type Choice } from './model/index.js';
import { isListMarker, isPlain, type Row } from './rows.js';

/** What a row must be (true) or must not be (false), where that was decided elsewhere. */
export type Verdicts = Partial<Record<Choice, boolean>>;

const H_H = 1;
const H_IP = 0;
const H_IH = 0.7;
const H_IC = 0.7;
const H_IJ = 1;
const H_C = 1;
const H_J = 1;
const B_I = 0;
/** For each choice, how bad it is where the line is really one of the others. A line left as typed is no worse. */
const HARM: Readonly<Record<Choice, Partial<Chances>>> = {
  paragraph: {},
  heading: { paragraph: H_H, item: H_H, code: H_H, join: H_H },
  item: { paragraph: H_IP, heading: H_IH, code: H_IC, join: H_IJ },
  code: { paragraph: H_C, heading: H_C, item: H_C, join: H_C },
  join: { paragraph: H_J, heading: H_J, item: H_J, code: H_J },
};

/** What it costs to treat two bare neighbours differently, so that one doubt does not break up a list or code. */
const SWITCH = 0.25;
const OUTLINE = 1;

/** A line over an indented one heads it, whether as a heading or as an item, so neither is harm to the other. */
function harmOf(choice: Choice, chances: Chances, isOverIndented: boolean): number {
  const isFree = (truth: Choice): boolean =>
    isOverIndented && [choice, truth].every((each) => each === 'heading' || each === 'item');
  return CHOICES.reduce(
    (sum, truth) => sum + (isFree(truth) ? 1 - OUTLINE : 1) * (HARM[choice][truth] ?? 0) * chances[truth],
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
  return chances[choice] - caution * harmOf(choice, chances, isOverIndented) + (choice === 'item' ? B_I : 0);
}

function switchCost(above: Row, row: Row, from: Choice, to: Choice): number {
  if (from === to || [from, to].some((choice) => choice === 'heading' || choice === 'join')) return 0;
  const areAlike = isPlain(above) && isPlain(row) && !/[:：]$/.test(above.text);
  return areAlike ? SWITCH * (row.first.gap ? GAPPED : 1) : 0;
}
const GAPPED = 0.5;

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
