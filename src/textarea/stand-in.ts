import { shortcutNames } from '../editor/shortcut.js';
import { ENGLISH, followLanguage, type Follower } from '../phrases/follow.js';
import type { Attachment } from './types.js';
import { isLocked, watchLock } from './watch.js';

/** The bar at rest, as the editor's theme draws it. A browser test holds the two to the same pixels. */
const STYLES = `
:host{display:block;grid-column:1/-1}
:host([hidden]){display:none}
div{--accent:var(--beautify-accent,light-dark(#4f46d6,#aaa9ff));--target:32px;display:flex;align-items:center;gap:6px;
padding:8px 0;color:var(--beautify-text,light-dark(#20222b,#e9eaf0));font:14px/1.45 var(--beautify-font,system-ui,sans-serif)}
button{display:flex;flex:none;align-items:center;justify-content:center;gap:7px;min-width:var(--target);min-height:var(--target);
padding:0;border:1px solid #0000;border-radius:var(--beautify-radius,8px);background:none;color:inherit;font:inherit;font-weight:500;cursor:pointer}
button:disabled{opacity:.5}
.main{padding:0 12px;background:color-mix(in srgb,var(--accent) 9%,#0000);color:var(--accent)}
.main::before{content:"";width:14px;height:14px;background:currentColor;clip-path:path("M7 0Q8 6 14 7Q8 8 7 14Q6 8 0 7Q6 6 7 0Z")}
.toggle::after{content:"";padding:3px;border:solid;border-width:0 1.5px 1.5px 0;
color:color-mix(in srgb,currentColor 72%,var(--beautify-background,light-dark(#fff,#1d1f27)));transform:translateY(-2px) rotate(45deg)}
@media (pointer:coarse),(max-width:520px){div{--target:44px}}`;

/** A button of the bar, by the end of its class name. */
export type Control = 'main' | 'toggle';

/** Stands where the bar will, until that has loaded. */
export class StandIn {
  /** Settles when no button is held down. To replace one between press and release would swallow its click. */
  released = Promise.resolve();
  phrases = ENGLISH;
  readonly #dom = document.createElement('div');
  readonly #sheet = new CSSStyleSheet();
  readonly #message = document.createElement('span');
  readonly #attachment: Attachment;
  readonly #buttons: HTMLButtonElement[];
  readonly #language: Follower;
  #said = '';

  constructor(attachment: Attachment, press: (control: Control, event: MouseEvent) => void) {
    this.#attachment = attachment;
    const { textarea, config, root, signal } = attachment;
    const controls: Control[] = config.button === false ? [] : ['main'];
    if (config.actions?.length) controls.push('toggle');
    this.#buttons = controls.map((control) => {
      const button = this.#dom.appendChild(document.createElement('button'));
      button.className = control;
      if (control === 'main' && config.defaultKeymap !== false)
        button.ariaKeyShortcuts = shortcutNames().aria;
      button.onclick = press.bind(null, control);
      button.onpointerdown = this.#hold.bind(this);
      return button;
    });
    this.#language = followLanguage(root.host, (phrases) => {
      this.phrases = phrases;
      this.#draw();
    });
    signal.addEventListener('abort', this.#language.stop);
    const followLock = (): void => {
      for (const button of this.#buttons) button.disabled = isLocked(textarea);
    };
    followLock();
    watchLock(attachment, followLock);

    // A constructed sheet needs no nonce under a strict Content Security Policy.
    this.#sheet.replaceSync(STYLES);
    root.adoptedStyleSheets = [this.#sheet];
    this.#dom.append(this.#message);
    root.append(this.#dom);
    this.say('');
  }

  /** Shows a message, or none. Returns whether there was one before. */
  say(english: string, role = 'status'): boolean {
    const hadMessage = this.#said !== '';
    this.#said = english;
    this.#message.role = english ? role : null;
    this.#draw();
    return hadMessage;
  }

  /** Gives way to the real bar, which takes over the focus. */
  remove(): void {
    const { root } = this.#attachment;
    if (root.activeElement) realButton(root, root.activeElement.className as Control)?.focus();
    this.#dom.remove();
    this.#language.stop();
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    root.host.removeAttribute('hidden');
  }

  #draw(): void {
    const { config, root } = this.#attachment;
    const phrase = (english: string): string => config.phrases?.[english] ?? this.phrases[english] ?? english;
    for (const button of this.#buttons) {
      if (button.className === 'main') button.textContent = phrase('Beautify');
      else button.ariaLabel = phrase('More actions');
    }
    this.#message.textContent = phrase(this.#said);
    root.host.toggleAttribute('hidden', !this.#buttons.length && !this.#said);
  }

  #hold(): void {
    this.released = new Promise((resolve) => {
      for (const type of ['pointerup', 'pointercancel', 'contextmenu']) {
        addEventListener(type, () => setTimeout(resolve), {
          capture: true,
          once: true,
          signal: this.#attachment.signal,
        });
      }
    });
  }
}

export function realButton(root: ShadowRoot, control: Control): HTMLElement | null {
  return root.querySelector(`.cm-beautify-${control}`);
}
