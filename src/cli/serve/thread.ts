import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '../../server/http/wire.js';
import { llmFormatter } from '../../server/model/formatter.js';
import { modelFor } from './provider.js';
import type { Settings } from './settings.js';
import type { Job, Result } from './threads.js';

/** What each of the server's threads runs. */
export async function answerJobs(): Promise<void> {
  // The SDK would repeat on every call which settings the model ignores.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const settings = workerData as Settings;
  const { thinking, 'max-tokens': maxOutputTokens } = settings;
  const model = await modelFor(settings);
  const formatter = llmFormatter({ ...settings, model, thinking: thinking === 'on', maxOutputTokens });
  const underWay = new Map<number, AbortController>();

  async function run({ id, request, deadline }: Required<Job>): Promise<void> {
    const client = new AbortController();
    underWay.set(id, client);
    const timeout = Math.max(1, deadline - Date.now());
    const reply = await replyTo(request, { formatter, timeout, signal: client.signal }).catch(
      () => undefined,
    );
    underWay.delete(id);
    parentPort?.postMessage({ id, reply } satisfies Result);
  }

  parentPort?.on('message', ({ id, request, deadline }: Job) => {
    if (request) void run({ id, request, deadline });
    else underWay.get(id)?.abort();
  });
}
