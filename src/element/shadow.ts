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

/** `onSurroundings` hears that the inherited colour scheme or label may be different now. */
export function createShadow(
  host: HTMLElement,
  focusText: () => void,
  onSurroundings: () => void,
): { root: ShadowRoot; isDark: () => boolean } {
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  // A constructed sheet needs no nonce under a strict Content Security Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];

  // The probe comes first, so delegated focus lands on it and not on one of the editor's buttons. No event
  // tells of a change in what an element inherits, but the probe's transitions do.
  const probe = root.appendChild(document.createElement('div'));
  probe.className = 'probe';
  probe.tabIndex = -1;
  probe.addEventListener('focus', focusText);
  probe.addEventListener('transitionend', onSurroundings);

  // The element fires its own input events, and the review's checkboxes are no input to the form.
  for (const type of ['input', 'transitionrun', 'transitionstart', 'transitionend']) {
    root.addEventListener(type, (event) => {
      event.stopPropagation();
    });
  }
  return { root, isDark: () => getComputedStyle(probe).color === 'rgb(255, 255, 255)' };
}
