import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { formatError } from '../../proposal/errors.js';
import type { MemoRequest, Replier, Reply } from '../../server/http/wire.js';
import type { Settings } from './settings.js';

/** Each thread holds its own copy of the AI SDK. Past this many, memos share them. */
const MOST_THREADS = 8;

const OVERDUE = { changed: false, source: 'passthrough', error: formatError('timeout') } as const;

export interface Job {
  readonly request: MemoRequest;
  /** When the reply is due, by `Date.now()`. */
  readonly deadline: number;
  /** A message to the thread cancels the job. It closes when the job or the thread ends, with a reply or none. */
  readonly port: MessagePort;
}

/**
 * Formats and checks in worker threads. A large memo takes seconds of computing, during which the server must
 * still answer everyone else, and which only the end of its thread can stop.
 */
export function replyInThreads(settings: Settings, entry: string): Replier {
  /** `load` is the size of a thread's memos together. */
  const threads = new Set<{ readonly worker: Worker; load: number }>();

  function leastBusy(): { readonly worker: Worker; load: number } {
    const [least] = [...threads].sort((a, b) => a.load - b.load);
    if (least && (!least.load || threads.size >= MOST_THREADS)) return least;
    const thread = { worker: new Worker(new URL(entry), { workerData: settings }), load: 0 };
    thread.worker.on('error', ({ name, code = name }: NodeJS.ErrnoException) => {
      console.error(`${new Date().toISOString()} a thread stopped: ${code}`);
    });
    thread.worker.on('exit', () => threads.delete(thread)).unref();
    threads.add(thread);
    return thread;
  }

  // So that the first memo finds one ready.
  leastBusy();
  return async (request, signal) => {
    signal.throwIfAborted();
    const thread = leastBusy();
    const size = request.content.length + 1;
    const limit = Math.min(request.timeout ?? Infinity, settings.timeout);
    const { port1: own, port2: port } = new MessageChannel();
    thread.load += size;
    thread.worker.postMessage({ request, deadline: Date.now() + limit, port } satisfies Job, [port]);
    signal.addEventListener('abort', own.postMessage.bind(own, 'cancel', []));
    return new Promise<Reply>((resolve, reject) => {
      // An overdue thread gets no new memo, and is ended once those that share it are done or overdue too.
      const timer = setTimeout(() => {
        threads.delete(thread);
        resolve({ formatted: request.content, ...OVERDUE });
        own.close();
      }, limit);
      own.on('message', resolve).on('close', () => {
        clearTimeout(timer);
        thread.load -= size;
        if (!threads.has(thread) && !thread.load) void thread.worker.terminate();
        reject(new Error('The thread gave no reply.'));
      });
    });
  };
}
