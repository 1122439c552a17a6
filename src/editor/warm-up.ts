import { ChangeSet } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { OpenReview } from './choose/open-review.js';
import { propose } from './propose/propose.js';

const SAMPLE = `Weekend away

We land on Friday morning and the flat is
only ready from three, so we walk up to the castle. See https://example.com/map for the way.

Still to book:
☐ train to the coast
☑ flights

1) metro to the square
2) ring the bell marked 3B
   • twice

Who | Paid
Maya | 240
Oskar | 310

Hotel: Casa Azul
Room: 204

一、本周进展
• 搜索页已上线,加载时间 1.2 秒
`;

/** Where a browser cannot say when it is idle, as Safari cannot. */
const IDLE_DELAY_MS = 200;

let started = false;

/**
 * Once for each page, formats a sample in idle time and draws its review out of sight. The first click then finds
 * the weights unpacked and the code compiled. It never reads the memo, nor calls any function of the host's.
 */
export function warmUp({ root }: EditorView): void {
  if (started) return;
  started = true;
  // A fault here will show itself, and be reported, on the first click.
  rehearse(root as Document | ShadowRoot).catch(() => undefined);
}

async function rehearse(root: Document | ShadowRoot): Promise<void> {
  await idle();
  const view = new EditorView({ doc: SAMPLE, root });
  try {
    const { doc } = view.state;
    const request = { doc, from: 0, to: doc.length };
    const review = await propose(view.state, request, {}, new AbortController().signal);
    await idle();
    const drawn = new OpenReview(view, document.createElement('div'), []);
    const drift = ChangeSet.empty(doc.length).desc;
    drawn.update({ status: 'reviewing', request, drift, review, proposal: review.proposed });
    drawn.destroy();
  } finally {
    view.destroy();
  }
}

function idle(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve);
    else setTimeout(resolve, IDLE_DELAY_MS);
  });
}
