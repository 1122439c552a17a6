import { EditorView } from '@codemirror/view';
import { loadRewrites } from '../proposal/index.js';
import { element } from '../review/dom.js';
import { OpenReview } from './choose/open-review.js';
import { config } from './config.js';
import { propose } from './propose/propose.js';
import { snapshot } from './session.js';
import { runtimeField, setRuntime, type Runtime } from './state.js';

const PLAIN = `Weekend away

We land on Friday morning and the flat is
only ready from three, so we walk up to the castle. See https://example.com/map for the **way**.

TO BOOK:
[ ] train to the coast, 2*12 euros
[x] flights

1) metro to the square
2) ring the bell marked 3B
   * twice

Who | Paid
Maya | 240
Oskar | 310

Hotel: Casa Azul
Room: 204

## Notes
> bring \`cash\`

$ npm run build
const total = sum(prices);

\`\`\`
done
\`\`\`
`;

/** An engine compiles a pattern once for Latin-1 text and again for any other, and speeds code up on its second run. */
const WIDE = `${PLAIN.replace(/^\w.*/gm, '$& “好”')}\n一、本周进展\n• 搜索页已上线,加载时间 1.2 秒\n☐ 周五发布\n`;
const SAMPLES = [PLAIN, WIDE, PLAIN, WIDE];

/** Where a browser cannot say when it is idle, as Safari cannot. */
const IDLE_DELAY_MS = 100;

let rehearsal: Promise<void> | undefined;

/** Does in idle time what would slow the first click. It never reads the memo, nor calls a function of the host's. */
export async function warmUp(view: EditorView, runtime: Runtime): Promise<void> {
  const { formatter, actions } = view.state.facet(config);
  // Fetched now, so that these work offline too. If that fails, the first request tries again and reports it.
  if (formatter || actions.length) loadRewrites().catch(() => undefined);
  await idle();
  // This mounts the review's styles.
  if (view.state.field(runtimeField, false) === null && !view.composing)
    view.dispatch({ effects: setRuntime.of(runtime), filter: false });
  await (rehearsal ??= rehearse(view));
}

/** Formats samples and draws their reviews out of sight, which unpacks the weights, compiles the code and opens the fonts. */
async function rehearse({ root, dom }: EditorView): Promise<void> {
  for (const sample of SAMPLES) {
    await idle();
    const view = new EditorView({ doc: sample, root: root as Document | ShadowRoot });
    const panel = element('div', 'panel');
    panel.style.cssText = 'position: fixed; inset: 0; visibility: hidden';
    try {
      const { request, drift } = snapshot(view.state, {}, { from: 0, to: sample.length });
      const review = await propose(view.state, request, {}, new AbortController().signal);
      await idle();
      const drawn = new OpenReview(view, panel, []);
      // In the page it is laid out too. Chinese there could fetch a font that this writer never needs.
      if (sample === PLAIN) dom.append(panel);
      drawn.update({ status: 'reviewing', request, drift, review, proposal: review.proposed });
      panel.getBoundingClientRect();
      drawn.destroy();
    } finally {
      panel.remove();
      view.destroy();
    }
  }
}

function idle(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve);
    else setTimeout(resolve, IDLE_DELAY_MS);
  });
}
