import { logException, ViewPlugin, type EditorView, type PluginValue } from '@codemirror/view';
import { rememberPaste } from './pastes.js';
import { atRest, say, type Pending, type Request } from './session.js';
import { currentSession, enter, runtimeField, setRuntime, type Runtime } from './state.js';

const COMPOSITION_POLL_MS = 30;
const TOO_OLD = 'This browser is too old for Beautify. Please update it.';

/** Owns the promises and timers: it runs the pending request, and aborts it once it is no longer awaited. */
class Requests implements PluginValue {
  private request: Request | undefined;
  private controller: AbortController | undefined;
  private held: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly view: EditorView) {
    // A state restored in the middle of a wait has nobody left to answer it.
    const orphan = (this.request = this.pending()?.request);
    if (!orphan) return;
    queueMicrotask(() => {
      const pending = this.pending();
      if (pending?.request === orphan) enter(view, atRest(pending), 'beautify.cancel', '');
    });
  }

  update(): void {
    const request = this.pending()?.request;
    if (request === this.request) return;
    this.controller?.abort();
    this.request = request;
    this.controller = request && new AbortController();
    if (request && this.controller) void this.run(request, this.controller.signal);
  }

  destroy(): void {
    this.controller?.abort();
    clearTimeout(this.held);
  }

  /** Runs `task` now, or once the input method has finished its word. Only the last task held is run. */
  afterComposition(task: () => void): void {
    clearTimeout(this.held);
    if (!this.view.composing) task();
    else this.held = setTimeout(this.afterComposition.bind(this, task), COMPOSITION_POLL_MS);
  }

  private pending(): Pending | undefined {
    const session = currentSession(this.view.state);
    return session.status === 'pending' ? session : undefined;
  }

  private async run(request: Request, signal: AbortSignal): Promise<void> {
    const { view } = this;
    let runtime: Runtime;
    try {
      runtime = await loadRuntime();
    } catch (error) {
      const pending = this.pending();
      if (signal.aborted || !pending) return;
      logException(view.state, error, 'Beautify');
      // A script that the browser cannot parse has arrived, so the connection is not at fault.
      const lasting = error instanceof SyntaxError || isOldBrowser();
      const message = say(lasting ? TOO_OLD : 'Beautify could not be loaded. Check your connection.');
      enter(view, { ...pending, status: 'failed', message, lasting }, 'beautify.fail');
      return;
    }
    if (signal.aborted) return;
    if (!view.state.field(runtimeField)) view.dispatch({ effects: setRuntime.of(runtime), filter: false });
    await runtime.answer(view, request, signal);
  }
}

export const requestPlugin = ViewPlugin.fromClass(Requests, {
  eventObservers: {
    paste: rememberPaste,
    focus(_event, view) {
      headStart(view);
    },
  },
});

/** Fetches the runtime and warms it up. If that fails, the first request tries again and reports it. */
export function headStart(view: EditorView): void {
  loadRuntime()
    .then((runtime) => runtime.warmUp(view))
    .catch(() => undefined);
}

/** Whether it lacks the newest function that the runtime calls. Syntax that is too new shows itself on loading. */
function isOldBrowser(): boolean {
  return !('toReversed' in Array.prototype);
}

let loading: Promise<Runtime> | undefined;

/** Fetches the runtime once for all editors. After a failure, the next call tries again. */
export function loadRuntime(): Promise<Runtime> {
  if (isOldBrowser()) return Promise.reject(new Error(TOO_OLD));
  loading ??= import('./runtime.js').then(
    (module) => module.runtime,
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
