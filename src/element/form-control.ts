// Server rendering imports this module where there is no DOM.
const Base = 'HTMLElement' in globalThis ? HTMLElement : (Object as unknown as typeof HTMLElement);

/** The browser's own words for an empty required field, in the browser's language. */
function valueMissingMessage(): string {
  return Object.assign(document.createElement('textarea'), { required: true }).validationMessage;
}

/** What any text field offers to its form: reflected attributes, a value to submit and validation. */
export abstract class FormControl extends Base {
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  #customError = '';
  #anchor: HTMLElement | undefined;

  abstract get value(): string;

  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string) {
    this.setAttribute('name', name);
  }

  get placeholder(): string {
    return this.getAttribute('placeholder') ?? '';
  }
  set placeholder(placeholder: string) {
    this.setAttribute('placeholder', placeholder);
  }

  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }
  set disabled(disabled: boolean) {
    this.#toggle('disabled', disabled);
  }

  get readOnly(): boolean {
    return this.hasAttribute('readonly');
  }
  set readOnly(readOnly: boolean) {
    this.#toggle('readonly', readOnly);
  }

  get required(): boolean {
    return this.hasAttribute('required');
  }
  set required(required: boolean) {
    this.#toggle('required', required);
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get labels(): NodeList {
    return this.#internals.labels;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.willValidate ? this.#internals.validationMessage : '';
  }

  get willValidate(): boolean {
    return this.#internals.willValidate;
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
    const message = this.#customError || (valueMissing ? valueMissingMessage() : '');
    this.#anchor = anchor;
    this.#internals.setFormValue(value);
    this.#internals.setValidity({ valueMissing, customError: this.#customError !== '' }, message, anchor);
  }

  // Frameworks assign undefined for "off", which toggleAttribute alone would read as "flip".
  #toggle(attribute: string, on: unknown): void {
    this.toggleAttribute(attribute, Boolean(on));
  }
}

function textAround(node: Node, field: Element): string {
  if (node === field || node.nodeType === Node.COMMENT_NODE) return '';
  if (!node.hasChildNodes()) return node.textContent ?? '';
  return Array.from(node.childNodes, (child) => textAround(child, field)).join('');
}

/** The field's accessible name. Ids do not reach into a shadow root, so the editor is given the text. */
export function labelOf(field: Element, labels: NodeList): string {
  const textOf = (nodes: readonly Node[]): string =>
    nodes
      .map((node) => textAround(node, field))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  const root = field.getRootNode() as ParentNode;
  const ids = field.getAttribute('aria-labelledby')?.match(/\S+/g) ?? [];
  const named = ids.flatMap((id) => root.querySelector(`#${CSS.escape(id)}`) ?? []);
  const candidates = [
    textOf(named),
    field.getAttribute('aria-label'),
    textOf(Array.from(labels)),
    field.getAttribute('title'),
    field.getAttribute('placeholder'),
  ];
  return candidates.find(Boolean) ?? '';
}
