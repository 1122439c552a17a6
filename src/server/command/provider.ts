import type { Model } from '../model/ask.js';
import type { Settings } from './settings.js';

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
