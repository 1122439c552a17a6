// What stands above the rows.
import { toggle } from './controls.js';
import { button, el, type Content } from './dom.js';
import { errorText, MARKUP_UNUSED } from './summary.js';
import type { Scene } from './types.js';

export function notices(scene: Scene): Content {
  const { review, warning, firstLine, lastSelectedLine, config, remedies, phrase } = scene;
  const { error, context, source, markupUnused } = review.proposed;
  const notice = (names: string, text: string, buttons?: Content): Content =>
    el('div', `notice ${names}`, [el('span', 'what', text), buttons]);
  const alert = notice.bind(null, 'alert');
  const lines =
    firstLine === lastSelectedLine
      ? phrase('line $', firstLine)
      : phrase('lines $1–$2', firstLine, lastSelectedLine ?? '');
  const buttons = remedies.map(({ label, run }) => button('', phrase(label), run));
  return [
    warning && alert(phrase(warning)),
    error && alert(`${phrase('Only part of the memo was formatted.')} ${errorText(error, phrase)}`, buttons),
    context?.partial &&
      alert(phrase('Part of the pasted files was not understood. Check where each file starts and ends.')),
    markupUnused && alert(phrase(MARKUP_UNUSED)),
    lastSelectedLine !== undefined && notice('', phrase('This covers only the selection: $', lines)),
    context &&
      config.formatter &&
      source === 'device' &&
      notice('', phrase('Pasted files and chats are formatted on this device. The model was not asked.')),
    context?.hashesMissing && notice('', phrase('Hashes are left out, because this page has no Web Crypto.')),
  ];
}

/** The columns' names, and the switches to what was typed and to the diff. */
export function columns(scene: Scene): Content {
  const { phrase } = scene;
  return el('div', 'columns', [
    el('span', 'before', phrase('Before')),
    el('div', 'heads', [
      el('span', '', phrase('After')),
      el('span', 'hint', phrase('Tap a line to adjust it')),
      toggle(scene, 'side', 'typed', 'As typed'),
      toggle(scene, 'side', 'diff', 'Markdown diff'),
    ]),
  ]);
}

/** A review's choices and facts, and Copy for an action's text. */
export function toolbar(scene: Scene): Content {
  const { review, picks, blocks, copied, phrase, pick, look, announce } = scene;
  const [first] = blocks;
  const fields = review.choices.map(({ name, label, options }) => {
    const items = options.map(({ value, label }) => el('option', '', phrase(label), { value }));
    const onchange = ({ target }: Event): void => {
      pick({ ...picks, [name]: (target as HTMLSelectElement).value });
    };
    const select = el('select', 'select', items, { ariaLabel: phrase(label), value: picks[name], onchange });
    return el('label', 'field', [phrase(label), select]);
  });
  const facts = review.facts.map(({ label, value }) =>
    el('span', '', [phrase(label), ' ', el('b', '', phrase(value), { dir: 'auto' })]),
  );
  const copy = async (): Promise<void> => {
    const outcome = (await writeClipboard(first?.block.markdown ?? '')) ? 'Copied' : 'Copy failed';
    look({ copied: outcome });
    announce(phrase(outcome));
  };
  return el('div', 'toolbar', [
    fields,
    facts.length > 0 && el('div', 'facts', facts),
    // An action makes one block. Unticked or out of date, it shows the memo, and there is no result to copy.
    review.action &&
      button('', phrase(copied ?? 'Copy'), copy, { disabled: !first?.block.ticked || first.stale }),
  ]);
}

async function writeClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API, but may still fill in a copy event.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener('copy', fill, true);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way to copy without that API.
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill, true);
    return copied;
  }
}
