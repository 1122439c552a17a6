import type { ActionChoice } from '../proposal/types.js';
import { button, element } from './dom.js';

/** Keeps a control out of any form round the editor, which Enter would submit and a reset would change. */
function leaveForm(control: HTMLInputElement | HTMLSelectElement): void {
  control.setAttribute('form', '');
}

export function checkbox(onChange: (ticked: boolean) => void): HTMLInputElement {
  const dom = element('input', 'tick');
  dom.type = 'checkbox';
  leaveForm(dom);
  dom.addEventListener('change', () => {
    onChange(dom.checked);
  });
  return dom;
}

export interface Dropdown {
  readonly dom: HTMLElement;
  readonly select: HTMLSelectElement;
}

export function dropdown(
  label: string,
  options: ActionChoice['options'],
  onChange: (value: string) => void,
): Dropdown {
  const select = element('select', 'select');
  for (const option of options) select.add(new Option(option.label, option.value));
  select.ariaLabel = label;
  leaveForm(select);
  select.addEventListener('change', () => {
    onChange(select.value);
  });
  return { dom: element('label', 'field', label, select), select };
}

/** A button that stays pressed until it is pressed again. */
export function toggleButton(
  names: string,
  label: string,
  onToggle: (pressed: boolean) => void,
): HTMLButtonElement {
  const dom = button(names, label, () => {
    const pressed = dom.ariaPressed !== 'true';
    dom.ariaPressed = String(pressed);
    onToggle(pressed);
  });
  dom.ariaPressed = 'false';
  return dom;
}
