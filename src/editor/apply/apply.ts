import { isolateHistory } from '@codemirror/commands';
import { ChangeSet, Text, type ChangeDesc } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { diff } from '../../text/edits.js';
import { counted } from '../../review/summary.js';
import { isChanged } from '../../review/types.js';
import { atRest, say, type Applied, type Idle, type Message, type Swap } from '../session.js';
import { currentSession, enter, setSession } from '../state.js';
import { locate } from './locate.js';
import { plan } from './plan.js';

const REFUSED = 'The editor refused this change, so the text is as it was.';

export function accept(view: EditorView): void {
  const { state } = view;
  const session = currentSession(state);
  if (session.status !== 'reviewing') return;
  const blocks = plan(state, session);
  const swaps = blocks.flatMap(({ at, piece, group, block: { from, source } }) => {
    if (at === null || piece === source) return [];
    const swap = { from: at, source, replacement: piece, group };
    const end = session.request.from + from + source.length;
    return [isTypedAt(session.drift, end) ? keepLineEnd(state.doc, swap) : swap];
  });
  const left = blocks.filter(({ block, stale }) => stale && block.ticked && isChanged(block)).length;

  if (!swaps.length) {
    const message = withLeft('Nothing was applied.', left);
    enter(view, atRest(session, { status: 'idle', message }), 'beautify.discard');
    view.focus();
    return;
  }
  const changes = minimalChanges(swaps, state.doc);
  const after = changes.apply(state.doc);
  const message = withLeft('Changes applied.', left);
  const drift = ChangeSet.empty(after.length).desc;
  const applied: Applied = {
    status: 'applied',
    before: state.doc,
    after,
    inverse: changes.invert(state.doc),
    swaps: invert(swaps),
    drift,
    message,
  };
  if (!commit(view, changes, applied, 'input.beautify'))
    enter(view, { ...session, warning: REFUSED }, 'beautify.refuse', state.phrase(REFUSED));
}

export function revert(view: EditorView): void {
  const { state } = view;
  const session = currentSession(state);
  if (session.status !== 'applied') return;
  const places = locate(session.swaps, session.after, session.drift, state.doc);
  const swaps = session.swaps.flatMap((swap, index) => {
    const from = places[index] ?? null;
    if (from === null) return [];
    const staysBelow = places[index + 1] === null ? session.swaps[index + 1] : undefined;
    const placed = { ...keepGap(swap, staysBelow), from };
    const end = swap.from + swap.source.length;
    return [
      staysBelow?.from === end || isTypedAt(session.drift, end) ? keepLineEnd(state.doc, placed) : placed,
    ];
  });
  const outcome = swaps.length ? 'Reverted.' : 'Nothing was reverted.';
  const message = withLeft(outcome, session.swaps.length - swaps.length);
  if (!commit(view, minimalChanges(swaps, state.doc), { status: 'idle', message }, 'input.beautify.revert')) {
    enter(view, { ...session, notice: { status: 'idle', message: say(REFUSED) } }, 'beautify.refuse');
  }
}

/** Dispatches all of the changes as one undo step, or none of them if a host's filter would alter any. */
function commit(
  view: EditorView,
  changes: ChangeSet,
  next: (Applied | Idle) & { message: Message },
  userEvent: string,
): boolean {
  const { state } = view;
  const effects = [setSession.of(next), EditorView.announce.of(next.message(state))];
  // A cursor goes past what is put in at its place, so that it stays after a marker, and leaves a closing fence.
  const selection = state.selection.map(changes, 1);
  const spec = { changes, selection, effects, annotations: isolateHistory.of('full'), userEvent };
  const tr = state.update(spec);
  if (!tr.newDoc.eq(changes.apply(state.doc))) return false;
  // A filter that rebuilds the transaction has allowed the change, but may have left out what goes with it.
  const lost = effects.filter((effect) => !tr.effects.includes(effect));
  if (!lost.length && tr.isUserEvent(userEvent)) view.dispatch(tr);
  else view.dispatch({ ...spec, effects: [...tr.effects, ...lost], selection: tr.selection, filter: false });
  // The host's own `dispatch` may have dropped it.
  if (!changes.empty && view.state.doc === state.doc) return false;
  view.focus();
  return true;
}

/** Touches only the characters that differ, so cursors and collaborators' edits stay where they are. */
function minimalChanges(swaps: readonly Swap[], doc: Text): ChangeSet {
  const changes = swaps.flatMap(({ from, source, replacement }) =>
    diff(source, replacement).map((edit) => ({
      from: from + edit.fromA,
      to: from + edit.toA,
      insert: Text.of(replacement.slice(edit.fromB, edit.toB).split('\n')),
    })),
  );
  return ChangeSet.of(changes, doc.length);
}

function isTypedAt(drift: ChangeDesc, at: number): boolean {
  return drift.mapPos(at, -1) < drift.mapPos(at, 1);
}

/** Keeps a line ending that the swap would remove, for a line after it that must not run on. */
function keepLineEnd(doc: Text, swap: Swap): Swap {
  const { from, source, replacement } = swap;
  const to = from + source.length;
  const glued =
    replacement && !replacement.endsWith('\n') && doc.lineAt(to).to > to && doc.lineAt(to).from === to;
  return glued ? { ...swap, replacement: `${replacement}\n` } : swap;
}

/** If the block below was added by Accept and is not reverted, the blank line above it is kept as well. */
function keepGap(swap: Swap, staysBelow: Swap | undefined): Swap {
  const { from, source, replacement } = swap;
  if (staysBelow?.replacement !== '' || staysBelow.from !== from + source.length) return swap;
  return { ...swap, replacement: replacement.trimEnd() + source.slice(source.trimEnd().length) };
}

function invert(swaps: readonly Swap[]): Swap[] {
  let shift = 0;
  return swaps.map(({ from, source, replacement, group }) => {
    const inverse = { from: from + shift, source: replacement, replacement: source, group };
    shift += replacement.length - source.length;
    return inverse;
  });
}

function withLeft(outcome: string, left: number): Message {
  if (!left) return say(outcome);
  const forms = ['1 edited block was left alone.', '$ edited blocks were left alone.'] as const;
  return (state) => `${state.phrase(outcome)} ${counted(left, forms, state.phrase.bind(state))}`;
}
