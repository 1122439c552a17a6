// @vitest-environment jsdom
import { redo, undo } from '@codemirror/commands';
import { Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { loadRuntime } from '../../src/editor/requests.js';
import { acceptBeautify, discardBeautify, revertBeautify, runBeautify } from '../../src/index.js';
import { createView, ticks } from './editor.js';

// No word ends in o, which a typed line break could turn into Word's bullet.
const MEMO =
  'Trip plan\n\nThings we need:\n• passport\n• charger\n\nPlease register\nby Friday.\n\n☐ book ferry\n☐ pay Ana';
const COMMANDS = { runBeautify, acceptBeautify, discardBeautify, revertBeautify, undo, redo };

const step = (kind: string, weight: number) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), at: fc.nat(999), shape: fc.nat(5) }),
});
const steps = fc.array(
  fc.oneof(
    ...Object.entries({
      type: 4,
      peer: 1,
      select: 1,
      runBeautify: 5,
      answer: 7,
      tick: 2,
      acceptBeautify: 5,
      discardBeautify: 1,
      revertBeautify: 2,
      undo: 2,
      redo: 2,
    }).map(([kind, weight]) => step(kind, weight)),
  ),
  { minLength: 20, maxLength: 50 },
);

/** Formatting adds and removes markers and blanks, and the letters are what was typed. */
const letters = (text: string) => text.replace(/\P{L}/gu, '');
const turn = () => new Promise((resolve) => setImmediate(resolve));

test('no typed character is lost or doubled, whatever the order of events', async () => {
  await loadRuntime();
  const seen = new Map<string | undefined, number>();
  const property = fc.asyncProperty(steps, async (sequence) => {
    const waiting: (() => void)[] = [];
    const faults: unknown[] = [];
    const formatter = async (text: string) => {
      const { markdown } = await formatMemo(text);
      await new Promise<void>((resolve) => waiting.push(resolve));
      return markdown;
    };
    const view = createView(MEMO, { formatter }, [
      EditorView.exceptionSink.of((error) => faults.push(error)),
      EditorView.updateListener.of(({ transactions }) => {
        for (const event of transactions.map((tr) => tr.annotation(Transaction.userEvent)))
          seen.set(event, (seen.get(event) ?? 0) + 1);
      }),
    ]);
    const now = () => letters(view.state.doc.toString());
    // Each keystroke is a letter that occurs once.
    const own: string[] = [];
    const peers: string[] = [];
    const undone: string[] = [];

    for (const { kind, at, shape } of sequence) {
      const before = now();
      const position = Math.round((at / 999) * view.state.doc.length);
      if (kind === 'type' || kind === 'peer') {
        const letter = String.fromCodePoint(0xac00 + own.length + peers.length);
        const insert = [letter, letter, `\n${letter}`, `${letter}\n`, `\n• ${letter}`, `\n\`\`\`\n${letter}`][
          shape
        ];
        (kind === 'type' ? own : peers).push(letter);
        const annotations =
          kind === 'type' ? Transaction.userEvent.of('input.type') : Transaction.addToHistory.of(false);
        view.dispatch({ changes: { from: position, insert }, annotations });
        continue;
      }
      if (kind === 'select')
        view.dispatch({ selection: { anchor: position, head: (position * shape) % view.state.doc.length } });
      else if (kind === 'answer') waiting.splice(at % (waiting.length || 1), 1)[0]?.();
      else if (kind === 'tick')
        ticks(view)
          .at(at % (ticks(view).length || 1))
          ?.click();
      else COMMANDS[kind](view);
      await turn();

      if (kind === 'undo')
        undone.push(...own.filter((letter) => before.includes(letter) && !now().includes(letter)));
      else if (kind !== 'redo') expect(now(), kind).toBe(before);
      for (const letter of [...own, ...peers]) {
        expect(undone.includes(letter) ? [0, 1] : [1], kind).toContain(now().split(letter).length - 1);
      }
      expect(now().replace(/\p{sc=Hangul}/gu, '')).toBe(letters(MEMO));
    }

    // Whatever was undone, the history leads back to the memo and the peer's letters, and forward again.
    const last = now();
    let depth = 0;
    while (undo(view)) depth++;
    expect([...now()].sort()).toEqual([...letters(MEMO), ...peers].sort());
    while (depth--) redo(view);
    expect([...now()].sort()).toEqual([...last].sort());
    view.destroy();
    expect(faults).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });

  for (const event of [
    'input.beautify',
    'input.beautify.revert',
    'beautify.revise',
    'beautify.cancel',
    'undo',
    'redo',
  ]) {
    expect(seen.get(event), event).toBeGreaterThan(4);
  }
}, 120_000);
