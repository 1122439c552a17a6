import { literal, literalWords } from '../structure/write/escape.js';
import { closesFence } from '../text/fences.js';
import { runsOf } from '../text/runs.js';
import { openingFence } from './lines.js';
import type { Content, ContextStyle, Message, PastedChat, Rewrite } from './types.js';
import { dropped, frameEdits, heading } from './writing.js';

export function chatName(chat: PastedChat): string {
  return chat.time ? `slack_${chat.time.slice(0, 10)}.log` : 'slack.log';
}

/** A heading, and one quote in which each message starts a line. */
export function writeChat(chat: PastedChat, style: ContextStyle): Rewrite {
  const said = chat.messages.filter((message) => message.name);
  const count = `last ${said.length} ${said.length === 1 ? 'message' : 'messages'}`;
  const title = [chatName(chat), count, chat.note, style === 'full' && chat.time].filter(Boolean).join(' · ');
  const times = style === 'minimal' ? said.map((message) => dropped(message.time, message.line)) : [];
  const lines = chat.messages.flatMap((message) => contentsOf(message, style === 'minimal'));
  return {
    blocks: [[heading(title)], ...runsOf(lines, () => true)],
    edits: [...frameEdits(chat, title), ...times],
  };
}

function contentsOf({ name, time, lines }: Message, isMinimal: boolean): Content[] {
  const [first = ''] = lines;
  const said = name && !openingFence(first) ? first : '';
  const head = isMinimal
    ? literalWords(`${name}: ${said}`)
    : `**${literal(name)}** ${literalWords(`${time} ${said}`)}`;
  const contents: Content[] = name ? [{ form: 'quote', words: head.trimEnd() }] : [];
  for (let index = Number(said !== ''), text; (text = lines[index]) !== undefined; index++) {
    const [fence, isApart] = [openingFence(text), index > 0 && !lines[index - 1]?.trim()];
    if (fence) {
      // One that was left open ends with its message.
      const code: string[] = [];
      while ((text = lines[++index]) !== undefined && !closesFence(text, fence)) code.push(text);
      contents.push({ form: 'code', words: code.join('\n'), language: fence.info, isQuoted: true, isApart });
    } else if (text.trim()) contents.push({ form: 'quote', words: literalWords(text.trim()), isApart });
  }
  return contents;
}
