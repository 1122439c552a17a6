#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { PROGRAM, UsageError } from './arguments.js';

const HELP = `Usage: ${PROGRAM} COMMAND [flags]

  format    Turns notes into Markdown: files, folders or standard input.
  serve     Runs a server that formats memos with a language model.

For a command's flags, run:
  ${PROGRAM} COMMAND --help`;

const COMMANDS = { format: () => import('./format/command.js'), serve: () => import('./serve/command.js') };

const args = process.argv.slice(2);
// Flags may stand before the command.
const command = args.find((arg) => arg === 'format' || arg === 'serve');

async function main(): Promise<void> {
  const wantsHelp = (args[0] ?? 'help') === 'help' || args.includes('--help') || args.includes('-h');
  const chosen = command && (await COMMANDS[command]());
  if (wantsHelp) console.log(chosen?.HELP ?? HELP);
  else if (chosen) await chosen.run(args.toSpliced(args.indexOf(command), 1), import.meta.url);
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
