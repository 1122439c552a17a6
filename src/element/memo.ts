import { Compartment, EditorState, Text, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { withSlots } from '../host/slots.js';
import { acceptBeautify, discardBeautify, type BeautifyConfig } from '../index.js';
import { FormControl } from './form-control.js';
import { memoSetup, settingsOf } from './setup.js';
import { createShadow } from './shadow.js';

const settings = new Compartment();

/** `<beautify-memo>`: a memo box with Beautify that takes the place of a `<textarea>`. */
export class BeautifyMemoElement extends FormControl {
  static readonly observedAttributes = [
    ...['value', 'placeholder', 'endpoint', 'required', 'readonly', 'lang', 'spellcheck'],
    ...['id', 'title', 'aria-label', 'aria-labelledby'],
  ];

  readonly #shadow = createShadow(this, () => this.#view?.focus(), this.#reconfigure.bind(this));
  #config: BeautifyConfig = {};
  #slottedConfig: BeautifyConfig = {};
  /** There is a view only while the element is in a page. The state, with its undo history, outlives it. */
  #view: EditorView | undefined;
  #state = EditorState.create();
  /** The text before the edits that the next `change` event reports. */
  #committed = Text.empty;
  /** Once the writer or a script has set the text, the default no longer shows through. */
  #dirty = false;

  constructor() {
    super();
    this.#load(this.defaultValue);
    new MutationObserver(this.#followDefault.bind(this)).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    // Moves within the shadow root do not reach the host. Capturing puts `change` ahead of the page's `blur`.
    this.addEventListener('blur', this.#commit.bind(this), { capture: true });
    // A property that was set before the element was defined hides its accessor.
    for (const [name, value] of Object.entries(this))
      if (name in new.target.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
  }

  /** The text, with LF line endings. Setting it fires no event, and ends any review and the undo history. */
  get value(): string {
    return this.#state.doc.toString();
  }
  set value(value: string | number | null | undefined) {
    const text = String(value ?? '');
    this.#dirty = true;
    // Frameworks write the value back after each input event, which must not disturb the writer.
    if (this.#state.toText(text).eq(this.#state.doc)) return;
    const committed = this.#committed;
    const edited = !committed.eq(this.#state.doc);
    this.#load(text);
    // The writer's edit is still owed its `change` event.
    if (edited) this.#committed = committed;
  }

  /** What a form's reset brings back: the `value` attribute, else the text between the tags. */
  get defaultValue(): string {
    // What `renderInto` has drawn is among the children too.
    const own = Array.from(this.childNodes).filter((node) =>
      node instanceof Element ? !node.slot : node.nodeType === Node.TEXT_NODE,
    );
    const text = own.map((node) => node.textContent).join('');
    return this.getAttribute('value') ?? text.replace(/^\n/, '');
  }
  set defaultValue(value: string) {
    this.setAttribute('value', value);
  }

  /** The URL of a remote formatter. A `formatter` in `config` comes first. */
  get endpoint(): string {
    return this.getAttribute('endpoint') ?? '';
  }
  set endpoint(url: string | null | undefined) {
    if (url) this.setAttribute('endpoint', url);
    else this.removeAttribute('endpoint');
  }

  /** The options of `beautify()`. Assign a new object to change them. */
  get config(): BeautifyConfig {
    return this.#config;
  }
  set config(config: BeautifyConfig | null | undefined) {
    this.#config = config ?? {};
    this.#slottedConfig = withSlots(this.#config, this);
    this.#reconfigure();
  }

  /** Applies the ticked blocks of an open review, so that `value` has them. False if there is none. */
  accept(): boolean {
    return !!this.#view && acceptBeautify(this.#view);
  }

  /** Ends a wait, a review or a failure, and leaves the text as it is. False if there is none. */
  discard(): boolean {
    return !!this.#view && discardBeautify(this.#view);
  }

  connectedCallback(): void {
    const { root } = this.#shadow;
    this.#view ??= new EditorView({ state: this.#state, parent: root, root });
    this.#followDefault();
    this.#reconfigure();
    // A label that is added after the element is there by the next frame.
    requestAnimationFrame(this.#reconfigure.bind(this));
  }

  disconnectedCallback(): void {
    // A move reconnects at once, and keeps its view and any request under way.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#view?.destroy();
      this.#view = undefined;
    });
  }

  attributeChangedCallback(attribute: string): void {
    if (attribute === 'value') this.#followDefault();
    else this.#reconfigure();
  }

  formDisabledCallback(disabled: boolean): void {
    if (disabled) this.discard();
    this.#reconfigure();
  }

  formResetCallback(): void {
    this.#dirty = false;
    this.#load(this.defaultValue);
  }

  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string') this.value = state;
  }

  #followDefault(): void {
    if (!this.#dirty && !this.#state.toText(this.defaultValue).eq(this.#state.doc))
      this.#load(this.defaultValue);
  }

  #load(text: string): void {
    const doc = this.#state.toText(text);
    const listener = EditorView.updateListener.of((update) => {
      this.#state = update.view.state;
      if (update.docChanged) this.#edited();
      else if (update.focusChanged) this.#reconfigure();
    });
    this.#committed = doc;
    this.#state = EditorState.create({
      doc,
      selection: { anchor: this.#dirty ? doc.length : 0 },
      // The settings depend on the element's place in a page, so they wait until it has one.
      extensions: [settings.of(this.#view ? this.#settings() : []), memoSetup, listener],
    });
    this.#view?.setState(this.#state);
    this.updateForm(this.#view?.contentDOM);
  }

  #settings(): Extension {
    return settingsOf(this, this.#slottedConfig, this.#shadow.isDark());
  }

  #reconfigure(): void {
    this.#view?.dispatch({ effects: settings.reconfigure(this.#settings()) });
    this.updateForm(this.#view?.contentDOM);
  }

  #edited(): void {
    this.#dirty = true;
    this.updateForm(this.#view?.contentDOM);
    const isComposing = this.#view?.composing;
    this.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, isComposing }));
    // A tap on Accept edits the text with no focus to lose, so no blur would follow.
    setTimeout(() => {
      if (!this.#shadow.root.activeElement) this.#commit();
    });
  }

  #commit(): void {
    if (this.#committed.eq(this.#state.doc)) return;
    this.#committed = this.#state.doc;
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }
}
