// @vitest-environment jsdom
import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { acceptBeautify, beautifyProposal, revertBeautify, runBeautify } from '../../src/index.js';
import { createView, settled, ticks } from './editor.js';

const SENTENCES = [
  'We met the builder on Monday and he said that the roof needs work before the winter comes in.',
  'He thinks that it will take two weeks, and he wants half of the money before he starts on it.',
  'Also the kitchen tap still drips, and nobody has called the plumber about it since the summer.',
  'She promised to come last month but never did, so we may have to find somebody else for it.',
  'Finally we talked about the garden, where the old fence has fallen over in the last storm.',
  'The neighbours will pay for half of a new one if we get three prices by the end of the month.',
];

/** A note, and a formatter's answer to it. Without one, the device formats it. */
const NOTES = [
  [
    'Trip plan\n\nThings we need:\n• passport\n• charger\n  • cable\n\nPlease register\nby Friday.\n\n☐ book ferry\n☑ pay Ana',
  ],
  ['Pancakes\n2 eggs\n200 g flour\nmilk\nWhisk it all.\nFry in butter.\n'],
  ['周会\n进展\n搜索页已上线\n闪退已修复\n安排\n1、确认发布说明\n2、周五发布'],
  ['Deploy\n$ npm ci\n$ npm test\n\nWho | Paid\nMaya | 240\nOskar | 310\n\nbox 60*40*35'],
  [SENTENCES.join(' '), SENTENCES.join('\n\n')],
  [
    'shop\n• flour 2 kg\n• mlik\n• six eggs\n\nthen wash up\ndry teh plates\n',
    '# Shop\n\n- flour 5 kg\n- milk\n- six eggs\n\n1. then wash up\n2. dry the plates\n\nHave fun!\n',
  ],
];

const LEAVES = 'h1, h2, h3, h4, h5, h6, p, li, th, td, pre';

/** What a reader sees: each line's words, after the tags that hold them and a step's number. */
function seen(root: Element): string[] {
  return [...root.querySelectorAll(LEAVES)].flatMap((leaf) => {
    const own = leaf.cloneNode(true) as Element;
    for (const inner of own.querySelectorAll('p, ul, ol, pre, table, blockquote, h1, h2, h3')) inner.remove();
    for (const lineBreak of own.querySelectorAll('br')) lineBreak.replaceWith('\n');
    const lines = own.textContent.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());
    const path = [];
    for (let dom = leaf; dom !== root; dom = dom.parentElement) {
      const list = dom.parentElement;
      if (list instanceof HTMLOListElement) path.push(list.start + [...list.children].indexOf(dom));
      if (!/^(P|DIV)$/.test(dom.tagName)) path.push(dom.tagName);
    }
    return lines.filter(Boolean).map((line) => `${path.toReversed().join(' ')}: ${line}`);
  });
}

const pick = (all, at: number) => all[at % (all.length || 1)];
const letters = (text: string) => text.replace(/```\w*|\[x\]|\P{L}/gu, '');

function act(view, { kind, at, which }) {
  const all = (selector: string) => [...view.dom.querySelectorAll(selector)];
  if (kind === 'tick') return pick(ticks(view), at)?.click();
  if (kind === 'type') return view.dispatch({ changes: { from: at % view.state.doc.length, insert: '한' } });
  if (kind !== 'again') pick(all('.cm-beautify-line[aria-expanded=false]'), at)?.click();
  if (kind === 'scoped') pick(all('.cm-beautify-scope'), which)?.click();
  const buttons =
    kind === 'tool' ? '.cm-beautify-tools :not(.cm-beautify-scope)' : '.cm-beautify-forms button';
  pick(all(buttons), which)?.click();
  pick(all('.cm-beautify-splits button'), at)?.click();
}

function steps(...kinds: string[]) {
  const step = fc.record({ kind: fc.constantFrom(...kinds), at: fc.nat(500), which: fc.nat(167) });
  return fc.array(step, { minLength: 1, maxLength: 8 });
}

async function review([doc, answer]: string[]) {
  const view = createView(doc, answer ? { formatter: () => answer } : {});
  runBeautify(view);
  await settled(view);
  if (!beautifyProposal(view.state)) {
    view.dom.querySelector<HTMLElement>('.cm-beautify-offers button').click();
    await settled(view);
  }
  return view;
}

const SEED = Number(process.env.SEED ?? 23);
const RUNS = Number(process.env.RUNS ?? 100);

test('the preview and Accept agree after any ticks and corrections', async () => {
  let corrected = 0;
  const sequences = steps('tick', 'tick', 'form', 'scoped', 'tool', 'tool', 'again');
  const property = fc.asyncProperty(fc.constantFrom(...NOTES), sequences, async (note, sequence) => {
    const view = await review(note);
    for (const step of sequence) act(view, step);
    const { markdown, blocks } = beautifyProposal(view.state);
    if (blocks.some((block) => block.corrected)) corrected++;
    const shown = [...view.dom.querySelectorAll('.cm-beautify-rendered')].flatMap(seen);
    acceptBeautify(view);
    const text = view.state.doc.toString();
    const page = Object.assign(document.createElement('div'), { innerHTML: marked(text, { breaks: true }) });
    expect(text).toBe(markdown);
    expect(shown, JSON.stringify(blocks)).toEqual(seen(page));
    revertBeautify(view);
    expect(view.state.doc.toString()).toBe(note[0]);
    view.destroy();
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
  expect(corrected).toBeGreaterThan(50);
}, 240_000);

test('no correction, and no undo of one, loses what is typed in between', async () => {
  const notes = fc.constantFrom(...NOTES.filter(([, answer]) => !answer));
  const property = fc.asyncProperty(
    notes,
    steps('type', 'tick', 'form', 'scoped', 'tool'),
    async (note, sequence) => {
      const view = await review(note);
      for (const step of sequence) act(view, step);
      const typed = view.state.doc.toString();
      acceptBeautify(view);
      expect(letters(view.state.doc.toString())).toBe(letters(typed));
      view.destroy();
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS / 2 });
}, 240_000);
