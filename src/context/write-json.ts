import type { Edit } from '../text/types.js';
import { fileText } from './lines.js';
import type { Rewrite, Section } from './types.js';
import { chatName } from './write-chat.js';
import { fileLanguage } from './write-file.js';
import { frameEdits } from './writing.js';

/** Every file, tree and chat as one fenced JSON document. */
export function writeJson(sections: readonly Section[]): Rewrite {
  const lists: Record<Section['kind'], object[]> = { tree: [], file: [], chat: [] };
  const edits = sections.flatMap((section): Edit[] => {
    if (section.kind === 'chat') {
      const entry = {
        name: chatName(section),
        time: section.time || undefined,
        note: section.note || undefined,
      };
      const messages = section.messages.map(({ name, time, lines }) => ({
        name,
        time,
        text: lines.join('\n'),
      }));
      lists.chat.push({ ...entry, messages });
      return frameEdits(section, JSON.stringify(entry));
    }
    const { kind, path, hash, modified, code } = section;
    const { language, edits } = fileLanguage(section);
    const entry =
      kind === 'tree' ? { title: path } : { path, language, sha256: hash, modified: modified?.time };
    lists[kind].push({ ...entry, text: fileText(code) });
    if (modified)
      edits.push({ kind: 'changed', before: 'Last modified', after: 'modified', line: modified.line.number });
    return [...edits, ...frameEdits(section, JSON.stringify(entry))];
  });
  const { tree, file: files, chat: chats } = lists;
  const words = JSON.stringify({ trees: tree.length ? tree : undefined, files, chats }, null, 2);
  return { blocks: [[{ form: 'code', words, language: 'json' }]], edits };
}
