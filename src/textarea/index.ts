import { shortcutNames } from '../editor/shortcut.js';
import type { Mirror } from './mirror.js';
import { keepBelow } from './place.js';
import { realButton, StandIn } from './stand-in.js';
import type { AttachedBeautify, Attachment, TextareaConfig } from './types.js';
import { isLocked, watchPastes } from './watch.js';

export type { AttachedBeautify, TextareaConfig };

const TOO_OLD = 'This browser is too old for Beautify. Please update it.';
const NOT_LOADED = 'Beautify could not be loaded. Check your connection.';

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
  keepBelow(textarea, host, signal);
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
      mirror = new Mirror(attachment, standIn.phrases);
      standIn.remove();
      wanted?.();
    } catch (error) {
      // Focus only gives a head start. The next request tries again, and reports a failure.
      if (!wanted) return;
      wanted = undefined;
      standIn.say(error instanceof SyntaxError ? TOO_OLD : NOT_LOADED, 'alert');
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
    if (!mirror && !isLocked(textarea)) standIn.say('Formatting…');
    whenLoaded(() => mirror?.perform('run'));
  }

  function discard(): boolean {
    if (mirror) return mirror.perform('discard');
    wanted = undefined;
    return standIn.say('');
  }

  function onEarlyKey(event: KeyboardEvent): void {
    if (mirror || config.defaultKeymap === false || event.isComposing) return;
    if (isShortcut(event)) run();
    else if (event.key === 'Escape' && wanted) {
      discard();
      event.stopPropagation();
    } else return;
    event.preventDefault();
  }

  textarea.addEventListener('keydown', onEarlyKey, { signal });
  textarea.addEventListener('focus', () => void load(), { signal, once: true });
  if (textarea.matches(':focus')) void load();
  return {
    run,
    accept: () => mirror?.perform('accept') ?? false,
    discard,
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
