// Puts a folder of notes through a real model, and writes what a plain Accept would. Not part of `npm run bench`.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { formatMemo } from '../dist/core.js';
import { llmFormatter } from '../dist/server.js';
import { printTable } from './measure.js';

const USAGE = `Usage: node bench/model.js --notes FOLDER --out FOLDER --base-url URL --model NAME
  [--provider openai-compatible|anthropic] [--mode device|decide|rewrite]... [--temperature 0]
  [--count 40] [--least 200] [--most 1000] [--concurrency 4]

Takes the first --count pairs of NAME.txt and NAME.md, in a fixed shuffle, whose text has from --least to --most
bytes. Answers go to OUT/PROVIDER-MODE/NAME.md, and the device's to OUT/device. The provider's replies are kept
in OUT/replies, so only a changed question is asked again. The key is read from BEAUTIFY_API_KEY.`;

const text = (fallback) => ({ type: 'string', ...(fallback && { default: fallback }) });
const { values: args } = parseArgs({
  options: {
    notes: text(),
    out: text(),
    'base-url': text(),
    model: text(),
    provider: text('openai-compatible'),
    mode: { type: 'string', multiple: true, default: ['device', 'decide', 'rewrite'] },
    temperature: text('0'),
    count: text('40'),
    least: text('200'),
    most: text('1000'),
    concurrency: text('4'),
  },
});

const hashOf = (value) => createHash('sha256').update(value).digest('hex');

function chooseNotes() {
  const files = new Set(readdirSync(args.notes));
  return [...files]
    .filter((file) => file.endsWith('.txt') && files.has(file.replace(/txt$/, 'md')))
    .sort((a, b) => hashOf(a).localeCompare(hashOf(b)))
    .map((file) => ({ name: file.slice(0, -4), bytes: readFileSync(join(args.notes, file)) }))
    .filter(({ bytes }) => bytes.length >= Number(args.least) && bytes.length <= Number(args.most))
    .slice(0, Number(args.count))
    .map(({ name, bytes }) => ({ name, typed: bytes.toString() }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Not through `fetch`, which gives a slow model five minutes at most. */
async function post(url, { headers, body }) {
  const request = (url.startsWith('https:') ? https : http).request(url, { method: 'POST', headers });
  const [response] = await once(request.end(body), 'response');
  return { status: response.statusCode, body: await textOf(response) };
}

/** A `fetch` that keeps each good reply on disk, and adds up the tokens of all that it gives. */
function keepingFetch(tokens) {
  const folder = join(args.out, 'replies');
  mkdirSync(folder, { recursive: true });
  return async (url, init) => {
    const file = join(folder, `${hashOf(new URL(url).pathname + init.body)}.json`);
    if (!existsSync(file)) {
      const { status, body } = await post(url, init);
      if (status !== 200) return new Response(body, { status });
      writeFileSync(file, body);
    }
    const body = readFileSync(file, 'utf8');
    const { usage = {} } = JSON.parse(body);
    tokens.read += usage.prompt_tokens ?? (usage.input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
    tokens.written += usage.completion_tokens ?? usage.output_tokens ?? 0;
    return new Response(body);
  };
}

function formatterFor(mode, tokens) {
  const settings = {
    baseURL: args['base-url'],
    apiKey: process.env.BEAUTIFY_API_KEY ?? '',
    fetch: keepingFetch(tokens),
  };
  const provider =
    args.provider === 'anthropic'
      ? createAnthropic(settings)
      : createOpenAICompatible({ ...settings, name: 'bench', supportsStructuredOutputs: true });
  return llmFormatter({
    model: provider(args.model),
    mode,
    temperature: Number(args.temperature),
    thinking: false,
  });
}

async function run(mode, notes) {
  const tokens = { read: 0, written: 0 };
  const formatter = mode === 'device' ? undefined : formatterFor(mode, tokens);
  const label = formatter ? `${args.provider}-${mode}` : mode;
  mkdirSync(join(args.out, label), { recursive: true });
  const proposals = [];
  const queue = notes.values();
  async function work() {
    for (const { name, typed } of queue) {
      const proposal = await formatMemo(typed, { formatter, timeout: Infinity });
      writeFileSync(join(args.out, label, `${name}.md`), proposal.markdown);
      console.error(`${label}: ${proposals.push(proposal)} of ${notes.length}`);
    }
  }
  await Promise.all(Array.from({ length: Number(args.concurrency) }, work));

  const changed = proposals
    .flatMap(({ blocks }) => blocks)
    .filter((block) => block.markdown !== block.source);
  const share = (isCounted) => `${changed.filter(isCounted).length} of ${changed.length}`;
  const errors = {};
  for (const { error } of proposals) if (error) errors[error.code] = (errors[error.code] ?? 0) + 1;
  return [
    label,
    Object.entries(errors)
      .map(([code, count]) => `${count} ${code}`)
      .join(', ') || 'none',
    share((block) => !block.ticked),
    share((block) => block.changes),
    Math.round(tokens.read / notes.length),
    Math.round(tokens.written / notes.length),
  ].map(String);
}

if (![args.notes, args.out, args['base-url'], args.model].every(Boolean)) {
  console.error(USAGE);
  process.exit(1);
}
globalThis.AI_SDK_LOG_WARNINGS = false;
const notes = chooseNotes();
const rows = [];
for (const mode of args.mode) rows.push(await run(mode, notes));
printTable(`${args.model}, ${notes.length} notes`, [
  ['Answers', 'Errors', 'Blocks held back', 'Words put back', 'Tokens in, a note', 'Tokens out'],
  ...rows,
]);
