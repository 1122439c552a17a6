import { tagOf } from '../text/tags.js';

/** Without a remark after its suffix, as in `a.py (12 lines)`. */
export function barePath(path: string): string {
  return path.replace(/(\.\w{1,10}) [([·|][^/\\]{0,80}$/, '$1');
}

/** The fence tag for a path: by its name, its suffix, or a stem as in `Dockerfile.dev`. */
export function languageOfFile(path: string): string | undefined {
  const name = barePath(path).toLowerCase().split(/[/\\]/).at(-1) ?? '';
  const [stem = '', ...suffixes] = name.split('.');
  if (name === 'cmakelists.txt') return 'cmake';
  return tagOf(suffixes.at(-1) ?? '') ?? (stem.endsWith('file') ? tagOf(stem) : undefined);
}
