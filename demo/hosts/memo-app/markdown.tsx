import { Children, createContext, useContext, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkGfm from 'remark-gfm';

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

const withTags = (children: ReactNode): ReactNode =>
  Children.map(children, (child) =>
    typeof child === 'string'
      ? child.split(/(#[\p{L}\p{N}]+)/u).map((part, i) => (i % 2 ? <Tag key={i} name={part} /> : part))
      : child,
  );

const components: Components = {
  p: ({ children }) => <p>{withTags(children)}</p>,
  li: ({ children, className }) => <li className={className}>{withTags(children)}</li>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
};

/** The app's own renderer. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="memo space-y-2" dir="auto">
      <ReactMarkdown remarkPlugins={[remarkGfm, remarkBreaks]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
