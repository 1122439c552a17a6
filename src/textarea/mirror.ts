import {
  Annotation,
  Compartment,
  EditorState,
  type Text,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { runScopeHandlers, type EditorView } from '@codemirror/view';
import { acceptBeautify, discardBeautify, runBeautify } from '../editor/commands.js';
import { beautify } from '../editor/index.js';
import { showPhrases } from '../editor/language.js';
import { rememberPaste } from '../editor/pastes.js';
import { headStart } from '../editor/requests.js';
import { IDLE, type Session } from '../editor/session.js';
import { beautifyStatus, currentSession, setSession } from '../editor/state.js';
import { withSlots } from '../host/slots.js';
import type { Phrases } from '../phrases/follow.js';
import { changesBetween } from './read.js';
import type { Attachment, Carets } from './types.js';
import { panelOnly, TextareaView } from './view.js';
import { isLocked, watchLock } from './watch.js';
import { write } from './write.js';

/** No event tells that a script has set `value`, so the text is looked at while something depends on it. */
const POLL_MS = 100;

const COMMANDS = { run: runBeautify, accept: acceptBeautify, discard: discardBeautify };

const fromTextarea = Annotation.define<true>();
const lock = new Compartment();

/**
 * Keeps a hidden editor in step with a textarea, so that all of Beautify works on it unchanged. The writer's
 * edits are copied in, and Accept and Revert are copied out. At rest it lags behind, and typing costs nothing.
 */
export class Mirror {
  private readonly view: EditorView;
  private readonly textarea: HTMLTextAreaElement;
  /** The editor's document, as a string. */
  private text = '';
  private writing = false;
  /** Where the selection started before the edit that is under way. */
  private editStart: number | undefined;
  /** The offer to revert that an undo or a Revert ended, and the text that brings it back. */
  private undone: { session: Session; doc: Text } | undefined;
  private poll: ReturnType<typeof setTimeout> | undefined;

  /** `shown` are the phrases of the bar that it takes over from. */
  constructor(
    private readonly attachment: Attachment,
    shown: Phrases,
  ) {
    const { textarea, config, root, signal } = attachment;
    const { phrases = {}, ...options } = config;
    this.textarea = textarea;
    this.view = new TextareaView(textarea, signal, {
      parent: root,
      root,
      extensions: [
        beautify(withSlots(options, root.host)),
        EditorState.phrases.of(phrases),
        lock.of([]),
        panelOnly,
      ],
      dispatchTransactions: (transactions) => {
        for (const tr of transactions) this.apply(tr);
      },
    });
    showPhrases(this.view, shown);
    this.listen();
    this.catchUp();
    headStart(this.view);
  }

  perform(command: keyof typeof COMMANDS): boolean {
    if (this.writing || this.attachment.signal.aborted) return false;
    this.catchUp();
    return COMMANDS[command](this.view);
  }

  private listen(): void {
    const { textarea, root, signal } = this.attachment;
    const page = textarea.ownerDocument;
    const catchUp = (): void => {
      this.catchUp();
    };
    textarea.addEventListener('keydown', this.onKey.bind(this), { signal });
    textarea.addEventListener('beforeinput', this.onBeforeInput.bind(this), { signal });
    textarea.addEventListener('input', this.onInput.bind(this), { signal });
    textarea.form?.addEventListener('reset', this.onReset.bind(this), { signal });
    // Ahead of each of our buttons, wherever `reviewParent` has put them.
    page.addEventListener('click', catchUp, { signal, capture: true });
    watchLock(this.attachment, catchUp);
    // The review's checkboxes are no input to the host's form.
    root.addEventListener('input', (event) => {
      event.stopPropagation();
    });
  }

  private get resting(): boolean {
    return currentSession(this.view.state) === IDLE;
  }

  private onKey(event: KeyboardEvent): void {
    // Plain typing starts nothing.
    if (event.defaultPrevented || event.isComposing || (this.resting && !event.altKey && !event.metaKey))
      return;
    this.catchUp();
    if (runScopeHandlers(this.view, event, 'editor')) event.preventDefault();
  }

  private onBeforeInput({ inputType }: InputEvent): void {
    if (!this.resting) this.catchUp();
    this.editStart = this.resting || isHistory(inputType) ? undefined : this.textarea.selectionStart;
  }

  private onInput(event: Event): void {
    const { editStart: start, undone, view } = this;
    const redoes = undone && isHistory((event as Partial<InputEvent>).inputType);
    this.editStart = undefined;
    if (this.resting && !redoes && !this.attachment.pastes.length) return;
    this.catchUp(start === undefined ? undefined : { start, end: this.textarea.selectionEnd });
    if (redoes && beautifyStatus(view.state) === 'idle' && view.state.doc.eq(undone.doc)) {
      this.undone = undefined;
      view.dispatch({ effects: setSession.of(undone.session) });
    }
  }

  private onReset(event: Event): void {
    // The form is reset after the event, unless a listener stops it.
    setTimeout(() => {
      if (!event.defaultPrevented) this.view.dispatch({ effects: setSession.of(IDLE) });
    });
  }

  /** Copies the textarea's text, selection and lock to the editor. */
  private catchUp(carets?: Carets): void {
    if (this.writing) return;
    const { textarea, view } = this;
    for (const paste of this.attachment.pastes.splice(0)) {
      this.follow(paste.before);
      rememberPaste(paste, view, { from: paste.start, to: paste.to });
      this.follow(paste.after, paste, { userEvent: 'input.paste' });
    }
    const locked = isLocked(textarea);
    this.follow(textarea.value, carets, {
      selection: { anchor: textarea.selectionStart, head: textarea.selectionEnd },
      effects: locked === view.state.readOnly ? [] : lock.reconfigure(EditorState.readOnly.of(locked)),
    });
  }

  private follow(text: string, carets?: Carets, spec?: TransactionSpec): void {
    const changes = changesBetween(this.text, text, carets);
    this.text = text;
    this.view.dispatch({ ...spec, changes, annotations: fromTextarea.of(true), filter: false });
  }

  private apply(tr: Transaction): void {
    if (this.attachment.signal.aborted) return;
    if (tr.docChanged && !tr.annotation(fromTextarea) && !this.copyOut(tr)) return;
    this.view.update([tr]);

    const session = currentSession(tr.startState);
    if (tr.docChanged && session.status === 'applied' && beautifyStatus(tr.state) === 'idle') {
      this.undone = { session, doc: tr.startState.doc };
    }
    this.watchValue();
  }

  private watchValue(): void {
    clearTimeout(this.poll);
    if (this.resting || this.attachment.signal.aborted) return;
    this.poll = setTimeout(() => {
      if (this.textarea.value === this.text) this.watchValue();
      else this.catchUp();
    }, POLL_MS);
  }

  private copyOut(tr: Transaction): boolean {
    this.writing = true;
    const written = write(this.textarea, tr);
    this.writing = false;
    if (written) this.text = this.textarea.value;
    // The host may have detached in its `input` listener.
    return written && !this.attachment.signal.aborted;
  }
}

function isHistory(inputType: string | undefined): boolean {
  return inputType === 'historyUndo' || inputType === 'historyRedo';
}
