#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { PROGRAM, UsageError } from './arguments.js';

const HELP = `Usage: ${PROGRAM} COMMAND [flags]

  format    Turns notes into Markdown: files, folders or standard input.
  serve     Runs a server that formats memos with a language model.

For a command's flags, run:
  ${PROGRAM} COMMAND --help`;

const args = process.argv.slice(2);
// Flags may stand before the command.
const at = args.findIndex((arg) => arg === 'format' || arg === 'serve');
const command = args[at];

async function main(): Promise<void> {
  const rest = args.toSpliced(at, 1).filter((arg, index) => index >= at || arg !== 'help');
  if (args[0] === 'help') rest.push('--help');
  if (command === 'format') process.exitCode = await (await import('./format/command.js')).format(rest);
  else if (command === 'serve') await (await import('./serve/command.js')).serve(rest, import.meta.url);
  else if (['help', '--help', '-h'].includes(args[0] ?? 'help')) console.log(HELP);
  else throw new UsageError(`The commands are format and serve. For help, run:\n  ${PROGRAM} --help`);
}

try {
  // `serve` starts this same file in each of its threads.
  if (isMainThread) await main();
  else await (await import('./serve/thread.js')).answerJobs();
} catch (thrown) {
  if (!(thrown instanceof UsageError)) throw thrown;
  console.error(thrown.message);
  // For `format`, 1 means that --check found a change.
  process.exitCode = command === 'format' ? 2 : 1;
}
