import { fileText } from './lines.js';
import type { Edit } from '../text/types.js';
import type { Rewrite, Section } from './types.js';
import { chatName } from './write-chat.js';
import { fileLanguage } from './write-file.js';
import { frameEdits } from './writing.js';

/** Every file, tree and chat as one fenced JSON document. */
export function writeJson(sections: readonly Section[]): Rewrite {
  const files: object[] = [];
  const trees: object[] = [];
  const chats: object[] = [];
  const edits: Edit[][] = [];
  for (const section of sections) {
    let entry: object;
    if (section.kind === 'chat') {
      const { time, note } = section;
      entry = { name: chatName(section), time: time || undefined, note: note || undefined };
      const messages = section.messages.map(({ name, time, lines }) => ({
        name,
        time,
        text: lines.join('\n'),
      }));
      chats.push({ ...entry, messages });
    } else {
      const { path, hash, modified, code } = section;
      const { language, edits: fenceEdits } = fileLanguage(section);
      const isTree = section.kind === 'tree';
      entry = isTree ? { title: path } : { path, language, sha256: hash, modified: modified?.time };
      (isTree ? trees : files).push({ ...entry, text: fileText(code) });
      edits.push(fenceEdits);
      if (modified)
        edits.push([
          { kind: 'changed', before: 'Last modified', after: 'modified', line: modified.line.number },
        ]);
    }
    edits.push(frameEdits(section, JSON.stringify(entry)));
  }
  const json = JSON.stringify({ trees: trees.length ? trees : undefined, files, chats }, null, 2);
  return { blocks: [[{ form: 'code', words: json, language: 'json' }]], edits: edits.flat() };
}
