import { EditorView } from '@codemirror/view';
import { sign } from '../../review/dom.js';

const SPARKLE = 'path("M7 0Q8 6 14 7Q8 8 7 14Q6 8 0 7Q6 6 7 0Z")';

const LIGHT = { background: '#fff', text: '#20222b', accent: '#4f46d6', warning: '#a33a0b' };
const DARK = { background: '#1d1f27', text: '#e9eaf0', accent: '#aaa9ff', warning: '#ffb380' };
type Colour = keyof typeof LIGHT;

function palette(colorScheme: string, pick: (name: Colour) => string): Record<string, string> {
  const names = Object.keys(LIGHT) as Colour[];
  const colours = names.map((name) => [`--cmb-${name}`, `var(--beautify-${name}, ${pick(name)})`] as const);
  return { ...Object.fromEntries(colours), colorScheme };
}

/** The bar's look, and the colours that the review shares. Hosts set the `--beautify-*` variables. */
export const barTheme = EditorView.baseTheme({
  // An editor is "light" unless its theme says otherwise, even on a page that is dark by `color-scheme`. Of these
  // three the last that applies wins. No selector inside an at-rule may hold a `&`, which CodeMirror would garble.
  '&light .cm-beautify-panel': palette('light', (name) => LIGHT[name]),
  '@supports (color: light-dark(red, red))': {
    '.cm-beautify-panel': palette('inherit', (name) => `light-dark(${LIGHT[name]}, ${DARK[name]})`),
    '.cm-panels-bottom:has(.cm-beautify-slot:only-child)': { borderColor: 'light-dark(#ddd, #35373e)' },
  },
  '&dark .cm-beautify-panel': palette('dark', (name) => DARK[name]),
  '.cm-beautify-slot': { display: 'contents' },
  '.cm-beautify-panel': {
    '--cmb-muted': 'color-mix(in srgb, var(--cmb-text) 72%, var(--cmb-background))',
    '--cmb-line': 'color-mix(in srgb, var(--cmb-text) 13%, transparent)',
    '--cmb-tint': 'color-mix(in srgb, var(--cmb-accent) 9%, transparent)',
    '--cmb-radius': 'var(--beautify-radius, 8px)',
    '--cmb-target': '32px',
    background: 'var(--cmb-background)',
    color: 'var(--cmb-text)',
    font: '14px/1.45 var(--beautify-font, system-ui, sans-serif)',
    outline: 'none',
    '& *': { boxSizing: 'border-box' },
    '& :focus-visible': { outline: '2px solid var(--cmb-accent)', outlineOffset: '1px' },
  },
  '.cm-beautify-bar': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '4px 12px',
    padding: '8px 12px',
  },
  '.cm-beautify-start, .cm-beautify-offers': { display: 'flex', gap: '6px', '&:empty': { display: 'none' } },
  '.cm-beautify-offers': { flexWrap: 'wrap', justifyContent: 'end', marginInlineStart: 'auto' },
  '.cm-beautify-message': {
    flex: '1 1 9em',
    maxHeight: '6em',
    overflowY: 'auto',
    overflowWrap: 'anywhere',
    '&:empty': { display: 'none' },
  },
  '[data-status=failed] .cm-beautify-message': {
    color: 'var(--cmb-warning)',
    '&::before': sign('⚠\uFE0E '),
  },
  '.cm-beautify-button': {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '7px',
    minWidth: 'var(--cmb-target)',
    minHeight: 'var(--cmb-target)',
    margin: 0,
    padding: '0 12px',
    border: '1px solid var(--cmb-line)',
    borderRadius: 'var(--cmb-radius)',
    background: 'none',
    color: 'inherit',
    font: 'inherit',
    fontWeight: 500,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    '&:hover': { backgroundImage: 'linear-gradient(var(--cmb-tint) 0 0)' },
    '&:disabled': { opacity: 0.5, cursor: 'default' },
  },
  '.cm-beautify-quiet': { borderColor: 'transparent', color: 'var(--cmb-muted)' },
  '.cm-beautify-main': {
    borderColor: 'transparent',
    backgroundColor: 'var(--cmb-tint)',
    color: 'var(--cmb-accent)',
    '&::before': {
      content: '""',
      width: '14px',
      height: '14px',
      background: 'currentColor',
      clipPath: SPARKLE,
    },
  },
  '[data-status=pending] .cm-beautify-main::before': { animation: 'cm-beautify-spin 1.4s linear infinite' },
  '@keyframes cm-beautify-spin': { to: { transform: 'rotate(180deg)' } },
  '.cm-beautify-toggle': {
    padding: 0,
    '&::after': {
      content: '""',
      padding: '3px',
      border: 'solid',
      borderWidth: '0 1.5px 1.5px 0',
      transform: 'translateY(-2px) rotate(45deg)',
    },
  },
  // Its label stays for screen readers.
  '.cm-beautify-close': {
    gap: 0,
    padding: 0,
    fontSize: 0,
    '&::before': { ...sign('×'), fontSize: '20px', fontWeight: 400 },
  },
  '.cm-beautify-menu': { display: 'flex', flexWrap: 'wrap', gap: '6px', flexBasis: '100%', order: 2 },
  '@media (pointer: coarse), (max-width: 520px)': { '.cm-beautify-panel': { '--cmb-target': '44px' } },
  '@media (prefers-reduced-motion: reduce)': {
    '[data-status=pending] .cm-beautify-main::before': { animation: 'none' },
  },
  '@media (forced-colors: active)': { '.cm-beautify-main::before': { background: 'ButtonText' } },
});
