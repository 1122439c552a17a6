import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { replyInThreads } from '../../src/cli/serve/threads.js';

/** A thread that echoes a memo. Given a port instead, it connects there and then computes for ever. */
const PROGRAM = `
  import { connect } from 'node:net';
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ port, request: { content } }) => {
    if (Number(content)) connect(Number(content), '127.0.0.1', () => { for (;;); });
    else if (content === 'crash') process.exit(1);
    else port.postMessage({ formatted: content }), port.close();
  });`;

test('a thread that still computes at the time limit is ended, and the next memo gets another', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const ended = once(server, 'connection').then(([socket]) => once(socket.resume(), 'close'));
  const replier = replyInThreads({ timeout: 600_000 }, `data:text/javascript,${encodeURIComponent(PROGRAM)}`);
  const ask = (request) => replier(request, new AbortController().signal);

  await ask({ content: 'first' });
  const content = String(server.address().port);
  expect(await ask({ content, timeout: 2000 })).toMatchObject({
    formatted: content,
    source: 'passthrough',
    error: { code: 'timeout' },
  });
  await ended;
  expect(await ask({ content: 'next' })).toEqual({ formatted: 'next' });
});

test.each([
  ['on a memo', PROGRAM],
  ['as it starts', 'throw new Error()'],
])('a thread that stops %s fails that memo at once', async (_, program) => {
  const replier = replyInThreads({ timeout: 600_000 }, `data:text/javascript,${encodeURIComponent(program)}`);
  await expect(replier({ content: 'crash' }, new AbortController().signal)).rejects.toThrow('no reply');
});
