#!/usr/bin/env node
import { readArguments } from './arguments.js';
import { help, UsageError } from './flags.js';
import { requirePackages } from './packages.js';
import { readSettings } from './settings.js';

try {
  const { wantsHelp, flags } = readArguments(process.argv.slice(2));
  if (wantsHelp) console.log(help());
  else {
    const settings = readSettings(flags, process.env);
    requirePackages(settings.provider);
    // Loaded last, so that all of the above works with no optional package installed.
    const { serve } = await import('./serve.js');
    await serve(settings);
  }
} catch (thrown) {
  if (!(thrown instanceof UsageError)) throw thrown;
  console.error(thrown.message);
  process.exitCode = 1;
}
