// The text in the box, and the texts that a sample, Clear or another tab has taken the place of.
import { SAMPLES } from './samples.js';
import { load, save } from './storage.js';

export interface Draft {
  readonly text: string;
  /** `sample` until the writer types in one, and then `edited-sample`. Any other is the writer's own. */
  readonly kind: string;
}

/** The stored draft as this tab last saw it. If it differs now, another tab has written it. */
let known = load('draft');

/** What this tab held before a reload, or else what any tab saved last. */
export function openDraft(): Draft {
  const own = { text: load('draft', 'sessionStorage'), kind: load('draft-is', 'sessionStorage') };
  if (!own.text) return { text: known, kind: load('draft-is') };
  known = own.text;
  saveDraft(own);
  return own;
}

/** Stores the box's text, having set aside another tab's that it would overwrite. Returns whether it could. */
export function saveDraft({ text, kind }: Draft): boolean {
  save('draft', text, 'sessionStorage');
  save('draft-is', kind, 'sessionStorage');
  const stored = { text: load('draft'), kind: load('draft-is') };
  if (stored.text !== known) {
    if (!setAside(stored)) return false;
    // The other tab has set aside this one's text, of which a later version is being saved.
    saveAside(asideTexts().filter((other) => other !== known));
  }
  known = text;
  return save('draft', text) && save('draft-is', kind);
}

/** The next to be brought back comes first. */
export function asideTexts(): string[] {
  return [load('set-aside'), ...parseTexts(load('set-aside-more'))].filter(Boolean);
}

/** The writer's own text will be brought back first, and a sample that they have typed in last. */
export function setAside(draft: Draft): boolean {
  if (!holdsWriting(draft)) return true;
  const others = asideTexts().filter((text) => text !== draft.text);
  const isOwn = draft.kind !== 'edited-sample' || draft.text === load('set-aside');
  return saveAside(isOwn ? [draft.text, ...others] : [...others, draft.text]);
}

/** Takes the next text, and puts `current` last, so that asking again and again goes through them all. */
export function bringBack(current: Draft): string {
  const [next = current.text, ...others] = asideTexts().filter((text) => text !== current.text);
  saveAside(holdsWriting(current) && next !== current.text ? [...others, current.text] : others);
  return next;
}

function holdsWriting({ text, kind }: Draft): boolean {
  return text.trim() !== '' && kind !== 'sample' && !SAMPLES.some((sample) => sample.text === text);
}

/** The first is kept as plain text under a key of its own, as release 0.1.0 kept its only one. */
function saveAside([first = '', ...more]: readonly string[]): boolean {
  const saved = [save('set-aside-more', more.length ? JSON.stringify(more) : ''), save('set-aside', first)];
  return !saved.includes(false);
}

/** What cannot be read as a list is offered as it is, since it may hold somebody's words. */
function parseTexts(stored: string): string[] {
  try {
    const texts: unknown = JSON.parse(stored);
    return Array.isArray(texts) ? texts.map(String) : [stored];
  } catch {
    return [stored];
  }
}
