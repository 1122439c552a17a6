import { MapMode, type ChangeDesc, type Text } from '@codemirror/state';
import { findVerbatim } from '../../text/verbatim.js';
import type { Swap } from '../session.js';

type Span = Omit<Swap, 'replacement'>;

/**
 * Where each span of `base` stands in `doc`, or null where it may no longer be replaced. Mapping alone never
 * reports a conflict, so a span must also hold its text, span whole lines and not have come to lie in a fence.
 */
export function locate(spans: readonly Span[], base: Text, drift: ChangeDesc, doc: Text): (number | null)[] {
  if (drift.empty) return spans.map((span) => span.from);
  const before = base.toString();
  const now = doc.toString();
  const wasVerbatim = verbatimTest(before);
  const isVerbatim = verbatimTest(now);
  let reached = 0;

  const places = spans.map(({ from: origin, source }) => {
    const from = source ? drift.mapPos(origin, 1) : drift.mapPos(origin, -1, MapMode.TrackDel);
    if (from === null || from < reached || !now.startsWith(source, from)) return null;
    const to = from + source.length;
    const holds =
      (!source || drift.mapPos(origin + source.length, -1) === to) &&
      (startsLine(now, from) || !startsLine(before, origin)) &&
      (source.endsWith('\n') || endsLine(now, to) || !endsLine(before, origin + source.length)) &&
      isVerbatim(from) === wasVerbatim(origin);
    if (holds) reached = to;
    return holds ? from : null;
  });

  const broken = new Set(spans.filter((_, index) => places[index] === null).map((span) => span.group));
  return spans.map(({ group }, index) =>
    group !== undefined && broken.has(group) ? null : (places[index] ?? null),
  );
}

function startsLine(text: string, at: number): boolean {
  return at === 0 || text[at - 1] === '\n';
}

function endsLine(text: string, at: number): boolean {
  return at === text.length || text[at] === '\n';
}

/** Tells whether a position is inside a fence or another verbatim block. Positions must be asked in rising order. */
function verbatimTest(text: string): (at: number) => boolean {
  const blocks = findVerbatim(text).map(({ from, to, closed }) => ({ from, to: closed ? to : Infinity }));
  let next = 0;
  return (at) => {
    while ((blocks[next]?.to ?? Infinity) <= at) next++;
    return (blocks[next]?.from ?? Infinity) < at;
  };
}
