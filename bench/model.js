// Measures a model with no API: its questions go into files, and its replies through the real `serve`.
// Not part of `npm run bench`.
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { runnerImport } from 'vite';
import { formatMemo, remoteFormatter } from '../dist/core.js';
import { ROOT } from '../scripts/run.js';
import { startServe } from '../scripts/serve.js';
import { printTable } from './measure.js';

const USAGE = `Usage, after npm run build:
  node bench/model.js ask NOTES FOLDER [rewrite] [decide] [polish]
    Writes the prompts for each NOTES/NAME.txt to sheets, such as FOLDER/rewrite-1.txt. A model answers each
    sheet in a file beside it, as the sheet says.
  node bench/model.js replay NOTES FOLDER [rewrite] [decide] [polish]
    Writes what a plain Accept makes of those replies to FOLDER/JOB/NAME.md, and what was found or failed to
    FOLDER/JOB.log. FOLDER/polish-taken has the punctuation, spelling and fillers taken too.`;

const JOBS = {
  rewrite: { mode: 'rewrite', task: 'format' },
  decide: { mode: 'decide', task: 'format' },
  polish: { mode: 'rewrite', task: 'polish' },
};
const QUESTIONS_PER_SHEET = 30;
const TIMEOUT = 600_000;

const [command, source, folder, ...named] = process.argv.slice(2);
const read = (...path) => readFileSync(join(...path), 'utf8');

/** What a question is known by. Its tag is left out, since that can be random. */
const keyOf = (messages) => messages.at(-1).content.split('\n').slice(1, -1).join('\n');

/** Puts each note through `serve`, whose provider replies with `replyTo(messages)`, or fails where there is none. */
async function propose(job, replyTo) {
  const provider = createServer(async (request, response) => {
    const content = replyTo((await json(request)).messages);
    response.writeHead(content === undefined ? 500 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: 'stop' }] }));
  });
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  const { mode, task } = JOBS[job];
  const flags = `--base-url http://127.0.0.1:${provider.address().port} --model replay --mode ${mode}`;
  const { child, url } = await startServe(join(ROOT, 'dist/cli.js'), flags.split(' '), {
    env: { BEAUTIFY_TIMEOUT: String(TIMEOUT) },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const options = { formatter: remoteFormatter({ url }), task, timeout: TIMEOUT };
    const proposals = new Map();
    for (const file of readdirSync(source).sort())
      if (file.endsWith('.txt'))
        proposals.set(file.slice(0, -4), await formatMemo(read(source, file), options));
    return proposals;
  } finally {
    child.kill();
    provider.close().closeAllConnections();
  }
}

function sheetOf(name, questions) {
  const parts = questions.map(({ id, messages: [system, example, answer, question] }, index) => {
    const isNew = system.content !== questions[index - 1]?.messages[0].content;
    const prompt = `@@@@ SYSTEM PROMPT for the questions below\n${system.content}\n\n@@@@ AN EARLIER QUESTION\n${example.content}\n\n@@@@ YOUR REPLY TO IT\n${answer.content}\n\n`;
    return `${isNew ? prompt : ''}@@@@ QUESTION ${id}\n${question.content}\n`;
  });
  return `Each question here is a separate request to you, under the system prompt above it. Write your replies to
${name}.replies.txt, beside this file: for each, a line such as "@@@@ REPLY ${questions[0].id}", and then the reply alone.

${parts.join('\n')}`;
}

async function ask(job) {
  const asked = new Map();
  const proposals = await propose(job, (messages) => void asked.set(keyOf(messages), messages));
  const questions = [...asked.values()]
    .sort(([a], [b]) => a.content.localeCompare(b.content))
    .map((messages, index) => ({ id: index + 1, messages }));
  const sheets = Math.ceil(questions.length / QUESTIONS_PER_SHEET);
  const size = Math.ceil(questions.length / sheets);
  for (let sheet = 1; sheet <= sheets; sheet++) {
    const name = `${job}-${sheet}`;
    writeFileSync(
      join(folder, `${name}.txt`),
      sheetOf(name, questions.slice((sheet - 1) * size, sheet * size)),
    );
  }
  writeFileSync(
    join(folder, `${job}.json`),
    JSON.stringify(questions.map(({ messages }) => keyOf(messages))),
  );
  return { Notes: proposals.size, Questions: questions.length, Sheets: sheets };
}

/** The replies that have been written, by their questions' keys. */
function readReplies(job) {
  const keys = JSON.parse(read(folder, `${job}.json`));
  const files = readdirSync(folder).filter(
    (file) => file.startsWith(`${job}-`) && file.endsWith('.replies.txt'),
  );
  const replies = files.flatMap((file) =>
    read(folder, file)
      .split(/^@@@@ REPLY /m)
      .slice(1),
  );
  return new Map(
    replies.map((reply) => [keys[parseInt(reply) - 1], reply.replace(/^.*\r?\n/, '').trimEnd()]),
  );
}

/** As the review's one tap for punctuation, spelling and fillers leaves the text. */
async function kindsTaken() {
  const entry = join(ROOT, 'src/proposal/index.ts');
  const { joinBlocks, takeChanges } = (await runnerImport(entry, { configFile: false })).module;
  const take = (block) =>
    block.changes?.some(({ kind }) => kind)
      ? { ...takeChanges(block, ({ kind }) => kind !== undefined), ticked: true }
      : block;
  return ({ blocks }) => joinBlocks(blocks.map(take)).join('');
}

function writeResults(name, proposals, textOf) {
  mkdirSync(join(folder, name), { recursive: true });
  for (const [note, proposal] of proposals) writeFileSync(join(folder, name, `${note}.md`), textOf(proposal));
}

async function replay(job) {
  const replies = readReplies(job);
  let unanswered = 0;
  const proposals = await propose(job, (messages) => {
    if (!replies.has(keyOf(messages))) unanswered++;
    return replies.get(keyOf(messages));
  });
  writeResults(job, proposals, ({ markdown }) => markdown);
  if (job === 'polish') writeResults('polish-taken', proposals, await kindsTaken());

  const findingsOf = ({ findings }) => findings.filter(({ expected }) => !expected);
  const log = [...proposals].flatMap(([note, proposal]) => [
    ...(proposal.error ? [`${note}: ${proposal.error.code}\n`] : []),
    ...findingsOf(proposal).map(
      ({ line, before, after }) => `${note}:${line}: ${JSON.stringify([before, after])}\n`,
    ),
  ]);
  writeFileSync(join(folder, `${job}.log`), log.join(''));
  const all = [...proposals.values()];
  const count = (holds) => all.filter(holds).length;
  return {
    Notes: all.length,
    'Not sent': count(({ skipped, source }) => skipped || source === 'device'),
    'With an error': count(({ error }) => error),
    'With a finding': count((proposal) => findingsOf(proposal).length > 0),
    'With a block held back': count(({ blocks }) =>
      blocks.some((block) => !block.ticked && block.markdown !== block.source),
    ),
    Findings: all.flatMap(findingsOf).length,
    'Questions unanswered': unanswered,
  };
}

const run = { ask, replay }[command];
if (!run || !folder || !existsSync(source) || !named.every((job) => job in JOBS)) {
  console.error(USAGE);
  process.exit(1);
}
mkdirSync(folder, { recursive: true });
const rows = [];
for (const job of named.length > 0 ? named : Object.keys(JOBS)) rows.push({ Job: job, ...(await run(job)) });
printTable(source, [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))]);
