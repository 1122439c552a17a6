import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatMemo } from '../../proposal/format.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import { misuse, readArguments } from '../arguments.js';
import { findNotes } from './find.js';
import { readNote, replaceNote, type Note } from './note.js';
import { causeOf, heldBack, Progress } from './report.js';
import { FLAGS, help, readSettings, STANDARD_INPUT, type Settings } from './settings.js';

/** How often a busy server is asked again about one note, and the most seconds that are waited each time. */
const RETRIES = 3;
const LONGEST_WAIT = 60;

/** Runs the command, and gives its exit code. */
export async function format(args: readonly string[]): Promise<number> {
  const given = readArguments('format', FLAGS, args);
  if (given.wantsHelp) {
    console.log(help());
    return 0;
  }
  const settings = readSettings(given, process.env);
  if (given.positionals.length === 0 && process.stdin.isTTY)
    throw misuse('format', 'Name a file or a folder, or pipe a note in.');
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. Files are still written, and the exit code still holds.
    if (error.code === 'EPIPE') return;
    console.error(`Cannot print. ${causeOf(error)}`);
    process.exit(2);
  });
  return new Run(settings).formatAll();
}

class Run {
  private changed = 0;
  private failed = 0;
  private total = 0;
  private progress?: Progress;

  constructor(private readonly settings: Settings) {}

  async formatAll(): Promise<number> {
    const { paths, action } = this.settings;
    const leaveAlone = (path: string, thrown: unknown): void => {
      this.failed++;
      this.warn(`${nameOf(path)}: left alone. ${causeOf(thrown)}`);
    };
    const notes = await findNotes(paths, leaveAlone);
    this.total = notes.length;
    for (const [index, path] of notes.entries()) {
      try {
        const note = await readNote(path === STANDARD_INPUT ? process.stdin : createReadStream(path));
        // Not before, since whoever feeds standard input may take their time.
        this.progress ??= new Progress(notes.length);
        await this.formatOne(path, note);
      } catch (thrown) {
        leaveAlone(path, thrown);
      }
      if (this.progress) this.progress.done = index + 1;
    }
    this.progress?.stop();
    if (action !== 'print') this.warn(this.summary());
    return this.failed > 0 ? 2 : Number(action === 'check' && this.changed > 0);
  }

  private async formatOne(path: string, note: Note): Promise<void> {
    const { action, options } = this.settings;
    const name = nameOf(path);
    const proposal = await formatPatiently(note.text, options);
    const { markdown, error, context } = proposal;
    const isChanged = markdown !== note.text;
    if (action === 'write' && isChanged) await replaceNote(path, note, markdown);
    if (action === 'print') this.print(this.printed(name, note, markdown));
    else if (isChanged) this.print(`${name}\n`);
    if (isChanged) this.changed++;

    for (const { line, message } of heldBack(proposal)) this.warn(`${name}:${line}: held back ${message}`);
    if (context && isChanged) this.warn(`${name}: holds pasted files or chats, which are compacted.`);
    if (!error) return;
    this.failed++;
    this.warn(`${name}: ${isChanged ? 'formatted only in part' : 'left alone'}. ${error.message}`);
  }

  /** One note is printed exactly. Several each end their last line, and are named where someone is reading. */
  private printed(name: string, { encoding, bom }: Note, markdown: string): string {
    if (this.total === 1) return (encoding === 'utf-8' ? bom : '') + markdown;
    const ended = /[\r\n]$|^$/.test(markdown) ? markdown : `${markdown}\n`;
    return process.stdout.isTTY ? `==> ${name} <==\n${ended}\n` : ended;
  }

  private summary(): string {
    const verb = this.settings.action === 'write' ? 'changed' : 'would change';
    const failed = this.failed > 0 ? ` ${this.failed} could not be formatted.` : '';
    return `${this.changed} of ${this.total} ${this.total === 1 ? 'note' : 'notes'} ${verb}.${failed}`;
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
