import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { formatMemo } from '../../src/core.js';

const MEMO = 'Packing\n\n• tent\n• stove\n\n1) load the car\n2) lock up\n'.repeat(25);
const CHAT = '[10:02] Ana: late\n[10:03] Ben: ok\n[10:04] Ana: here now\n';
const FILES = `${MEMO}\n==> a.txt <==\none\n\n==> b.txt <==\ntwo\n`;

/** On this clock all work is slow, whatever the machine. */
function slowDown() {
  let now = 0;
  return vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
}

let turns;
let timer;
beforeEach(() => {
  turns = 0;
  timer = setInterval(() => turns++);
});
afterEach(() => {
  clearInterval(timer);
  vi.restoreAllMocks();
});

test.each([
  ['notes', MEMO + CHAT, {}],
  ['notes with files', FILES, {}],
  ['an answer', MEMO, { force: true, formatter: () => MEMO.replaceAll('•', '-').replace('tent', 'tents') }],
])('slow work on %s lets other tasks run, and gives the same proposal', async (_name, text, options) => {
  const unhurried = await formatMemo(text, options);
  expect(unhurried.markdown).toContain('- tent\n');
  turns = 0;
  slowDown();
  expect(await formatMemo(text, options)).toEqual(unhurried);
  expect(turns).toBeGreaterThan(5);
});

test('quick work waits for no timer', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(0);
  turns = 0;
  expect((await formatMemo(MEMO)).markdown).toContain('- tent\n');
  expect(turns).toBe(0);
});

test.each([MEMO, FILES])('an abort stops slow work at its next pause: %#', async (text) => {
  const clock = slowDown();
  const controller = new AbortController();
  setTimeout(() => {
    controller.abort(new Error('Cancelled'));
    clock.mockClear();
  });
  await expect(formatMemo(text, { signal: controller.signal })).rejects.toThrow('Cancelled');
  // The clock is read at each step, and the whole work has hundreds.
  expect(clock.mock.calls.length).toBeLessThan(50);
});
