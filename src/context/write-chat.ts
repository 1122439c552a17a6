import { literal, literalLine } from '../text/literal.js';
import { closesFence, type Fence } from '../text/fences.js';
import { openingFence } from './lines.js';
import type { Message, PastedChat, Rewrite } from './types.js';
import { dropped, frameEdits, heading, type Layout } from './writing.js';

interface Row {
  readonly text: string;
  /** Only prose needs a hard break to keep its line. */
  readonly prose: boolean;
}

export function chatName(chat: PastedChat): string {
  return chat.time ? `slack_${chat.time.slice(0, 10)}.log` : 'slack.log';
}

/** A heading, and one quote in which each message starts a line. */
export function writeChat(chat: PastedChat, layout: Layout): Rewrite {
  const { style, breaks, eol } = layout;
  const said = chat.messages.filter((message) => message.name);
  const count = `last ${said.length} ${said.length === 1 ? 'message' : 'messages'}`;
  const title = [chatName(chat), count, chat.note, style === 'full' && chat.time].filter(Boolean).join(' · ');

  const rows = chat.messages.flatMap((message) => messageRows(message, style === 'minimal'));
  const quote = rows.map(({ text, prose }, index) => {
    const hardBreak = !breaks && prose && rows[index + 1]?.prose ? '  ' : '';
    return text ? `> ${text}${hardBreak}` : '>';
  });
  const times = style === 'minimal' ? said.map((message) => dropped(message.time, message.line)) : [];
  return {
    kind: 'quote',
    markdown: heading(title, layout) + quote.join(eol),
    edits: [...frameEdits(chat, title), ...times],
  };
}

function messageRows({ name, time, lines }: Message, minimal: boolean): Row[] {
  const rows: Row[] = [];
  let fence: Fence | undefined;
  for (const text of lines) {
    if (fence) {
      rows.push({ text, prose: false });
      if (closesFence(text, fence)) fence = undefined;
    } else {
      fence = openingFence(text);
      rows.push(
        fence ? { text, prose: false } : { text: literalLine(text.trim()), prose: text.trim() !== '' },
      );
    }
  }
  // Left open, a fence would swallow the messages after it.
  if (fence) rows.push({ text: fence.marks, prose: false });
  if (!name) return rows;

  const [first = ''] = lines;
  const words = openingFence(first) ? '' : first;
  const text = minimal
    ? literalLine(`${name}: ${words}`)
    : `**${literal(name)}** ${literalLine(`${time} ${words}`)}`;
  return [{ text: text.trimEnd(), prose: true }, ...rows.slice(words === first ? 1 : 0)];
}
