import { languageOfFile } from '../language.js';
import { fileText } from '../lines.js';
import type { PastedFile } from '../types.js';
import { maskJavaScript } from './javascript.js';
import { maskPython } from './python.js';

/**
 * Indexes of the blank lines and whole-line comments that a file does the same without. There are none
 * where the language is another, or its scanner is unsure of any part of the file.
 */
export function spareLines({ kind, path, code }: PastedFile): Set<number> {
  const language = (kind === 'file' && languageOfFile(path)) || '';
  const text = fileText(code);
  let mask: string | undefined;
  if (language === 'python') mask = maskPython(text);
  else if (/^(?:javascript|typescript|[jt]sx)$/.test(language))
    mask = maskJavaScript(text, language !== 'typescript');
  const rows = mask?.split('\n').slice(0, -1) ?? [];
  return new Set(rows.flatMap((row, index) => (/^[ \t]*$/.test(row) ? [index] : [])));
}
