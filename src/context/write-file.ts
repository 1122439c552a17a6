import { fenceFor, readFence } from '../text/fences.js';
import { languageOfFile } from './language.js';
import { spareLines } from './minimal/index.js';
import type { Edit } from '../text/types.js';
import type { ContextStyle, PastedFile, Rewrite } from './types.js';
import { dropped, droppedRuns, frameEdits, heading } from './writing.js';

/** The fence's tag. An edit is due where the pasted fence said more than a language. */
export function fileLanguage(file: PastedFile): { language: string; edits: Edit[] } {
  const info = readFence(file.opener?.text ?? '')?.info.trim() ?? '';
  const tag = /^[\w+#.-]+$/.test(info) ? info : '';
  const language = file.kind === 'tree' ? 'text' : (languageOfFile(file.path) ?? (tag || 'text'));
  return { language, edits: file.opener && info !== tag ? [dropped(info, file.opener.number)] : [] };
}

/** A heading and one fence. `actualHash` is that of the pasted text, where the style asks for it. */
export function writeFile(file: PastedFile, style: ContextStyle, eol: string, actualHash?: string): Rewrite {
  const { modified } = file;
  const parts = [file.path];
  if (file.hash && style !== 'minimal') parts.push(shortHash(file.hash));
  if (actualHash && parts[1]?.toLowerCase().replace('...', '…') !== shortHash(actualHash)) {
    parts.push(`${file.hash ? 'actual ' : ''}${shortHash(actualHash)}`);
  }
  if (modified?.time && style === 'full') parts.push(`modified ${modified.time}`);
  const title = parts.join(' · ');

  const spare = style === 'minimal' ? spareLines(file) : new Set<number>();
  const kept = file.code.filter((_, index) => !spare.has(index));
  const { language, edits } = fileLanguage(file);
  const ticks = fenceFor(kept.map((line) => line.text));
  // Code keeps its own line endings, even where they are mixed.
  const words =
    ticks + language + eol + kept.map((line) => line.text + (line.ending || eol)).join('') + ticks;
  return {
    blocks: [[heading(title)], [{ form: 'kept', words }]],
    edits: [
      ...frameEdits(file, title),
      ...(modified ? [dropped(modified.line.text.replaceAll('**', '').trim(), modified.line.number)] : []),
      ...edits,
      ...droppedRuns(file.code.filter((_, index) => spare.has(index))),
    ],
  };
}

/** Nothing where there is no Web Crypto, as on a page served over plain HTTP. */
export async function sha256(text: string): Promise<string | undefined> {
  try {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  } catch {
    return undefined;
  }
}

/** `sha256:52e0…c1`. A hash that was already shortened stays as typed. */
function shortHash(hash: string): string {
  return `sha256:${hash.replace(/^(\w{4})\w{3,}(\w\w)$/, '$1…$2')}`;
}
