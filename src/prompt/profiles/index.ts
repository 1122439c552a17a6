import type { Brief, Profile } from '../brief.js';
import type { CheckedRequest, PROFILE_NAMES } from '../request.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { gemini } from './gemini.js';
import { grok } from './grok.js';
import { plain } from './plain.js';

const PROFILES: Record<(typeof PROFILE_NAMES)[number], Profile> = { claude, codex, gemini, grok };

/** The brief in the request's profile or, with none, in its model's shape with that model's hint. */
export function arrange(brief: Brief, { profile, model }: CheckedRequest): string {
  if (profile) return PROFILES[profile](brief);
  const shape = model.startsWith('claude-') ? claude : plain;
  return `${shape(brief)}\n\n${brief.language.hints[model]}`;
}
