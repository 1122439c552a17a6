import { sign } from '../dom.js';

/** How the review shares the editor with the text, and what stands above its rows. */
export const frameStyles = {
  // Where the editor's height is limited, the text gives way first, and then the review. `fitReview` sets the sizes.
  '&[data-beautify-review]': { scrollMarginBottom: '64px' },
  '&[data-beautify-review][style*=--cmb-most]': { maxHeight: 'var(--cmb-most) !important' },
  '&[data-beautify-review] > .cm-scroller': {
    flex: '1 1000 auto',
    minHeight: 'var(--cmb-least-text, 0) !important',
    overflowY: 'auto',
  },
  '&[data-beautify-review] > .cm-panels-bottom, .cm-beautify-panel[data-status=reviewing], .cm-beautify-sheet':
    {
      display: 'flex',
      flexDirection: 'column',
      minHeight: 0,
    },
  '&[data-beautify-review=cramped]': { height: 'auto !important' },
  '&[data-beautify-review=cramped] > .cm-scroller': { flexBasis: 'var(--cmb-text-height)' },
  '.cm-beautify-panel[data-status=reviewing]': {
    maxHeight: 'var(--beautify-review-height, min(40rem, 75dvh))',
    '& .cm-beautify-message': { fontWeight: 500 },
  },
  // The bar needs these only once there has been a review, so they do not load with the page.
  '.cm-beautify-bar .cm-beautify-primary': {
    borderColor: 'transparent',
    backgroundColor: 'var(--cmb-accent)',
    color: 'var(--cmb-background)',
  },
  '@media (max-width: 520px)': {
    '[data-status=reviewing] .cm-beautify-message, [data-status=applied] :not(:empty) + .cm-beautify-message':
      { order: 1, flexBasis: '100%', padding: '2px' },
  },
  '.cm-beautify-sheet': {
    '--cmb-gutter': 'calc(var(--cmb-target) + 8px)',
    '--cmb-shade': 'color-mix(in srgb, var(--cmb-text) 4%, transparent)',
    '--cmb-alarm': 'color-mix(in srgb, var(--cmb-warning) 8%, transparent)',
    '--cmb-mono': 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
    container: 'cm-beautify / inline-size',
  },
  '.cm-beautify-review': {
    // All but the bar scrolls, so that on a phone the rows can have the whole height.
    minHeight: 0,
    overflowY: 'auto',
    overscrollBehavior: 'contain',
    // The list keeps its own place as rows come and go.
    overflowAnchor: 'none',
    scrollbarWidth: 'thin',
  },
  '.cm-beautify-has-more::after': {
    ...sign('▾'),
    position: 'sticky',
    bottom: 0,
    display: 'grid',
    placeItems: 'end center',
    height: '40px',
    marginTop: '-40px',
    background: 'linear-gradient(transparent, var(--cmb-background) 70%)',
    color: 'var(--cmb-accent)',
    fontSize: '18px',
    lineHeight: 1,
    pointerEvents: 'none',
  },
  '.cm-beautify-sheet > .cm-beautify-review:focus-visible': { outlineOffset: '-2px' },
  '.cm-beautify-toolbar': { gap: '6px 16px', padding: '8px 14px' },
  '.cm-beautify-notice': {
    gap: '6px',
    padding: '8px 14px',
    '& .cm-beautify-what': {
      flex: '1 1 16em',
      maxHeight: '6em',
      overflowY: 'auto',
      overflowWrap: 'anywhere',
    },
  },
  '.cm-beautify-notice.cm-beautify-alert': { background: 'var(--cmb-alarm)' },
  '.cm-beautify-alert .cm-beautify-what': {
    color: 'var(--cmb-warning)',
    fontWeight: 600,
    '&::before': sign('⚠\uFE0E '),
  },
  '.cm-beautify-facts': {
    flex: '1 1 auto',
    gap: '2px 16px',
    '& b': { color: 'var(--cmb-text)', fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
  },
  '.cm-beautify-source-line': {
    backgroundColor: 'color-mix(in srgb, var(--beautify-accent, #7c78f0) 16%, transparent)',
  },
  '@media (forced-colors: active)': { '.cm-beautify-source-line': { outline: '1px dotted Highlight' } },
};
