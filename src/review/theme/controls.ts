import { sign } from '../dom.js';

const PENCIL = 'path("M10.2 1L13 3.8 11.5 5.3 8.7 2.5ZM7.9 3.3L10.7 6.1 4.3 12.5 1 13 1.5 9.7Z")';

/** Ticks, dropdowns and toggles. */
export const controlStyles = {
  // The input is the whole touch target, and the box is drawn inside it.
  '.cm-beautify-tick': {
    appearance: 'none',
    display: 'grid',
    placeItems: 'center',
    width: 'var(--cmb-target)',
    height: 'var(--cmb-target)',
    margin: 0,
    border: 0,
    borderRadius: 'var(--cmb-radius)',
    background: 'none',
    cursor: 'pointer',
    '&::before, &::after': { content: '""', gridArea: '1 / 1', boxSizing: 'border-box' },
    '&::before': {
      width: '18px',
      height: '18px',
      border: '1.5px solid var(--cmb-muted)',
      borderRadius: '5px',
    },
    '&:checked::before': { borderColor: 'var(--cmb-accent)', background: 'var(--cmb-accent)' },
    '&:checked::after': {
      width: '6px',
      height: '10px',
      border: 'solid var(--cmb-background)',
      borderWidth: '0 2px 2px 0',
      transform: 'translateY(-1px) rotate(45deg)',
    },
    '&:disabled': { opacity: 0.4, cursor: 'default' },
  },
  '.cm-beautify-review .cm-beautify-adjust': {
    padding: 0,
    '&::before': {
      content: '""',
      width: '14px',
      height: '14px',
      background: 'currentColor',
      clipPath: PENCIL,
    },
  },
  '@media (hover: hover)': {
    '.cm-beautify-row:not(:hover):not(:focus-within) > .cm-beautify-adjust[aria-expanded=false]': {
      opacity: 0.4,
    },
  },
  '.cm-beautify-review [aria-pressed=true], .cm-beautify-review [aria-expanded=true]': {
    backgroundColor: 'var(--cmb-tint)',
    color: 'var(--cmb-accent)',
  },
  '.cm-beautify-review .cm-beautify-columns .cm-beautify-diff': {
    background: 'none',
    '&:hover': { color: 'var(--cmb-accent)' },
  },
  '.cm-beautify-review [aria-pressed=true]::before': sign('✓'),
  '.cm-beautify-field': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '8px',
    color: 'var(--cmb-muted)',
  },
  '.cm-beautify-adjuster .cm-beautify-select': { maxWidth: '12em', textOverflow: 'ellipsis' },
  '.cm-beautify-select': {
    minWidth: 'var(--cmb-target)',
    height: 'var(--cmb-target)',
    padding: '0 6px',
    border: '1px solid var(--cmb-line)',
    borderRadius: 'var(--cmb-radius)',
    background: 'var(--cmb-background)',
    color: 'var(--cmb-text)',
    font: 'inherit',
    fontWeight: 500,
  },
  '@media (forced-colors: active)': {
    '.cm-beautify-review .cm-beautify-adjust::before': { background: 'ButtonText' },
  },
};
