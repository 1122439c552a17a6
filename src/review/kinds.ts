import type { ChangeKind } from '../proposal/types.js';
import { checkbox, pressed } from './controls.js';
import { button, el, type Content } from './dom.js';
import { findingList, listedFor, SHOWN_ON_REQUEST, take, type Listed } from './findings.js';
import type { Scene } from './types.js';

const NAMES: readonly (readonly [ChangeKind, string])[] = [
  ['punctuation', 'Punctuation, capitals'],
  ['spelling', 'Spelling'],
  ['filler', 'Filler words'],
];

/** A formatter's harmless changes to the words: one tick for each kind, which opens to show them singly. */
export function kinds(scene: Scene): Content {
  const { blocks, phrase, kind: opened, look } = scene;
  const all = blocks.flatMap(listedFor).filter(({ change, stale }) => change?.kind && !stale);
  if (!all.length) return;
  const ofKind = (kind: ChangeKind): Listed[] => all.filter(({ change }) => change?.kind === kind);
  const groups = NAMES.map(([kind, name]) => {
    const own = ofKind(kind);
    const taken = own.filter(({ isTaken }) => isTaken).length;
    const tick = checkbox(taken === own.length, take.bind(null, scene, own), {
      ariaLabel: phrase(name),
      indeterminate: taken > 0 && taken < own.length,
    });
    const label = [phrase(name), el('span', 'count', String(own.length))];
    const toggle = look.bind(null, { kind: kind === opened ? undefined : kind });
    const opener = button('quiet opener', label, toggle, { ariaExpanded: String(kind === opened) });
    return own.length > 0 && el('div', 'kind', [tick, opener], { key: kind });
  });
  const isAllTaken = all.every(({ isTaken }) => isTaken);
  return el('div', 'kinds', [
    button('guess', phrase('Take all'), take.bind(null, scene, all, !isAllTaken), pressed(isAllTaken)),
    groups,
    opened && el('div', 'singles', findingList(scene, ofKind(opened), SHOWN_ON_REQUEST)),
  ]);
}
