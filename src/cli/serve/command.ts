import { misuse, readArguments } from '../arguments.js';
import { FLAGS, help } from './flags.js';
import { requirePackages } from './packages.js';
import { readSettings } from './settings.js';

/** `entry` is the URL of the program, which its threads run too. */
export async function serve(args: readonly string[], entry: string): Promise<void> {
  const { wantsHelp, flags, positionals } = readArguments('serve', FLAGS, args);
  if (wantsHelp) {
    console.log(help());
    return;
  }
  if (positionals.length > 0) throw misuse('serve', 'After serve, every value needs a flag before it.');
  const settings = readSettings(flags, process.env);
  requirePackages(settings.provider);
  // Loaded last, so that all of the above works with no optional package installed.
  const { startServer } = await import('./server.js');
  await startServer(settings, entry);
}
