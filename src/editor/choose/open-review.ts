import { ChangeSet, EditorState, type Text } from '@codemirror/state';
import { Decoration, EditorView, logException, type DecorationSet } from '@codemirror/view';
import { ReviewView } from '../../review/review-view.js';
import { diff, mapPlace } from '../../text/edits.js';
import { resultOf, type Picks, type Remedy, type ReviewHost } from '../../review/types.js';
import { plan, summary } from '../apply/plan.js';
import { config } from '../config.js';
import { asError } from '../propose/answer.js';
import { propose } from '../propose/propose.js';
import { requestedLines, type Reviewing } from '../session.js';
import { currentSession, setSession, type ReviewHandle } from '../state.js';
import { carryChoices, chosenBlocks, withChanges, withTick } from './choices.js';
import { corrected } from './corrections.js';
import { fitReview } from './fit.js';
import { focusReview } from './focus.js';
import { undoChoice } from './undo.js';

/** Connects a review to an editor: it draws the session, and turns the writer's choices into transactions. */
export class OpenReview implements ReviewHandle {
  private readonly closed = new AbortController();
  private picking = new AbortController();
  /** The writer's latest choices, which the session has only once they are answered. */
  private picks: Picks | undefined;
  /** The last document that an action was run on again. */
  private followed: Text | undefined;
  private drawn: { review: ReviewView; phrases: unknown } | undefined;

  constructor(
    private readonly view: EditorView,
    private readonly panel: HTMLElement,
    private readonly remedies: readonly Remedy[],
  ) {
    panel.tabIndex = -1;
    // The review is not in the page yet, and focus cannot move in the middle of an editor update.
    queueMicrotask(() => {
      const session = this.session();
      if (!session) return;
      fitReview(view, panel, this.closed.signal);
      focusReview(view, panel, !session.drift.empty, this.closed.signal);
    });
  }

  update(session: Reviewing): void {
    const { state } = this.view;
    const phrases = state.facet(EditorState.phrases);
    if (!this.drawn || this.drawn.phrases !== phrases) {
      this.drawn?.review.destroy();
      this.drawn = { review: new ReviewView(this.host()), phrases };
      this.panel.append(this.drawn.review.dom);
    }
    const { request, review, warning, line, undo } = session;
    const { breaks = true, images, render, renderInto, formatter } = state.facet(config);
    const isSelection = request.to - request.from < request.doc.length;
    this.drawn.review.update({
      review,
      warning: warning && state.phrase(warning),
      line,
      canUndo: !!undo,
      blocks: plan(state, session),
      firstLine: request.doc.lineAt(request.from).number,
      lastSelectedLine: isSelection ? request.doc.lineAt(request.to).number : undefined,
      hasFormatter: !!formatter,
      preview: { breaks, images, render, renderInto, definitions: review.definitions },
    });
    // An action's text is copied as well as accepted, so it follows the writer's edits.
    if (review.action && state.doc !== request.doc && state.doc !== this.followed) {
      this.followed = state.doc;
      queueMicrotask(() => void this.pick(this.picks ?? review.picks));
    }
  }

  destroy(): void {
    this.closed.abort();
    this.picking.abort();
    this.drawn?.review.destroy();
    this.panel.removeAttribute('tabindex');
  }

  private session(): Reviewing | undefined {
    const session = currentSession(this.view.state);
    return session.status === 'reviewing' && !this.closed.signal.aborted ? session : undefined;
  }

  private host(): ReviewHost {
    const { view } = this;
    return {
      phrase: (text, ...values) => view.state.phrase(text, ...values),
      announce: (text) => {
        view.dispatch({ effects: EditorView.announce.of(text), filter: false });
      },
      report: (error) => {
        logException(view.state, error, 'Beautify preview');
      },
      tick: (index, ticked) => {
        this.choose((session) => ({ ...session, proposal: withTick(session.proposal, index, ticked) }));
      },
      take: (changes, taken) => {
        this.choose((session) => ({ ...session, proposal: withChanges(session.proposal, changes, taken) }));
      },
      select: (line) => {
        this.show({ line });
      },
      correct: (correction) => {
        this.choose((session) => corrected(view.state, session, correction));
      },
      undo: () => undoChoice(view, true),
      pick: (picks) => void this.pick(picks),
      // A row that is removed loses focus in the middle of an update, where nothing may be dispatched.
      point: (index) => {
        queueMicrotask(() => {
          if (this.session()?.pointed !== index) this.show({ pointed: index });
        });
      },
      remedies: this.remedies,
    };
  }

  private show(look: Pick<Reviewing, 'pointed' | 'line'>): void {
    const session = this.session();
    if (session) this.view.dispatch({ effects: setSession.of({ ...session, ...look }), filter: false });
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
    this.revise(() => ({ ...next, line, warning: undefined, undo: { session, doc: state.doc } }));
  }

  private revise(change: (session: Reviewing) => Partial<Reviewing>, announces = true): void {
    const session = this.session();
    if (!session) return;
    const { state } = this.view;
    const next = { ...session, warning: undefined, ...change(session) };
    const announcement = EditorView.announce.of(
      next.warning ? state.phrase(next.warning) : summary(state, next),
    );
    this.view.dispatch({
      effects: [setSession.of(next), ...(announces ? [announcement] : [])],
      userEvent: 'beautify.revise',
      filter: false,
    });
  }

  /** Runs the request again with other choices, while the review stays open. An action takes the text as it is now. */
  private async pick(picks: Picks): Promise<void> {
    const { state } = this.view;
    const last = this.session();
    if (!last) return;
    const isEdited = !!last.review.action && state.doc !== last.request.doc;
    const request = isEdited
      ? { ...last.request, ...requestedLines(state, last), doc: state.doc }
      : last.request;
    this.picks = picks;
    this.picking.abort();
    const { signal } = (this.picking = new AbortController());
    const review = await propose(state, request, picks, signal).catch(asError);
    if (signal.aborted || (isEdited && this.view.state.doc !== state.doc)) return;
    // An emptied memo gives the action nothing to run on.
    if (isEdited && !(review instanceof Error) && !review.action) return;
    this.revise((session) => {
      if (review instanceof Error) return { warning: review.message };
      const snapshot = isEdited && { request, drift: ChangeSet.empty(state.doc.length).desc };
      const proposal = carryChoices(chosenBlocks(session), review.proposed);
      return { ...snapshot, review, proposal, pointed: undefined, line: undefined, undo: undefined };
    }, !isEdited);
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
