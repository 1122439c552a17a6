import { describe, PROGRAM, UsageError } from '../arguments.js';
import { FLAGS, FORMAT_PATH, OLLAMA_API, readSettings } from './settings.js';

/** The optional peers, each with the last major version that runs on Node 20. */
const COMMON = { ai: 6, hono: 4, '@hono/node-server': 2 };
const BY_PROVIDER = {
  'openai-compatible': { '@ai-sdk/openai-compatible': 2 },
  anthropic: { '@ai-sdk/anthropic': 3 },
};

export const HELP = `Usage: ${PROGRAM} serve [flags]

Formats memos with a language model, at POST ${FORMAT_PATH}. GET /health says that it is up.

${describe(FLAGS)}

Each flag has a variable, such as BEAUTIFY_API_KEY for --api-key, in which commas part repeated values. The flag
wins. Give keys and tokens as variables: other users of the machine can read flags.

Examples:
  ${PROGRAM} serve --base-url ${OLLAMA_API} --model qwen3 --thinking off
  BEAUTIFY_API_KEY=YOUR_KEY ${PROGRAM} serve --provider anthropic --model claude-haiku-4-5`;

/** `entry` is the URL of the program, which its threads run too. */
export async function run(args: string[], entry: string): Promise<void> {
  const settings = readSettings(args, process.env);
  const missing = Object.entries({ ...COMMON, ...BY_PROVIDER[settings.provider] })
    .filter(([name]) => !isInstalled(name))
    .map(([name, major]) => `${name}@${major}`);
  if (missing.length > 0)
    throw new UsageError(
      `serve needs packages that are not installed. Run:\n  npm install ${missing.join(' ')}`,
    );
  // Loaded last, so that all of the above works with no optional package installed.
  const { startServer } = await import('./server.js');
  await startServer(settings, entry);
}

function isInstalled(name: string): boolean {
  try {
    import.meta.resolve(name);
    return true;
  } catch {
    return false;
  }
}
