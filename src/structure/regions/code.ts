// Where code starts and ends. A region is whole or not there.
import type { Vocabulary } from '../../languages/index.js';
import {
  isDrawn,
  isSchedule,
  looksLikeCode,
  opensBlock,
  startAlike,
  startsCommand,
} from '../../text/commands.js';
import { isLinkLine, isTagLine } from '../../text/inline.js';
import { withLf } from '../../text/lines.js';
import { lastOf, meanOf, runsOf, type Run } from '../../text/runs.js';
import { endsInColon } from '../../text/sentences.js';
import { commandOf } from '../emphasis.js';
import { isBare, NO_VOTES, type Note, type Row } from '../rows.js';
import { bestSplit } from '../split.js';

/** Prose that is fenced is worse than code that is not. */
const PROSE = /^e\.g\.|^\p{Lu}\p{Ll}+,? \p{L}|^[^#/'"]*(?:[\u3040-\u9fff]{2}|(?:(?<!\S)\p{L}+[,:]? ){4})/u;
const ONLY_WORDS = /^(?:\p{L}+[,，]? \p{L}[\p{L} ,，']*|[\u3040-\u9fff，]{3,})[.:。：]?$/u;
const LABELLED_TAGS = /^\p{L}[\p{L} ]{0,20}[:：](?:\s*[#@]\p{L}[^\s#@]*)+$/u;
const COMMENT = /^(?:#[ !]|\/\/|\/\*|-- )/;
const GOES_ON = /[\\{([]$|(?:&&|\|)$/;
/** The cost of parting two lines that the code's own shape ties together. */
const TIED = 2;
/** The cost of parting other lines. */
const COST = { least: 0.05, peer: 0.3, alike: 0.9 };
/** The vote that a line needs to be code, by its looks. Over 1, it takes code on both sides. */
const BAR = { command: 0.1, opener: 0.3, cue: 0.38, other: 0.5, prose: 0.9, words: 1.7 };

function mayBeCode(row: Row, below: Row | undefined): boolean {
  const { text, marker } = row;
  if (row.isInScript) return true;
  if (row.settled || row.isFinished || marker?.form === 'typed' || LABELLED_TAGS.test(text)) return false;
  if (marker?.type === 'heading' && marker.value > 1) return false;
  // A memo app must still see tags and mentions. `#endif` and `@Override` are neither.
  const isDecorator =
    text.startsWith('@') &&
    below?.gap === 0 &&
    /^(?:async|def|class|public|private|export|fun)/.test(below.text);
  return !isTagLine(text) || isDecorator || /^#(?:endif|else|end)$/.test(text);
}

/** For each row, what it costs to have code on one side of the line break above it and prose on the other. */
function costsOf(rows: readonly Row[]): number[] {
  // The indentation of the line that opened the block of code which the rows are in.
  let margin = Infinity;
  return rows.map((row, i) => {
    const above = rows[i - 1];
    if (!above) return 0;
    if (row.indent <= margin) margin = Infinity;
    const opens =
      row.indent > above.indent &&
      (above.votes.code > BAR.opener || (!!above.isSaid && !row.marker)) &&
      (opensBlock(above.text) || looksLikeCode(above.text));
    if (opens && !row.gap) margin = Math.min(margin, above.indent);
    if (margin < Infinity) return TIED;
    if (row.gap) return COST.least;
    const isComment = COMMENT.test(above.text) || COMMENT.test(row.text);
    const isTied =
      GOES_ON.test(above.text) ||
      /^[)}\]]/.test(row.text) ||
      (isDrawn(row.text) && /^(?:\.|\S+\/)$/.test(above.text));
    if (isTied) return TIED;
    if (startAlike(above.text, row.text)) return COST.alike;
    return isComment
      ? COST.alike
      : COST.least + (row.indent === above.indent ? COST.peer * row.votes.peer : 0);
  });
}

function gainOf(row: Row, above: Row | undefined, below: Row | undefined, { talking }: Vocabulary): number {
  if (!mayBeCode(row, below)) return -Infinity;
  if (isDrawn(row.text) && [above, below].some((other) => other && isDrawn(other.text))) return TIED;
  if (row.label) return (row.votes.code - 0.5) * 4 * TIED;
  if (isSchedule(row.text)) return TIED;
  const text = row.text.normalize();
  // Words alone are prose between commands, unless a prompt above shows that they are its output.
  const hasCue = looksLikeCode(text, row.indent);
  const isWords = ONLY_WORDS.test(text) && (hasCue ? talking.has(text) : row.votes.code < 0.7);
  if (isWords && !above?.text.startsWith('$ ')) return row.votes.code - BAR.words;
  const isCommand =
    startsCommand(text) &&
    !row.marker &&
    row.votes.heading < 0.3 &&
    !PROSE.test(text.replace(/(?:\/\/|#).*/, ''));
  // A quote shows no indentation, so what a message sets in under one of its own lines needs a fence.
  const isSetIn = row.isSaid && !row.marker && row.indent > (above?.indent ?? 0);
  if (hasCue && !isSetIn) return row.votes.code - (isCommand ? BAR.command : BAR.cue);
  // A sentence, a label or an item that counts need more.
  const isProse = PROSE.test(text) || isLinkLine(text) || (row.count?.length ?? 0) > 1 || endsInColon(text);
  if (isSetIn && !isProse) return TIED;
  return row.votes.code - (isProse && !COMMENT.test(text) ? BAR.prose : BAR.other);
}

/** With no code beside it, `# line` is Markdown's heading, `> line` its quote and `- line` its item. */
function isMarkdown(run: Run<Row>): boolean {
  return run.every(
    ({ marker, label, text }) => marker?.form === 'markdown' && !label && !text.startsWith('>>> '),
  );
}

/** People send a word to a line, which elsewhere would look like a program's output. */
function isTalk(run: Run<Row>): boolean {
  return run.every(
    ({ isSaid, label, indent, text }) =>
      isSaid && !label && !indent && /^[\p{L}\p{M}\d ,.!?'’]+$/u.test(text) && !startsCommand(text),
  );
}

/** The rows, with one for each region of code. */
export function withCode({ text, rows, vocabulary }: Note): Row[] {
  // Commands that are each explained on their own line are items, which show them in backticks.
  const isExplained = (row: Row): boolean =>
    isBare(row) && !row.label && commandOf(row.text, vocabulary) !== '';
  for (const run of runsOf(
    rows,
    (above, row) =>
      !row.gap && row.votes.code + row.votes.item > 0.1 && isExplained(row) && isExplained(above),
  ))
    if (run.length > 1 && meanOf(run, (row) => looksLikeCode(commandOf(row.text, vocabulary))) >= 0.5)
      for (const row of run) row.votes = { ...NO_VOTES, text: 0, item: 1, peer: 1 };
  const gains = rows.map((row, i) => gainOf(row, rows[i - 1], rows[i + 1], vocabulary));
  const costs = costsOf(rows);
  const isCode = bestSplit(
    // What is set in under a line of code has no say against it.
    gains.map((gain, i) =>
      costs[i] === TIED && gain > -Infinity ? Math.max(gain, (rows[i]?.votes.code ?? 0) - BAR.cue) : gain,
    ),
    costs.map((cost, i) => (gains[i - 1] === -Infinity || gains[i] === -Infinity ? 0 : cost)),
  );
  const code = new Set(rows.filter((_row, i) => isCode[i]));
  const together = (above: Row, row: Row, [first]: Run<Row>): boolean =>
    code.has(above) && code.has(row) && !(row.gap && row.indent < first.indent);
  return runsOf(rows, together).flatMap((run) => {
    const [first] = run;
    if (!code.has(first) || isMarkdown(run) || isTalk(run)) return run;
    const [{ from }, { to }] = [first, lastOf(run)];
    const settled = [{ from, to, form: 'code' as const, words: withLf(text.slice(from, to)) }];
    return { ...first, to, marker: undefined, count: undefined, settled };
  });
}
