import { Worker } from 'node:worker_threads';
import { formatError } from '../../proposal/errors.js';
import type { Replier } from '../../server/http/handler.js';
import type { MemoRequest, Reply } from '../../server/http/wire.js';
import type { Settings } from './settings.js';

/** Each thread holds its own copy of the AI SDK. Past this many, memos share them. */
const MOST_THREADS = 8;

/** Without a request, it cancels the job. */
export interface Job {
  readonly id: number;
  readonly request?: MemoRequest;
  /** When the reply is due, by `Date.now()`. */
  readonly deadline: number;
}

/** Without a reply, the job was cancelled or failed. */
export interface Result {
  readonly id: number;
  readonly reply?: Reply;
}

interface Thread {
  readonly worker: Worker;
  readonly jobs: Map<number, { readonly size: number; readonly finish: (reply?: Reply) => void }>;
}

/**
 * Formats and checks in worker threads. A large memo takes seconds of computing, during which the server must
 * still answer everyone else, and which only the end of its thread can stop.
 */
export function replyInThreads(settings: Settings, entry: string): Replier {
  const threads = new Set<Thread>();
  let lastId = 0;

  function start(): Thread {
    const worker = new Worker(new URL(entry), { workerData: settings });
    const thread: Thread = { worker, jobs: new Map() };
    threads.add(thread);
    worker.on('message', ({ id, reply }: Result) => thread.jobs.get(id)?.finish(reply));
    worker.on('error', ({ name, code = name }: NodeJS.ErrnoException) => {
      console.error(`${new Date().toISOString()} a thread stopped: ${code}`);
    });
    worker.on('exit', () => {
      threads.delete(thread);
      for (const { finish } of thread.jobs.values()) finish();
    });
    worker.unref();
    return thread;
  }

  function leastBusy(): Thread {
    const loadOf = ({ jobs }: Thread): number => [...jobs.values()].reduce((sum, { size }) => sum + size, 0);
    const [thread] = [...threads].sort((a, b) => loadOf(a) - loadOf(b));
    return thread && (thread.jobs.size === 0 || threads.size >= MOST_THREADS) ? thread : start();
  }

  start();
  return (request, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const thread = leastBusy();
      const { worker, jobs } = thread;
      const limit = Math.min(request.timeout ?? Infinity, settings.timeout);
      const job = { id: ++lastId, deadline: Date.now() + limit };
      const cancel = (): void => {
        worker.postMessage(job satisfies Job);
      };
      const finish = (reply?: Reply): void => {
        jobs.delete(job.id);
        clearTimeout(timer);
        signal.removeEventListener('abort', cancel);
        if (!threads.has(thread) && jobs.size === 0) void worker.terminate();
        if (reply) resolve(reply);
        else reject(new Error('The thread gave no reply.'));
      };
      // An overdue thread gets no new memo, and is ended once those that share it are done or overdue too.
      const timer = setTimeout(() => {
        threads.delete(thread);
        finish({
          formatted: request.content,
          changed: false,
          source: 'passthrough',
          error: formatError('timeout'),
        });
      }, limit);
      jobs.set(job.id, { size: request.content.length + 1, finish });
      signal.addEventListener('abort', cancel);
      worker.postMessage({ ...job, request } satisfies Job);
    });
}
