import { describe, expect, it } from 'vitest';
import {
  estimateTokens,
  promptAction,
  transformPrompt,
  TransformRequestSchema,
} from '../../src/prompt/index.js';

const prompt = 'Write a short poem';

describe('TransformRequestSchema', () => {
  it('trims the prompt and fills in the defaults', () => {
    expect(TransformRequestSchema.parse({ prompt: `  ${prompt}\n` })).toEqual({
      prompt,
      mode: 'professional',
      model: 'claude-sonnet',
      effort: 'high',
      target: 'general',
      temperature: 0.7,
      maxTokens: 1024,
    });
  });

  it.each([
    { prompt: 'x'.repeat(10) },
    { prompt: ` ${'x'.repeat(100_000)} ` },
    { temperature: 0 },
    { temperature: 2 },
    { maxTokens: 100 },
    { maxTokens: 4000 },
  ])('takes limit %#', (fields) => {
    expect(TransformRequestSchema.safeParse({ prompt, ...fields }).success).toBe(true);
  });

  it.each([
    ['prompt', undefined],
    ['prompt', '  123456789  '],
    ['prompt', 'x'.repeat(100_001)],
    ['mode', 'rude'],
    ['model', 'gpt-4o'],
    ['profile', 'constructor'],
    ['locale', 'fr'],
    ['effort', 'none'],
    ['target', 'robot'],
    ['temperature', -0.1],
    ['temperature', 2.1],
    ['temperature', NaN],
    ['maxTokens', 99],
    ['maxTokens', 4001],
    ['maxTokens', 100.5],
    ['maxTokens', '200'],
  ])('names a bad %s (%#)', (field, value) => {
    const request = { prompt, [field]: value };
    expect(TransformRequestSchema.safeParse(request).error.issues[0].path).toEqual([field]);
    expect(() => transformPrompt(request)).toThrow(`Invalid prompt request: ${field} must be`);
  });

  it('names a misspelled field, and refuses what is no request', () => {
    expect(() => transformPrompt({ prompt, max_tokens: 200 })).toThrow('no field is named max_tokens');
    expect(() => transformPrompt(prompt)).toThrow('the request must be an object');
  });
});

describe('estimateTokens', () => {
  it.each([
    ['claude-sonnet', 'en', 313],
    ['claude-opus', 'en', 313],
    ['openai-gpt4o', 'en', 286],
    ['mistral-large', 'en', 295],
    ['deepseek-v3', 'zh', 295],
    ['openai-gpt4o', 'id', 329],
  ])('of 1,000 letters for %s in %s is %i', (model, locale, tokens) => {
    expect(estimateTokens('a'.repeat(1000), model, locale)).toBe(tokens);
  });

  it('counts Chinese characters apart, in any locale', () => {
    expect(estimateTokens('字'.repeat(100) + 'a'.repeat(35), 'openai-gpt4o', 'en')).toBe(105);
    expect(estimateTokens('')).toBe(0);
  });

  it('names a bad argument', () => {
    expect(() => estimateTokens('a', 'gpt', 'en')).toThrow('model must be one of');
    expect(() => estimateTokens('a', 'claude-opus', 'fr')).toThrow('locale must be one of');
  });
});

describe('promptAction', () => {
  it('starts its choices at its options, and follows the picks', () => {
    const action = promptAction({ profile: 'codex', mode: 'technical', effort: 'low' });
    expect(action.choices.map((choice) => choice.initial)).toEqual(['codex', 'technical', 'automatic']);
    const expected = transformPrompt({ prompt, mode: 'casual', effort: 'low' });
    expect(action.run(prompt, { profile: 'none', mode: 'casual' })).toEqual({
      text: expected.transformedPrompt,
      facts: [
        { label: 'Intent', value: 'Generation' },
        { label: 'Estimated tokens', value: String(expected.tokensEstimate) },
      ],
    });
  });

  it('tells the writer of a memo that is too short or too long', () => {
    const picks = { profile: 'grok', mode: 'casual' };
    expect(() => promptAction().run(' hi ', picks)).toThrow('at least 10 characters');
    expect(() => promptAction().run('x'.repeat(100_001), picks)).toThrow('at most 100,000 characters');
  });

  it('refuses a bad option at once', () => {
    expect(() => promptAction({ effort: 'huge' })).toThrow('effort must be one of');
  });
});
