import type { ActionChoice } from '../proposal/types.js';
import { element } from './dom.js';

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
