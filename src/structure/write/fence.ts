import { startsCommand } from '../../text/commands.js';
import { writeFence } from '../../text/fences.js';

/** The first that fits names the language. */
const LANGUAGES: readonly (readonly [string, RegExp])[] = [
  ['text', /^(?:Traceback \(|\S*(?:Error|Exception)\b|panic:|\[?\d{4}[-/]\d\d)/],
  ['sql', /^(?:SELECT|INSERT INTO|UPDATE|DELETE FROM|CREATE|ALTER) /],
  ['json', /^(?:\[\s*)?\{\s*"[^"]+":/],
  ['go', /^package \w+$|^func [\w(]/m],
  ['python', /^ *def \w+\(.*:$|^from [\w.]+ import |^class \w.*:$/m],
  ['javascript', /^(?:const \w+ = |function \w+\(|import .* from ["'])/m],
  ['yaml', /^[\w-]+:\n +[\w-]+[: ]/],
];
/** The language shows early. */
const LOOKED_AT = 400;

/** Other prompts than a shell's are commands too. */
function isShell(code: string): boolean {
  const [line = ''] = code.split('\n', 1);
  return (
    /^(?:[$%] |#!.*sh\b|[a-z.][^>#]*(?: |$))/.test(line) && !/^#!(?!.*sh\b)/.test(line) && startsCommand(line)
  );
}

/** The language of some code where that is clear, else nothing. */
export function languageOfCode(code: string): string {
  const start = code.slice(0, LOOKED_AT).replaceAll('\u00a0', ' ').replace(/ +$/gm, '').trimStart();
  return LANGUAGES.find(([, cue]) => cue.test(start))?.[0] ?? (isShell(start) ? 'bash' : '');
}

export function writeCode(lines: readonly string[], language?: string): string {
  return writeFence(lines, language ?? languageOfCode(lines.slice(0, 40).join('\n')));
}
