// The widest reading of markers: all that `markers.ts` knows, and what else a model may take for one.
import { looksLikeCode } from './commands.js';
import {
  BULLETS,
  HOLLOW_BULLETS,
  OPEN_BOXES,
  readMarker,
  SQUARE_BULLETS,
  STEP_MARKER,
  TICKED_BOXES,
} from './markers.js';
import type { Range } from './types.js';
import { matchAt } from './words.js';

export interface Lead extends Range {
  readonly text: string;
}

export const GLYPHS = BULLETS + HOLLOW_BULLETS + SQUARE_BULLETS;

/** A number or a box is passed over, since a sign may follow it. A star that is closed later is emphasis. */
const LEAD = new RegExp(
  String.raw`\u200b?\s*(?:(?:${STEP_MARKER}|\[.\])\s+)?(>|#+|[-=–—]+>+|\+-+|[-–—+]+|\*(?=\s)|\*+(?![^*]*\*)|` +
    String.raw`(?:o|[=~_.]+)(?=\s)|[${GLYPHS}→⇒➔➜➡👉🔹🔸▼★☆※]+\ufe0f?)`,
  'uy',
);
const MOST_LEADS = 40;

/** The signs in front of a line that starts at `from`. The stars of a crontab are none. */
export function readLeads(line: string, from: number): Lead[] {
  const leads: Lead[] = [];
  if (/^\s*\*\s+[\d*]/.test(line) && looksLikeCode(line.trim())) return leads;
  for (let at = 0, match; leads.length < MOST_LEADS && (match = matchAt(LEAD, line, at));) {
    const [whole, text = ''] = match;
    at += whole.length;
    leads.push({ text, from: from + at - text.length, to: from + at });
    if (text.startsWith('#')) break;
  }
  return leads;
}

const RULE_SIGNS = /^[-_*=~#+.^/\\—–\u2500-\u259f＝＊－·•\s|｜:<>]+$/;
const REPEATED_SIGN = /([^\s|｜:<>])\W?\1\W?\1|[-=—]{2}|^[\s|:]*-[\s:]*\|/;
const ALONE = new RegExp(`^\\s*(?:[-=*+#>]+|[${GLYPHS};]|[;,]{2,})\\s*$`);

/** A divider, an underline, the line under a table's header, a bullet alone, or a spreadsheet's blank row. */
export function isRule(line: string): boolean {
  return (RULE_SIGNS.test(line) && REPEATED_SIGN.test(line)) || ALONE.test(line);
}

/** For the flag `u`. Beside ticks, a cross is a thing not done. */
export const ANY_BOX = String.raw`(?<![\w\]])[[［(][ \u00a0\u3000xX✓✔√]?[\]］)]|[${OPEN_BOXES}${TICKED_BOXES}❌✗✘]\ufe0f?`;
const BOX = new RegExp(`^(?!\\(\\))(?:${ANY_BOX})$`, 'u');
const TICK = new RegExp(`[xX${TICKED_BOXES}]`);

/** The Markdown for a text that is one box. */
export function boxOf(text: string): string | undefined {
  return BOX.test(text) ? `[${TICK.test(text) ? 'x' : ' '}]` : undefined;
}

/** Years, `01.`, `2 ) grill` and `2。烤`. */
const OTHER_NUMBER = /^\d{1,9}(?:(?:\.| ?\))(?!\S)| ?[.:](?=\s?\p{L})|[：。,](?=\s?[^\d\s])|\](?=\s))/u;
const BEYOND = new RegExp(`[\\n[${OPEN_BOXES}${TICKED_BOXES}][^]*`, 'u');

/** The number, with its brackets or its stop, whose digits are at a place. `3、4楼` may be two numbers, and is none. */
export function readCount(text: string, at: number): (Range & { value: number }) | undefined {
  if (!/\p{N}/u.test(text.charAt(at))) return;
  const from = at - Number(/^[(（]\d+[)）]/.test(text.slice(at - 1, at + 5)));
  const ahead = text.slice(from, at + 12);
  // The number alone, with a word in place of any box.
  const alone = `${ahead.replace(BEYOND, ' ').replace(/\s/g, ' ')}x`;
  const marker = readMarker(alone);
  const own = marker?.type === 'number' ? alone.slice(0, marker.length) : OTHER_NUMBER.exec(alone)?.[0];
  if (!own || /^[^\s\u20e3)）①-⒛]\d/.test(alone.slice(own.length - 1))) return;
  return {
    from,
    to: from + own.trimEnd().length,
    value: marker?.type === 'number' ? marker.value : parseInt(own),
  };
}
