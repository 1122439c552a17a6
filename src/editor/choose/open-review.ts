import type { EditorState, Text } from '@codemirror/state';
import { Decoration, EditorView, logException, type DecorationSet } from '@codemirror/view';
import { ReviewView } from '../../review/review-view.js';
import { diff, mapPlace } from '../../text/edits.js';
import { resultOf, type Picks, type Remedy } from '../../review/types.js';
import { plan, summary } from '../apply/plan.js';
import { config } from '../config.js';
import { asError } from '../propose/answer.js';
import { propose } from '../propose/propose.js';
import { requestedLines, snapshot, type Reviewing } from '../session.js';
import { currentSession, enter, setSession, type ReviewHandle } from '../state.js';
import { carryChoices, chosenBlocks, withBlocks } from './choices.js';
import { corrected } from './corrections.js';
import { fitReview } from './fit.js';
import { focusReview } from './focus.js';
import { place } from './place.js';
import { undoChoice } from './undo.js';

/** Connects a review to an editor: it draws the session, and turns the writer's choices into transactions. */
export class OpenReview implements ReviewHandle {
  private readonly closed = new AbortController();
  private picking = new AbortController();
  /** The writer's latest choices, which the session has only once they are answered. */
  private picks: Picks | undefined;
  /** The last document that an action was run on again. */
  private followed: Text | undefined;
  private readonly drawn = new ReviewView();
  private readonly place: () => void;

  constructor(
    private readonly view: EditorView,
    private readonly panel: HTMLElement,
    private readonly remedies: readonly Remedy[],
  ) {
    panel.tabIndex = -1;
    panel.append(this.drawn.dom);
    this.place = place(view, panel, this.closed.signal);
    // The review is not in the page yet, and focus cannot move in the middle of an editor update.
    queueMicrotask(() => {
      const session = this.session();
      if (!session) return;
      fitReview(view, panel, this.closed.signal);
      focusReview(view, panel, !session.drift.empty, this.closed.signal);
    });
  }

  update(session: Reviewing): void {
    const { view } = this;
    const { state } = view;
    const { request, review, warning, line, undo } = session;
    const isSelection = request.to - request.from < request.doc.length;
    const picks = this.picks ?? review.picks;
    this.place();
    this.drawn.update({
      review,
      picks,
      warning,
      line,
      blocks: plan(state, session),
      firstLine: request.doc.lineAt(request.from).number,
      lastSelectedLine: isSelection ? request.doc.lineAt(request.to).number : undefined,
      config: state.facet(config),
      remedies: this.remedies,
      phrase: state.phrase.bind(state),
      announce: (text) => {
        view.dispatch({ effects: EditorView.announce.of(text), filter: false });
      },
      report: (error) => {
        logException(state, error, 'Beautify preview');
      },
      choose: (change) => {
        this.choose((now) => ({ ...now, proposal: withBlocks(now.proposal, change(now.proposal.blocks)) }));
      },
      correct: (correction) => {
        this.choose((now) => corrected(view.state, now, correction));
      },
      select: this.show.bind(this, 'line'),
      // A row that is removed loses focus in the middle of an update, where nothing may be dispatched.
      point: (index) => {
        queueMicrotask(this.show.bind(this, 'pointed', index));
      },
      undo: undo && undoChoice.bind(null, view, true),
      pick: (next) => void this.pick(next),
    });
    // An action's text is copied as well as accepted, so it follows the writer's edits.
    if (review.action && state.doc !== request.doc && state.doc !== this.followed) {
      this.followed = state.doc;
      queueMicrotask(() => void this.pick(picks));
    }
  }

  destroy(): void {
    this.drawn.destroy();
    this.closed.abort();
    this.picking.abort();
    this.panel.removeAttribute('tabindex');
  }

  private session(): Reviewing | undefined {
    const session = currentSession(this.view.state);
    return session.status === 'reviewing' && !this.closed.signal.aborted ? session : undefined;
  }

  private show(name: 'pointed' | 'line', value: number | undefined): void {
    const session = this.session();
    if (session && session[name] !== value)
      this.view.dispatch({ effects: setSession.of({ ...session, [name]: value }), filter: false });
  }

  /** Makes a choice that can be undone. The selected line stays selected, wherever it goes in the result. */
  private choose(change: (session: Reviewing) => Reviewing | undefined): void {
    const { state } = this.view;
    const session = this.session();
    const next = session && change(session);
    if (!next) return;
    const result = (of: Reviewing): string => resultOf(plan(state, of));
    const line =
      session.line === undefined ? undefined : mapPlace(diff(result(session), result(next)), session.line);
    this.revise({ ...next, line, warning: undefined, undo: { session, doc: state.doc } });
  }

  private revise(next: Reviewing, announces = true): void {
    const { state } = this.view;
    const outcome = next.warning ? state.phrase(next.warning) : summary(state, next);
    enter(this.view, next, 'beautify.revise', announces ? outcome : '');
  }

  /** Runs the request again with other choices, while the review stays open. An action takes the text as it is now. */
  private async pick(picks: Picks): Promise<void> {
    const { state } = this.view;
    const last = this.session();
    if (!last) return;
    const isEdited = !!last.review.action && state.doc !== last.request.doc;
    const renewed = isEdited ? snapshot(state, last.request, requestedLines(state, last)) : undefined;
    this.picks = picks;
    this.picking.abort();
    const { signal } = (this.picking = new AbortController());
    const review = await propose(state, (renewed ?? last).request, picks, signal).catch(asError);
    const session = this.session();
    if (!session || signal.aborted || (isEdited && this.view.state.doc !== state.doc)) return;
    if (review instanceof Error) this.revise({ ...session, warning: review.message }, !isEdited);
    // An emptied memo gives the action nothing to run on.
    else if (review.action || !isEdited) {
      const { request, drift } = renewed ?? session;
      const proposal = carryChoices(chosenBlocks(session), review.proposed);
      this.revise(
        { status: 'reviewing', accepted: session.accepted, request, drift, review, proposal },
        !isEdited,
      );
    }
  }
}

const sourceLine = Decoration.line({ class: 'cm-beautify-source-line' });

/** Marks the source lines of the block that the writer points at or has focused. */
export function highlight(state: EditorState): DecorationSet {
  const session = currentSession(state);
  if (session.status !== 'reviewing' || session.pointed === undefined) return Decoration.none;
  const { request, drift, proposal, pointed } = session;
  const block = proposal.blocks[pointed];
  const length = block?.source.trimEnd().length;
  if (!block || !length) return Decoration.none;

  const start = request.from + block.from;
  const first = state.doc.lineAt(drift.mapPos(start, 1)).number;
  const last = state.doc.lineAt(drift.mapPos(start + length, -1)).number;
  const marks = [];
  for (let line = first; line <= last; line++) marks.push(sourceLine.range(state.doc.line(line).from));
  return Decoration.set(marks);
}
