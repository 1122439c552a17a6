import { encode } from 'gpt-tokenizer';
import MarkdownIt from 'markdown-it';
import { formatMemo } from '../dist/core.js';
import { llmFormatter } from '../dist/server.js';
import { budget, printTable } from './measure.js';

const parser = new MarkdownIt({ html: true });
const tokensOf = (text) => encode(text, { disallowedSpecial: new Set() }).length;
const lettersOf = (text) => text.replace(/\P{L}/gu, '');

/** Each line that a reader of the Markdown sees, with its label. */
function labelledLines(markdown) {
  const open = [];
  return parser.parse(markdown, {}).flatMap(({ type, tag, nesting, content, children }) => {
    if (nesting === 1) open.push(tag);
    if (nesting === -1) open.pop();
    if (type === 'fence' || type === 'code_block')
      return content.split('\n').map((text) => ({ text, label: 'code' }));
    if (type !== 'inline') return [];
    const shown = children.map((child) => (child.type.endsWith('break') ? '\n' : child.content)).join('');
    return shown.split('\n').map((text) => ({ text, label: labelIn(open, content) }));
  });
}

function labelIn(open, content) {
  if (/^h\d$/.test(open.at(-1))) return 'heading';
  if (open.includes('table')) return 'table';
  const container = open.findLast((tag) => ['ul', 'ol', 'blockquote'].includes(tag));
  if (container === 'ul' && /^\[[ x]\]/i.test(content)) return 'tasks';
  return { ul: 'list', ol: 'list', blockquote: 'quote' }[container] ?? 'text';
}

/** The right verdict on each typed line, by its id, found by where its letters stand in the right answer. */
function rightVerdicts({ typed, markdown }) {
  const lines = labelledLines(markdown);
  const letters = lines.map(({ text }) => lettersOf(text)).join('');
  const lineAt = lines.flatMap((line) => Array(lettersOf(line.text).length).fill(line));
  const verdicts = new Map();
  let position = 0;
  let above;
  for (const [index, text] of typed.split('\n').entries()) {
    const own = lettersOf(text);
    const found = own ? letters.indexOf(own, position) : -1;
    // A line with no letters, such as a closing brace, goes with the one above it.
    const line = found < 0 ? above : lineAt[found];
    const last = found < 0 ? line : lineAt[found + own.length - 1];
    const isCut = last !== line && line.label !== 'table';
    verdicts.set(index + 1, found >= 0 && line === above ? 'join' : isCut ? 'cut' : (line?.label ?? 'text'));
    if (found >= 0) position = found + own.length;
    above = last;
  }
  return verdicts;
}

/** The ids that get this choice, as ranges, which may pass over the lines that were not asked about. */
function ranges(ids, isChosen) {
  const runs = [];
  for (const [index, id] of ids.entries()) {
    if (!isChosen(id)) continue;
    if (index > 0 && isChosen(ids[index - 1])) runs.at(-1)[1] = id;
    else runs.push([id]);
  }
  return runs.map((run) => run.join('-')).join(',');
}

/** What a model that is always right writes in reply to the questions that decide mode really asks. */
async function rightReplies(note) {
  const verdicts = rightVerdicts(note);
  const replies = [];
  async function doGenerate({ prompt }) {
    const ids = prompt
      .at(-1)
      .content[0].text.match(/^\d+(?=\|)/gm)
      .map(Number);
    const choiceOf = (id) => verdicts.get(id);
    const lines = [...new Set(ids.map(choiceOf))].map(
      (choice) => `${choice} ${ranges(ids, (id) => choiceOf(id) === choice)}`,
    );
    const text = JSON.stringify({ lines });
    replies.push(text);
    const usage = { inputTokens: {}, outputTokens: {} };
    return { content: [{ type: 'text', text }], finishReason: { unified: 'stop' }, usage, warnings: [] };
  }
  const formatter = llmFormatter({
    mode: 'decide',
    model: { specificationVersion: 'v3', provider: 'bench', supportedUrls: {}, doGenerate },
  });
  const { error } = await formatMemo(note.typed, { formatter, force: true });
  if (error) throw new Error(`Decide mode failed with ${error.code} on: ${note.typed.slice(0, 60)}`);
  return replies;
}

/** `notes` are `{typed, markdown}`: messy text and its right answer, which is what a rewrite would write. */
export async function report(notes) {
  let [decide, rewrite] = [0, 0];
  for (const note of notes) {
    for (const reply of await rightReplies(note)) decide += tokensOf(reply);
    rewrite += tokensOf(note.markdown);
  }
  const share = `${((100 * decide) / rewrite).toFixed(1)}%`;
  printTable('Output tokens of a model with right answers (gpt-tokenizer)', [
    ['Notes', 'Decide', 'Rewrite', 'Decide ÷ rewrite', 'Budget'],
    [notes.length, decide, rewrite, share, budget('20%', decide <= rewrite / 5)].map(String),
  ]);
}
