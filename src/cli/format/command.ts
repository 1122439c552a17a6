import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatMemo } from '../../proposal/format.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import { describe, PROGRAM } from '../arguments.js';
import { findNotes, type Found } from './find.js';
import { printable, readNote, type Note } from './note.js';
import { causeOf, heldBack, Progress, unifiedDiff } from './report.js';
import { FLAGS, readSettings, STANDARD_INPUT, type Settings } from './settings.js';
import { createNote, replaceNote, requireFree } from './write.js';

/** How often a busy server is asked again about one note, and the most seconds that are waited each time. */
const RETRIES = 3;
const LONGEST_WAIT = 60;

export const HELP = `Usage: ${PROGRAM} format [FILE|FOLDER…] [--write | --check | --diff | --out FOLDER] [flags]

Turns notes into Markdown without changing their words, and prints it. A folder stands for the Markdown
files under it, less what .gitignore names. With no path, or with -, it reads standard input.

${describe(FLAGS)}

It exits with 2 if any note could not be formatted.`;

export async function run(args: string[]): Promise<void> {
  const settings = readSettings(args, process.env);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. Files are still written, and the exit code still holds.
    if (error.code === 'EPIPE') return;
    console.error(`Cannot print. ${causeOf(error)}`);
    process.exit(2);
  });
  process.exitCode = await new Run(settings).formatAll();
}

class Run {
  /** The notes that changed, would change or were written elsewhere. */
  private counted = 0;
  private failed = 0;
  private total = 0;
  private progress?: Progress;

  constructor(private readonly settings: Settings) {}

  /** Gives the exit code. */
  async formatAll(): Promise<number> {
    const { action } = this.settings;
    const leaveAlone = (path: string, thrown: unknown): void => {
      this.failed++;
      this.warn(`${nameOf(path)}: left alone. ${causeOf(thrown)}`);
    };
    const notes = await findNotes(this.settings, leaveAlone);
    this.total = notes.length;
    for (const [index, found] of notes.entries()) {
      await this.formatOne(found).catch((thrown: unknown) => {
        leaveAlone(found.path, thrown);
      });
      if (this.progress) this.progress.done = index + 1;
    }
    this.progress?.stop();
    if (action !== 'print') this.warn(this.summary());
    return this.failed > 0 ? 2 : Number(action === 'check' && this.counted > 0);
  }

  private async formatOne({ path, copy }: Found): Promise<void> {
    const { action, out, options } = this.settings;
    const name = nameOf(path);
    const target = out && join(out, copy);
    // Before a model is paid for it.
    if (target) requireFree(target);
    const note = await readNote(path === STANDARD_INPUT ? process.stdin : createReadStream(path));
    // Not before, since whoever feeds standard input may take their time.
    this.progress ??= new Progress(this.total);
    const proposal = await formatPatiently(note.text, options);
    const { markdown, error, context } = proposal;
    const isChanged = markdown !== note.text;

    if (action === 'print') this.print(this.printed(name, note, markdown));
    else if (isChanged || (target && !error)) {
      if (target) await createNote(target, path, markdown);
      if (action === 'write') await replaceNote(path, note, markdown);
      if (action !== 'diff') this.print(`${target ?? name}\n`);
      else this.print(unifiedDiff(name, printable(note.text, note), printable(markdown, note)));
      this.counted++;
    }

    for (const { line, message } of heldBack(proposal)) this.warn(`${name}:${line}: held back ${message}`);
    if (context && isChanged) this.warn(`${name}: holds pasted files or chats, which are compacted.`);
    if (!error) return;
    this.failed++;
    this.warn(`${name}: ${isChanged ? 'formatted only in part' : 'left alone'}. ${error.message}`);
  }

  /** One note is printed exactly. Several each end their last line, and are named where someone is reading. */
  private printed(name: string, note: Note, markdown: string): string {
    if (this.total === 1) return printable(markdown, note);
    const ended = /[\r\n]$|^$/.test(markdown) ? markdown : `${markdown}\n`;
    return process.stdout.isTTY ? `==> ${name} <==\n${ended}\n` : ended;
  }

  private summary(): string {
    const { action, out } = this.settings;
    const verb = out ? `written to ${out}` : action === 'write' ? 'changed' : 'would change';
    const failed = this.failed > 0 ? ` ${this.failed} could not be formatted.` : '';
    return `${this.counted} of ${this.total} ${this.total === 1 ? 'note' : 'notes'} ${verb}.${failed}`;
  }

  private print(text: string): void {
    this.progress?.clear();
    process.stdout.write(text);
  }

  private warn(message: string): void {
    this.progress?.clear();
    console.error(message);
  }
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
