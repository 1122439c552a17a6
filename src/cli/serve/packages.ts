import { UsageError } from '../arguments.js';
import type { Settings } from './settings.js';

/** The optional peers, each with the last major version that runs on Node 20. */
const COMMON = { ai: 6, hono: 4, '@hono/node-server': 2 };
const BY_PROVIDER = {
  'openai-compatible': { '@ai-sdk/openai-compatible': 2 },
  anthropic: { '@ai-sdk/anthropic': 3 },
};

/** Throws a UsageError with the line that installs whatever is missing. */
export function requirePackages(provider: Settings['provider']): void {
  const missing = Object.entries({ ...COMMON, ...BY_PROVIDER[provider] }).filter(
    ([name]) => !isInstalled(name),
  );
  if (missing.length === 0) return;
  const packages = missing.map(([name, major]) => `${name}@${major}`).join(' ');
  throw new UsageError(`serve needs packages that are not installed. Run:\n  npm install ${packages}`);
}

function isInstalled(name: string): boolean {
  try {
    import.meta.resolve(name);
    return true;
  } catch {
    return false;
  }
}
