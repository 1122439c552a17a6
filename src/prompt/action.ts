import type { Action, ActionChoice, BeautifyAction } from '../proposal/types.js';
import { KEYWORD_INTENTS } from './locales/language.js';
import {
  checkRequest,
  MAX_PROMPT_LENGTH,
  MIN_PROMPT_LENGTH,
  MODES,
  PROFILE_NAMES,
  type TransformRequest,
} from './request.js';
import { writePrompt } from './transform.js';

/** A request less its `prompt`. The review's choices start at `profile` and `mode`. */
export type PromptActionOptions = Omit<TransformRequest, 'prompt'>;

const NO_PROFILE = 'none';
const DETECTED = 'automatic';
const INTENTS = [...KEYWORD_INTENTS, 'general'] as const;

function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function choice(name: string, label: string, values: readonly string[], initial: string): ActionChoice {
  return { name, label, initial, options: values.map((value) => ({ value, label: capitalize(value) })) };
}

/** "Turn into a prompt", for `beautify({ actions })`. A bad option throws here, and not at the writer's click. */
export function promptAction(options: PromptActionOptions = {}): BeautifyAction {
  const settings = checkRequest({ ...options, prompt: 'a stand-in for the memo' });
  const action: Action = {
    label: 'Turn into a prompt',
    choices: [
      choice('profile', 'Profile', [NO_PROFILE, ...PROFILE_NAMES], settings.profile ?? NO_PROFILE),
      choice('mode', 'Persona', MODES, settings.mode),
      choice('intent', 'Intent', [DETECTED, ...INTENTS], DETECTED),
    ],
    run(prompt, picks) {
      const { length } = prompt.trim();
      if (length < MIN_PROMPT_LENGTH) throw new Error('A prompt needs at least 10 characters.');
      if (length > MAX_PROMPT_LENGTH) throw new Error('A prompt can have at most 100,000 characters.');
      const profile = picks.profile === NO_PROFILE ? undefined : picks.profile;
      const intent = INTENTS.find((each) => each === picks.intent);
      const result = writePrompt(checkRequest({ ...settings, prompt, profile, mode: picks.mode }), intent);
      return {
        text: result.transformedPrompt,
        facts: [
          ...(intent ? [] : [{ label: 'Intent', value: capitalize(result.intent) }]),
          { label: 'Estimated tokens', value: String(result.tokensEstimate) },
        ],
      };
    },
  };
  return action as Action & BeautifyAction;
}
