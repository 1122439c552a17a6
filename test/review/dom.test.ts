// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { button, el, element, sync } from '../../src/review/dom.js';

test('a control keeps its node and its focus while its label and its neighbours change', () => {
  const parent = document.body.appendChild(element('div', ''));
  const pressed: string[] = [];
  const copy = (label: string) => button('copy', label, () => pressed.push(label));
  sync(parent, [el('span', 'gone', 'a'), copy('Copy')]);
  const dom = parent.querySelector('button');
  dom.focus();
  sync(parent, ['<b>', false, [el('i', '', 'c'), copy('Copied')], undefined, 'd']);
  dom.click();
  expect(document.activeElement).toBe(dom);
  expect([parent.textContent, pressed]).toEqual(['<b>cCopiedd', ['Copied']]);
});

test('a tick that the writer has flipped goes back if the state does not follow', () => {
  const tick = el('input', '', '', { type: 'checkbox', checked: false });
  const parent = element('div', '', tick);
  parent.querySelector('input').click();
  sync(parent, tick);
  expect(parent.querySelector('input').checked).toBe(false);
});
