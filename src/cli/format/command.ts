import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatMemo } from '../../proposal/format.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import { describe, PROGRAM } from '../arguments.js';
import { findNotes } from './find.js';
import { printable, readNote } from './note.js';
import { causeOf, heldBack, unifiedDiff } from './report.js';
import { FLAGS, readSettings, STANDARD_INPUT } from './settings.js';
import { createNote, replaceNote, requireFree } from './write.js';

/** How often a busy server is asked again about one note, and the most seconds that are waited each time. */
const RETRIES = 3;
const LONGEST_WAIT = 60;

/** How often a long run says how far it has come, in milliseconds. */
const PROGRESS_INTERVAL = 3000;

export const HELP = `Usage: ${PROGRAM} format [FILE|FOLDER…] [--write | --check | --diff | --out FOLDER] [flags]

Turns notes into Markdown without changing their words, and prints it. A folder stands for the Markdown
files under it, less what .gitignore names. With no path, or with -, it reads standard input.

${describe(FLAGS)}

It exits with 2 if any note could not be formatted.`;

export async function run(args: string[]): Promise<void> {
  const settings = readSettings(args, process.env);
  const { action, out, options } = settings;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. Files are still written, and the exit code still holds.
    if (error.code === 'EPIPE') return;
    console.error(`Cannot print. ${causeOf(error)}`);
    process.exit(2);
  });

  /** `counted` are the notes that changed, would change or were written elsewhere. */
  let [done, counted, failed] = [0, 0, 0];
  let progress: NodeJS.Timeout | undefined;
  const fail = (path: string, thrown: unknown, outcome = 'left alone'): void => {
    failed++;
    console.error(`${nameOf(path)}: ${outcome}. ${causeOf(thrown)}`);
  };
  const notes = await findNotes(settings, fail);

  async function formatOne(path: string, target: string | undefined): Promise<void> {
    const name = nameOf(path);
    // Before a model is paid for it.
    if (target) requireFree(target);
    const note = await readNote(path === STANDARD_INPUT ? process.stdin : createReadStream(path));
    // Not before, since whoever feeds standard input may take their time.
    progress ??= setInterval(() => {
      console.error(`Formatting: ${done} of ${notes.length} done.`);
    }, PROGRESS_INTERVAL);
    const proposal = await formatPatiently(note.text, options);
    const { markdown, error, context } = proposal;
    const isChanged = markdown !== note.text;

    if (action === 'print')
      process.stdout.write(notes.length > 1 ? oneOfMany(name, markdown) : printable(markdown, note));
    else if (isChanged || (target && !error)) {
      if (target) await createNote(target, path, markdown);
      if (action === 'write') await replaceNote(path, note, markdown);
      if (action !== 'diff') process.stdout.write(`${target ?? name}\n`);
      else process.stdout.write(unifiedDiff(name, printable(note.text, note), printable(markdown, note)));
      counted++;
    }

    for (const { line, message } of heldBack(proposal))
      console.error(`${name}:${line}: held back ${message}`);
    if (context && isChanged) console.error(`${name}: holds pasted files or chats, which are compacted.`);
    if (error) fail(path, error, isChanged ? 'formatted only in part' : undefined);
  }

  for (const [path, copy] of notes) {
    await formatOne(path, out && join(out, copy)).catch(fail.bind(null, path));
    done++;
  }
  clearInterval(progress);
  const verb = out ? `written to ${out}` : action === 'write' ? 'changed' : 'would change';
  const summary = `${counted} of ${done} ${done === 1 ? 'note' : 'notes'} ${verb}.`;
  if (action !== 'print') console.error(failed ? `${summary} ${failed} could not be formatted.` : summary);
  process.exitCode = failed ? 2 : Number(action === 'check' && counted > 0);
}

/** It ends its last line, and is named where someone is reading. */
function oneOfMany(name: string, markdown: string): string {
  const ended = /[\r\n]$|^$/.test(markdown) ? markdown : `${markdown}\n`;
  return process.stdout.isTTY ? `==> ${name} <==\n${ended}\n` : ended;
}

function nameOf(path: string): string {
  return path === STANDARD_INPUT ? '(stdin)' : path;
}

async function formatPatiently(text: string, options: FormatOptions, retries = RETRIES): Promise<Proposal> {
  const proposal = await formatMemo(text, options);
  const wait = proposal.error?.retryAfter;
  if (wait === undefined || wait > LONGEST_WAIT || retries === 0) return proposal;
  await sleep(1000 * wait);
  return formatPatiently(text, options, retries - 1);
}
