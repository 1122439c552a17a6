import { ERROR_MESSAGES } from './errors.js';

export type Checker = typeof import('./checker.js');

/** Part of our own code could not be fetched. */
export class NotLoaded extends Error {}

/** Fetches a module once. After a failure, the next call tries again. */
function onDemand<Module>(fetchModule: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () =>
    (loading ??= fetchModule().catch((cause: unknown) => {
      loading = undefined;
      throw new NotLoaded(ERROR_MESSAGES['not-loaded'], { cause });
    }));
}

export const loadChecker = onDemand(() => import('./checker.js'));
export const loadContext = onDemand(() => import('./context.js'));

/** Starts to fetch the checker. If that fails, whoever needs it tries again and reports it. */
export function preloadChecker(): void {
  loadChecker().catch(() => undefined);
}
