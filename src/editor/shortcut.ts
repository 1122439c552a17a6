// The textarea's button loads this with the page, so it imports nothing.

/** The shortcut as the platform writes it, and as `aria-keyshortcuts` does. */
export function shortcutNames(): { shown: string; aria: string } {
  // CodeMirror picks the binding by this property too.
  return /Mac|iPhone|iPad|iPod/.test(navigator.platform)
    ? { shown: '⌘⇧F', aria: 'Meta+Shift+F' }
    : { shown: 'Shift+Alt+F', aria: 'Shift+Alt+F' };
}
