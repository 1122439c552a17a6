import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '../../server/http/wire.js';
import { llmFormatter } from '../../server/model/formatter.js';
import { modelFor } from './provider.js';
import type { Settings } from './settings.js';
import type { Job } from './threads.js';

/** What each of the server's threads runs. */
export async function answerJobs(): Promise<void> {
  // The SDK would repeat on every call which settings the model ignores.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const settings = workerData as Settings;
  const { thinking, 'max-tokens': maxOutputTokens } = settings;
  const model = await modelFor(settings);
  const formatter = llmFormatter({ ...settings, model, thinking: thinking === 'on', maxOutputTokens });

  parentPort?.on('message', ({ request, deadline, port }: Job) => {
    const client = new AbortController();
    port.on('message', client.abort.bind(client));
    replyTo(request, { formatter, timeout: Math.max(1, deadline - Date.now()), signal: client.signal })
      .then(port.postMessage.bind(port), () => undefined)
      .finally(port.close.bind(port));
  });
}
