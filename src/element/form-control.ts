/** What each reflected property reads as while its attribute is absent. */
export const REFLECTED = { name: '', placeholder: '', disabled: false, readOnly: false, required: false };
const OF_INTERNALS = ['form', 'labels', 'validity', 'willValidate'] as const;

type Members = typeof REFLECTED & Pick<ElementInternals, (typeof OF_INTERNALS)[number]>;

// Server rendering imports this module where there is no DOM.
const Base = ('HTMLElement' in globalThis ? HTMLElement : Object) as new () => HTMLElement & Members;

/** What any text field offers to its form: reflected attributes, a value to submit and validation. */
export abstract class FormControl extends Base {
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  #customError = '';
  #anchor: HTMLElement | undefined;

  abstract get value(): string;

  static {
    for (const [name, absent] of Object.entries(REFLECTED))
      Object.defineProperty(this.prototype, name, {
        get(this: Element) {
          return absent === false ? this.hasAttribute(name) : (this.getAttribute(name) ?? absent);
        },
        set(this: Element, value: string) {
          // Frameworks assign undefined for "off", which toggleAttribute alone would read as "flip".
          if (absent === false) this.toggleAttribute(name, Boolean(value));
          else this.setAttribute(name, value);
        },
      });
    for (const name of OF_INTERNALS)
      Object.defineProperty(this.prototype, name, {
        get(this: FormControl) {
          return this.#internals[name];
        },
      });
  }

  get validationMessage(): string {
    return this.willValidate ? this.#internals.validationMessage : '';
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  setCustomValidity(message: string): void {
    this.#customError = message;
    this.updateForm(this.#anchor);
  }

  /** Gives the form the current value and validity. The browser shows a validation message at `anchor`. */
  protected updateForm(anchor: HTMLElement | undefined): void {
    const { value } = this;
    const valueMissing = this.required && value === '' && !this.readOnly && !this.matches(':disabled');
    // An empty textarea has the browser's own words for that, in the browser's language.
    const empty = valueMissing
      ? Object.assign(document.createElement('textarea'), { required: true })
      : undefined;
    const message = this.#customError || empty?.validationMessage;
    this.#anchor = anchor;
    this.#internals.setFormValue(value);
    this.#internals.setValidity({ valueMissing, customError: this.#customError !== '' }, message, anchor);
  }
}

function textAround(node: Node, field: Element): string {
  if (node === field || node.nodeType === Node.COMMENT_NODE) return '';
  if (!node.hasChildNodes()) return node.textContent ?? '';
  return Array.from(node.childNodes, (child) => textAround(child, field)).join('');
}

/** The field's accessible name. Ids do not reach into a shadow root, so the editor is given the text. */
export function labelOf(field: FormControl): string {
  const textOf = (nodes: ArrayLike<Node>): string =>
    Array.from(nodes, (node) => textAround(node, field)).join(' ');
  const root = field.getRootNode() as ParentNode;
  const ids = field.getAttribute('aria-labelledby')?.match(/\S+/g) ?? [];
  const named = ids.flatMap((id) => root.querySelector(`#${CSS.escape(id)}`) ?? []);
  const names = [
    textOf(named),
    field.getAttribute('aria-label'),
    textOf(field.labels),
    field.title,
    field.placeholder,
  ];
  return names.map((name) => name?.replace(/\s+/g, ' ').trim()).find(Boolean) ?? '';
}
