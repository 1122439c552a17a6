export type Runtime = (typeof import('./lazy/index.js'))['runtime'];

let loading: Promise<Runtime> | undefined;

/** Fetches the lazy part once for all editors. After a failure, the next call tries again. */
export function loadRuntime(): Promise<Runtime> {
  loading ??= import('./lazy/index.js').then(
    (module) => module.runtime,
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
