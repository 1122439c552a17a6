import { findVerbatim, outside } from '../text/verbatim.js';

/** What people call a file, in front of its path. */
export const FILE_LABEL =
  '(?:[Ff]ile ?(?:[Nn]ame)?|FILE|[Pp]ath|Datei|Fichier|Archivo|Arquivo|Berkas|Файл|文件|檔案|ファイル|파일) ?[:：] ?';

/** Every banner, digest and dump has one of these. The last is a path above `---`, as files-to-prompt has it. */
const SIGN = new RegExp(
  String.raw`--\s*(?:FILE:|SlackDigest)|\*\*Last\smodified|^\ufeff?(?:==> .* <==|<file path=|<document_content>|## File: |[#/ ]{0,3}${FILE_LABEL}(?:\S+|.{1,200}\.\w+)[ \t]*$|[#/ ]{0,3}[-=*#]{2,80} ?(?![\s*=#-])[^\r\n*=]{0,200}?(?:[./][^\s*.]|file)\S{0,200} ?[-=*#]{2})|={16}[ \t]*[\r\n]+(?:FILE|File|SYMLINK): |(?:[./\\][\p{L}\p{N}_-]{1,60}|file|LICEN[CS]E|README)[ \t]{0,9}(?:\r\n?|\n)---[ \t]*$`,
  'gmu',
);

/** Whether a text has a sign of pasted files or chats, so that their readers are worth loading. */
export function mayHoldContext(text: string): boolean {
  if (text.search(SIGN) < 0) return false;
  const kept = findVerbatim(text).filter(({ kind }) => kind === 'fence' || kind === 'front-matter');
  return outside(text, kept).search(SIGN) >= 0;
}
