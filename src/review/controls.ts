import { button, el, type Content, type Props } from './dom.js';
import type { Scene } from './types.js';

export function checkbox(
  checked: boolean,
  onTick: (ticked: boolean) => void,
  props?: Props<'input'>,
): Content {
  // Not `change`, which a redraw in the middle of the click would keep from firing.
  return el('input', 'tick', '', {
    type: 'checkbox',
    checked,
    onclick: onTick.bind(null, !checked),
    ...props,
  });
}

export function pressed(isPressed: boolean): Props<'button'> {
  return { ariaPressed: String(isPressed) };
}

/** A button that gives the look this value, and takes it away again. */
export function toggle(scene: Scene, name: 'side' | 'scope', value: string, label: string): Content {
  const isOn = scene[name] === value;
  const flip = scene.look.bind(null, { [name]: isOn ? undefined : value });
  return button(`quiet ${name} ${name}-${value}`, scene.phrase(label), flip, pressed(isOn));
}

/** If the button that was pressed has the focus, gives that to the nearest match of `selector` round it. */
export function passFocus({ currentTarget }: Event, selector: string): void {
  const dom = currentTarget as Element;
  if (!dom.matches(':focus')) return;
  const part = dom.closest('.cm-beautify-row, .cm-beautify-sheet');
  part?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}
