import { CLOCK } from '../text/chats.js';
import { closesFence, type Fence } from '../text/fences.js';
import { outdent, type Line } from '../text/lines.js';
import { digestBanner, startsSection } from './heads.js';
import { bareAt, openingFence, skipBlank } from './lines.js';
import type { Message, PastedChat } from './types.js';

const ISO_TIME = /\d{4}-\d\d-\d\d(?:[T ]\d\d:[\d:.]+(?:Z|[+-][\d:]+)?)?/;
const CLOSER = /^\s*(?:-{2,}\s*)?\*\/\s*$/;
const MESSAGE = new RegExp(String.raw`^(\S(?:.{0,200}?\S)??)(\s+)(${CLOCK})(\s+|$)([^]*)`);
const COLUMN_GAP = /\s\s|\t/;
const SHORT_NAME = /^[@\p{L}]\S*(?: \p{Lu}\S*)*$/u;

type MessageReader = (line: Line) => Message | undefined;

/** The first line shows how far the messages are indented, and whether a paste has collapsed their spaces. */
function messageReader(first: string): MessageReader {
  const indent = /^\s*/.exec(first)?.[0] ?? '';
  const isCollapsed =
    !COLUMN_GAP.test(first.trim()) && SHORT_NAME.test(MESSAGE.exec(first.trim())?.[1] ?? '');
  return ({ text, number }) => {
    const unindented = text.startsWith(indent) ? text.slice(indent.length) : text;
    const [, name = '', before = '', time = '', after = '', words = ''] = MESSAGE.exec(unindented) ?? [];
    // "see you at 10:30 then" has no column gap, and continues a message.
    const hasGap = COLUMN_GAP.test(before) || (COLUMN_GAP.test(after) && words !== '');
    if (hasGap || (isCollapsed && SHORT_NAME.test(name))) return { name, time, lines: [words], line: number };
  };
}

/** The messages under a `SlackDigest` banner. With none, it is no digest. */
export function readDigest(lines: readonly Line[], index: number): PastedChat | undefined {
  const head = lines[index];
  const title = head && digestBanner(head.text);
  if (!head || title === undefined) return undefined;

  const start = skipBlank(lines, index + 1);
  const readMessage = messageReader(bareAt(lines, start));
  const { stop, closer } = digestEnd(lines, start, readMessage);
  const messages: Message[] = [];
  for (const line of lines.slice(start, stop)) {
    const message = readMessage(line);
    const previous = messages.at(-1);
    if (previous && !message) previous.lines.push(line.text);
    else messages.push(message ?? { name: '', time: '', lines: [line.text], line: line.number });
  }
  const [first, second] = messages;
  // Other lines may come first only in a closed digest, and not across a heading or a fence.
  const hasPreamble =
    closer && second && !first?.lines.some((text) => /^#+ /.test(text) || openingFence(text));
  if (!first?.name && !hasPreamble) return undefined;

  const time = ISO_TIME.exec(title)?.[0] ?? '';
  const note = title.replace(time, '').trim();
  const [frame, end] = closer ? [[closer], stop + 1] : [[], stop];
  return { kind: 'chat', head, time, note, messages: messages.map(trimMessage), frame, end };
}

/** Unclosed, a digest ends at the first blank line after its last message starts. */
function digestEnd(
  lines: readonly Line[],
  start: number,
  read: MessageReader,
): { stop: number; closer?: Line } {
  let blank: number | undefined;
  let fence: Fence | undefined;
  let index = start;
  for (let line; (line = lines[index]); index++) {
    const text = line.text.trim();
    // In a message's code, a bare `*/` ends a comment.
    if (CLOSER.test(text) && (text !== '*/' || !(fence ?? /^\s/.test(line.text))))
      return { stop: index, closer: line };
    if (fence ? digestBanner(text) !== undefined : startsSection(lines, index)) break;
    const message = read(line);
    if (message) {
      blank = undefined;
      fence = openingFence(message.lines.join(''));
    } else if (!fence) {
      if (!text && !/^\s+\S/.test(bareAt(lines, index + 1))) blank ??= index;
      fence = openingFence(text);
    } else if (closesFence(text, fence)) fence = undefined;
  }
  return { stop: blank ?? index };
}

/** Takes away the blank lines after a message, and the indent that lines up the rest with its first line. */
function trimMessage(message: Message): Message {
  const [first = '', ...rest] = message.lines;
  while (rest.at(-1)?.trim() === '') rest.pop();
  return { ...message, lines: [first.trim(), ...outdent(rest)] };
}
