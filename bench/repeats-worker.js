import { parentPort } from 'node:worker_threads';
import { formatMemo } from '../dist/core.js';

parentPort.on('message', async (text) => {
  const start = performance.now();
  await formatMemo(text);
  parentPort.postMessage(performance.now() - start);
});
