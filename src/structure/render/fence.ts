import { writeFence } from '../../text/fences.js';
import { withLf } from '../../text/lines.js';

/** The first that fits names the language. */
const LANGUAGES: readonly (readonly [string, RegExp])[] = [
  ['text', /^(?:Traceback \(|\S*(?:Error|Exception)\b|panic:|\[?\d{4}[-/]\d\d)/],
  [
    'bash',
    /^(?:[$%] |#!.*sh\b|(?:sudo|git|np[mx]|yarn|pip3?|conda|docker|kubectl|apt|brew|curl|ssh|cd|mkdir|ffmpeg|systemctl|python3?) )/,
  ],
  ['sql', /^(?:SELECT|INSERT INTO|UPDATE|DELETE FROM|CREATE|ALTER) /],
  ['json', /^(?:\[\s*)?\{\s*"[^"]+":/],
  ['go', /^package \w+$|^func [\w(]/m],
  ['python', /^ *def \w+\(.*:$|^from [\w.]+ import |^class \w.*:$/m],
  ['javascript', /^(?:const \w+ = |function \w+\(|import .* from ["'])/m],
  ['yaml', /^[\w-]+:\n +[\w-]+[: ]/],
];
/** The language shows early. */
const LOOKED_AT = 400;

/** The language of some code where that is clear, else nothing. */
export function languageOfCode(code: string): string {
  const start = code.slice(0, LOOKED_AT).replaceAll('\u00a0', ' ').replace(/ +$/gm, '').trimStart();
  return LANGUAGES.find(([, cue]) => cue.test(start))?.[0] ?? '';
}

export function renderCode(code: string): string {
  return writeFence(withLf(code).split('\n'), languageOfCode(withLf(code)));
}
