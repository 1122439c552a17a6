import type { Vocabulary } from '../languages/index.js';
import type { BlockKind, Range } from '../text/types.js';

/** What a line can be made. `list` has bullets and `steps` has numbers. */
export const FORMS = ['heading', 'list', 'steps', 'tasks', 'code', 'quote', 'table', 'text'] as const;
export type Form = (typeof FORMS)[number];

/** Emphasis for a range of an entry's `words`. */
export interface Mark extends Range {
  readonly style: 'bold' | 'code';
}

/** A heading, an item, a line of text, a table's row, or some code. Its range leaves out the line ending. */
export interface Entry extends Range {
  /** `rule` is a divider. `kept` is a block that is not ours to write, such as front matter or a Markdown table. */
  readonly form: Form | 'rule' | 'kept';
  /** Without its marker. Code has all its lines here, and no fence. */
  readonly words: string;
  /** How many items hold it. */
  readonly depth: number;
  /** Shared with its peers, also where they were left as text. */
  readonly series: number;
  /** A blank line stands above it. Without one, text goes on in the paragraph or the item above. */
  readonly isApart: boolean;
  /** `finished` is Markdown already, and keeps its bytes. `offered` was a close call, and starts unticked. */
  readonly state: 'finished' | 'sure' | 'offered';
  /** The marker as typed. It stays in front of the words where the form is `text` or `quote`. */
  readonly lead?: string;
  /** Of a heading, 1 to 6. */
  readonly level?: number;
  /** Of a step, or of a task that counts. A step with none counts on. */
  readonly number?: number;
  /** Of a task. */
  readonly isDone?: boolean;
  /** Of a table's row. The first row of a series is the header, and one with no cells is written empty. */
  readonly cells?: readonly string[];
  /** In order, and apart from each other. */
  readonly marks?: readonly Mark[];
  /** Of code. By default it is guessed. */
  readonly language?: string;
  /** It stands in a quote whatever its form, as code in a chat does. */
  readonly isQuoted?: boolean;
  /** How many quotes hold it, where it is quoted. One by default. */
  readonly quotes?: number;
  /** Its words and cells are Markdown, and need no escapes. */
  readonly isMarkdown?: boolean;
  /** What a kept block holds. */
  readonly kind?: BlockKind;
}

/** The one shape that typed text, a paste's markup, a dump and the writer's corrections all take. */
export interface Outline {
  readonly text: string;
  /** In order. Only white space lies between their ranges. */
  readonly entries: readonly Entry[];
  /** That of the text, where it has been found already. */
  readonly vocabulary?: Vocabulary;
}

export function isItem({ form }: Pick<Entry, 'form'>): boolean {
  return form === 'list' || form === 'steps' || form === 'tasks';
}
