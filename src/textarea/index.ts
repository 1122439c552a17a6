import { shortcutNames } from '../editor/shortcut.js';
import type { Mirror } from './mirror.js';
import { realButton, StandIn } from './stand-in.js';
import type { AttachedBeautify, Attachment, TextareaConfig } from './types.js';
import { watchPastes } from './watch.js';

export type { AttachedBeautify, TextareaConfig };

const attached = new WeakMap<HTMLTextAreaElement, AbortController>();

/**
 * Adds the Beautify button, its shortcut and its review under a textarea of the host's own. A second call for
 * the same textarea takes the place of the first.
 */
export function attachBeautify(textarea: HTMLTextAreaElement, config: TextareaConfig = {}): AttachedBeautify {
  if (!(textarea instanceof HTMLTextAreaElement && textarea.parentNode)) {
    throw new TypeError('attachBeautify needs a <textarea> that has a parent.');
  }
  const controller = new AbortController();
  const { signal } = controller;
  attached.get(textarea)?.abort();
  attached.set(textarea, controller);

  const host = document.createElement('div');
  host.className = 'cm-beautify-textarea';
  // Inside a label, the bar would become part of the textarea's name.
  (textarea.closest('label') ?? textarea).after(host);
  signal.addEventListener('abort', host.remove.bind(host));
  const root = host.attachShadow({ mode: 'open' });
  const attachment: Attachment = { textarea, config, root, pastes: [], signal };
  watchPastes(attachment);

  let mirror: Mirror | undefined;
  /** What the writer asked for while the mirror was loading. */
  let wanted: (() => void) | undefined;

  const standIn = new StandIn(attachment, (control) => {
    if (control === 'main') run();
    else whenLoaded(() => realButton(root, control)?.click());
  });

  async function load(): Promise<void> {
    try {
      const { Mirror } = await import('./mirror.js');
      await standIn.released;
      if (mirror || signal.aborted) return;
      mirror = new Mirror(attachment);
      standIn.remove();
      wanted?.();
    } catch (error) {
      // Focus only gives a head start. The next request tries again, and reports a failure.
      if (!wanted) return;
      wanted = undefined;
      standIn.showFailure(error);
      console.error(error);
    }
  }

  function whenLoaded(task: () => void): void {
    wanted = task;
    if (mirror) task();
    else void load();
  }

  function run(): void {
    if (signal.aborted) return;
    // The keys need focus in the text, but after a tap it would raise the keyboard over the review.
    const touch = typeof matchMedia === 'function' && matchMedia('(pointer: coarse)').matches;
    if (!touch) textarea.focus({ preventScroll: true });
    whenLoaded(() => mirror?.run());
  }

  function onEarlyKey(event: KeyboardEvent): void {
    if (mirror || config.defaultKeymap === false || event.isComposing) return;
    if (isShortcut(event)) run();
    else if (event.key === 'Escape' && wanted) {
      wanted = undefined;
      event.stopPropagation();
    } else return;
    event.preventDefault();
  }

  textarea.addEventListener('keydown', onEarlyKey, { signal });
  textarea.addEventListener('focus', () => void load(), { signal, once: true });
  if (textarea.matches(':focus')) void load();
  return {
    run,
    destroy: () => {
      controller.abort();
    },
  };
}

function isShortcut(event: KeyboardEvent): boolean {
  const held = ['Meta', 'Control', 'Shift', 'Alt'].filter((modifier) => event.getModifierState(modifier));
  // On a layout with no Latin letters, the key's place stands for its letter.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice('Key'.length);
  return [...held, letter].join('+') === shortcutNames().aria;
}
