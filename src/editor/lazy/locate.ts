import { MapMode, type ChangeDesc, type Text } from '@codemirror/state';
import type { Swap } from '../session.js';
import { findFences } from './fences.js';

type Span = Omit<Swap, 'replacement'>;

/**
 * Where each span of `base` stands in `doc`, or null where it may no longer be replaced. Mapping alone never
 * reports a conflict, so a span must also hold its text, span whole lines and have no new fence open above it.
 */
export function locate(spans: readonly Span[], base: Text, drift: ChangeDesc, doc: Text): (number | null)[] {
  if (drift.empty) return spans.map((span) => span.from);
  const before = base.toString();
  const now = doc.toString();
  const wasFenced = fenceTest(before);
  const isFenced = fenceTest(now);
  let reached = 0;

  const places = spans.map(({ from: origin, source }) => {
    const from = source ? drift.mapPos(origin, 1) : drift.mapPos(origin, -1, MapMode.TrackDel);
    if (from === null || from < reached || !now.startsWith(source, from)) return null;
    const to = from + source.length;
    const holds =
      (!source || drift.mapPos(origin + source.length, -1) === to) &&
      (startsLine(now, from) || !startsLine(before, origin)) &&
      (source.endsWith('\n') || endsLine(now, to) || !endsLine(before, origin + source.length)) &&
      isFenced(from) === wasFenced(origin);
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

/** Tells whether a position is inside a code fence. Positions must be asked in rising order. */
function fenceTest(text: string): (at: number) => boolean {
  const fences = findFences(text);
  let next = 0;
  return (at) => {
    while ((fences[next]?.to ?? Infinity) < at) next++;
    return (fences[next]?.from ?? Infinity) < at;
  };
}
