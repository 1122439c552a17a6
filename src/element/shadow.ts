const STYLES = `
:host {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  min-height: 10em;
  overflow: hidden;
  border: 1px solid light-dark(#85858f, #7c7c88);
  border-radius: 8px;
  background: var(--beautify-background, light-dark(#fff, #1d1f27));
  color: var(--beautify-text, FieldText);
}
:host([hidden]) { display: none; }
:host(:focus-within) {
  outline: 2px solid var(--beautify-accent, light-dark(#4f46d6, #aaa9ff));
  outline-offset: -1px;
}
:host(:disabled) { opacity: 0.6; }
/* The element clips its editor, so it grows in the editor's place. */
:host:has([data-beautify-review=cramped]) { height: auto !important; max-height: none !important; }

.probe { position: absolute; outline: none; color: light-dark(#000, #fff); transition: color 1ms; }
:host(:disabled) .probe { visibility: hidden; }
`;

export interface Shadow {
  readonly root: ShadowRoot;
  /** Whether the page's `color-scheme` gives the element dark colours. */
  isDark(): boolean;
}

interface ShadowHandlers {
  /** A label or a script has focused the element. */
  readonly onFocus: () => void;
  /** Focus has moved out of the element, and not just between its parts. */
  readonly onLeave: () => void;
  /** The inherited colour scheme or label may be different now. */
  readonly onSurroundings: () => void;
}

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet needs no nonce under a strict Content Security Policy. */
function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
  }
  return sheet;
}

export function createShadow(host: HTMLElement, handlers: ShadowHandlers): Shadow {
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  root.adoptedStyleSheets = [styleSheet()];

  // The probe comes first, so delegated focus lands on it and not on one of the editor's buttons. No event
  // tells of a change in what an element inherits, but the probe's transitions do.
  const probe = root.appendChild(document.createElement('div'));
  probe.className = 'probe';
  probe.tabIndex = -1;
  probe.addEventListener('focus', handlers.onFocus);
  probe.addEventListener('transitionend', handlers.onSurroundings);

  // The element fires its own input events, and the review's checkboxes are no input to the form.
  for (const type of ['input', 'transitionrun', 'transitionstart', 'transitionend']) {
    root.addEventListener(type, (event) => {
      event.stopPropagation();
    });
  }
  // Moves within the shadow root do not reach the host. Capturing puts `change` ahead of the page's `blur`.
  host.addEventListener('blur', handlers.onLeave, { capture: true });

  return { root, isDark: () => getComputedStyle(probe).color === 'rgb(255, 255, 255)' };
}
