import { marked, type MarkedToken, type Token, type Tokens } from 'marked';
import { createContext, Fragment, useContext, type ReactNode } from 'react';

/** What a click on a `#tag` does. There is no default, so a memo can be drawn only inside the app. */
export const TagContext = createContext<((tag: string) => void) | null>(null);

function Tag({ name }: { name: string }): ReactNode {
  const filter = useContext(TagContext);
  if (!filter) throw new Error('A tag was drawn outside the app.');
  return (
    <button className="cursor-pointer rounded bg-brand/15 px-1 text-brand" onClick={() => filter(name)}>
      {name}
    </button>
  );
}

const withTags = (text: string): ReactNode =>
  text.split(/(#[\p{L}\p{N}]+)/u).map((part, index) => (index % 2 ? <Tag key={index} name={part} /> : part));

const drawAll = (tokens: readonly Token[]): ReactNode =>
  tokens.map((token, index) => <Fragment key={index}>{draw(token as MarkedToken)}</Fragment>);

const drawRow = (cells: readonly Tokens.TableCell[], index: number): ReactNode => (
  <tr key={index} className="first:font-semibold">
    {cells.map((cell, column) => (
      <td key={column} className="border border-line px-2">
        {drawAll(cell.tokens)}
      </td>
    ))}
  </tr>
);

function draw(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'heading':
      return <h2 className="text-lg font-semibold">{drawAll(token.tokens)}</h2>;
    case 'paragraph':
      return <p className="whitespace-pre-line">{drawAll(token.tokens)}</p>;
    case 'list':
      return token.ordered ? (
        <ol className="list-decimal ps-6" start={Number(token.start)}>
          {drawAll(token.items)}
        </ol>
      ) : (
        <ul className="list-disc ps-6 marker:text-brand">{drawAll(token.items)}</ul>
      );
    case 'list_item':
      return <li className={token.task ? '-ms-4 list-none' : undefined}>{drawAll(token.tokens)}</li>;
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'table':
      return (
        <table>
          <tbody>{[token.header, ...token.rows].map(drawRow)}</tbody>
        </table>
      );
    case 'strong':
      return <strong>{drawAll(token.tokens)}</strong>;
    case 'code':
      return <pre className="overflow-x-auto rounded bg-page p-2 text-sm">{token.text}</pre>;
    case 'text':
    case 'escape':
      return 'tokens' in token && token.tokens ? drawAll(token.tokens) : withTags(token.text);
    default:
      return token.raw;
  }
}

/** The app's own renderer. */
export function Markdown({ text }: { text: string }): ReactNode {
  return <div className="space-y-2">{drawAll(marked.lexer(text))}</div>;
}
