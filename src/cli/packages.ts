import type { Model } from '../server/model/ask.js';
import { UsageError } from './flags.js';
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

/** Loads only the provider that is used, since the other need not be installed. */
export async function modelFor({ provider, model, baseURL, apiKey }: Settings): Promise<Model> {
  if (provider === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    // Given no key, the SDK would send ANTHROPIC_API_KEY to whatever address was set.
    return createAnthropic({ baseURL, apiKey: apiKey ?? '' })(model);
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ name: 'beautify', baseURL, apiKey, supportsStructuredOutputs: true })(
    model,
  );
}
