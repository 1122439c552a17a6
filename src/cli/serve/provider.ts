import { fieldsOf, parseJson } from '../../proposal/errors.js';
import { limitedFetch } from '../../server/model/limited-fetch.js';
import type { LlmOptions } from '../../server/model/settings.js';
import type { Settings } from './settings.js';

/** Loads only the provider that is used, since the other need not be installed. */
export async function modelFor(settings: Settings): Promise<LlmOptions['model']> {
  const { provider, model, baseURL, 'api-key': apiKey, fields } = settings;
  const fetch = providerFetch(fields);
  if (provider === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    // Given no key, the SDK would send ANTHROPIC_API_KEY to whatever address was set.
    return createAnthropic({ baseURL, apiKey: apiKey ?? '', fetch })(model);
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  const options = { name: 'beautify', baseURL, apiKey, fetch, supportsStructuredOutputs: true };
  return createOpenAICompatible(options)(model);
}

/** Puts the host's own fields in each request, and logs why a call failed. */
function providerFetch(fields: Settings['fields']): typeof fetch {
  return async (url, init = {}) => {
    const merged = Object.entries({ ...(JSON.parse(init.body as string) as object), ...fields });
    const body = JSON.stringify(Object.fromEntries(merged.filter(([, value]) => value !== null)));
    try {
      const response = await limitedFetch(url, { ...init, body });
      if (!response.ok) {
        const { error } = fieldsOf(parseJson(await response.clone().text()));
        log(`answered ${response.status}`, error);
      }
      return response;
    } catch (thrown) {
      const { cause } = fieldsOf(thrown);
      if (cause && !init.signal?.aborted) log('was not reached', cause);
      throw thrown;
    }
  };
}

/** A provider's message can quote the key or the memo, so only the names that it gives its error are logged. */
function log(event: string, error: unknown): void {
  const { type, code, param } = fieldsOf(error);
  const names = [type, code, param].filter(
    (name) => typeof name === 'string' && /^[a-z_]{1,40}$/i.test(name),
  );
  console.error([new Date().toISOString(), 'the provider', event, ...new Set(names)].join(' '));
}
