// The tools that pack files into one text, and the headings that people make up for it.
import { looksLikeCode } from '../../text/commands.js';
import { languageOfFile } from '../language.js';
import { FILE_LABEL } from '../signs.js';
import type { PastedFile } from '../types.js';

export interface Format {
  /**
   * The lines that start something, without the blanks at their ends. The group that matched has the title. A `part`
   * is a folder tree or the like, a `frame` only wraps the rest, and a `summary` explains the format.
   */
  readonly mark: RegExp;
  /** What ends a file: the `next` mark, closing `tags`, a `rule`, or any fence. A `long fence` is longer than the file's. */
  readonly endsAt: 'next' | 'fence' | 'long fence' | 'tags' | 'rule';
  /** How many blank lines the tool puts below a file. Any more are the file's own. */
  readonly padding: number;
  /** Its start is seldom a line of a file. */
  readonly isDistinct?: boolean;
  /** Whether a dump may start with this title, and these lines of it. A note may have lines like the later marks. */
  readonly opens?: (title: string, typed: string) => boolean;
  /** Set where a note may even start like a dump: whether the whole is surely one. */
  readonly confirms?: (first: PastedFile, all: readonly PastedFile[]) => boolean;
}

/** With a suffix, in a folder, or by a usual name. */
const PATH =
  /[^\s.]\.[a-zA-Z][a-zA-Z\d]{0,9}$|^\.\w+$|^\S*[/\\]\S+$|^\.{0,2}[/\\]\S|(?:^|[/\\])(?:[A-Z][a-z]+file|LICEN[CS]E|README)$/;
const CODE_SIGN = /[=;{}<>]|\w\(|^\s+\S|^(?:import|from|[A-Z]{3,}) /;

export function isPath(title: string): boolean {
  return PATH.test(title) && /\p{L}/u.test(title);
}

function mark(parts: TemplateStringsArray, ...values: string[]): RegExp {
  return new RegExp(`(?:${String.raw(parts, ...values)})$`, 'my');
}

const FILE = String.raw`(?:FILE|File|SYMLINK): (?<file>\S.*)`;
const SAYS_PACKED = String.raw`(?=(?:.*\n){1,7}.*a packed representation of)`;
const PARTS = 'User Provided Header|Directory Structure';
const REPOMIX = `(?<frame>Files|End of Codebase)|(?<summary>File Summary)${SAYS_PACKED}`;
const REPOMIX_TAG = `(?<summary>file_summary)${SAYS_PACKED}|(?<part>user_provided_header|directory_structure|git_diffs|git_logs|instruction)`;
const REPOMIX_START = /^(?:File Summary|Directory Structure|Files|<files>)$/;

const RULED = /[-=*#]{2,} ?(?:file: ?)?(?<path>[^\s*=#-](?:.{0,200}[^\s*=#-])?) ?[-=*#]{2,}/;

/** A heading that someone made up. A file may name itself in another style, so each style is a format. */
function homeMade(heading: RegExp): Format {
  const holdsCode = ({ code, opener }: PastedFile): boolean => {
    const own = code.filter(({ text }) => text.trim());
    return (
      !opener && own.filter(({ text }) => CODE_SIGN.test(text) || looksLikeCode(text)).length * 4 > own.length
    );
  };
  // A note about files has such headings too, with sentences under them. One comment may only name its own code.
  const confirms: Format['confirms'] = ({ path, head }, all) =>
    all.length > 1
      ? all.some(holdsCode) || (/^[-=]/.test(head.text) && /\/|\.(?:md|txt|ya?ml|csv)$/.test(path))
      : all.some(holdsCode) && !!languageOfFile(path) && !/^[#/]/.test(head.text) && !path.includes(' ');
  // A rule under the heading, and blank lines, are not the file's.
  const pattern = new RegExp(String.raw`${heading.source}$(?:\n(?:-{4,}|={3,})?(?=\n))*`, 'imy');
  return { mark: pattern, endsAt: 'fence', padding: Infinity, confirms };
}

/** The first that reads a dump wins. The title of a `path` must look like one, and that of a `file` need not. */
export const FORMATS: readonly Format[] = [
  // `head` and `tail`. People put arrows round headings too, such as TODO, Plan or 24/7.
  {
    mark: mark`==> (?<file>\S.*) <==`,
    endsAt: 'next',
    padding: 1,
    isDistinct: true,
    opens: (title) => /^[a-z][\w-]*$/.test(title) || isPath(title),
    confirms: (_, all) =>
      all.some(({ path }) => isPath(path) && (all.length > 1 || /[.\\]|^\/|^\w+$|\/.+\//.test(path))),
  },
  // gitingest.
  {
    mark: mark`(?<tree>Directory structure):(?=\n[ │]*[├└]── )|={48}\n${FILE}\n={48}`,
    endsAt: 'next',
    padding: 3,
    isDistinct: true,
  },
  // repomix's plain, XML and Markdown styles. In the last, what follows the files is Markdown already.
  {
    mark: mark`={16}\n${FILE}\n={16}|={64}\n(?:${REPOMIX}|(?<part>${PARTS}|Git Diffs|Git Logs|Instruction))\n={64}`,
    endsAt: 'next',
    padding: Infinity,
    isDistinct: true,
    opens: (title) => isPath(title) || REPOMIX_START.test(title),
  },
  {
    mark: mark`<file path="(?<file>.+)">|<(?:${REPOMIX_TAG})>|(?<frame><\/?files>|This\ssection\scontains\sthe\scontents\sof\sthe\srepository['’]s\sfiles\.)`,
    endsAt: 'tags',
    padding: 1,
    isDistinct: true,
    opens: (title, typed) => typed.startsWith('<file ') || REPOMIX_START.test(title),
    confirms: ({ unclosed, head }) => !unclosed || !head.text.startsWith('<file '),
  },
  // files-to-prompt with `--cxml`.
  {
    mark: mark`(?<frame><\/?documents>)|<document(?: index="\d+")?>\n<source>(?<file>.+)<\/source>\n<document_content>`,
    endsAt: 'tags',
    padding: 1,
    isDistinct: true,
    opens: (title) => title !== '</documents>',
  },
  {
    mark: mark`## File: (?<file>\S.*)(?=\n {0,3}(?:\x60{3}|~{3}))|# (?:${REPOMIX}|(?<part>${PARTS}))`,
    endsAt: 'long fence',
    padding: Infinity,
    opens: (title, typed) =>
      typed.startsWith('##') || (REPOMIX_START.test(title) && !/^# Dir.*\n(?![`~]{3})/.test(typed)),
    // One such heading over a fence is good Markdown, and nothing more.
    confirms: ({ head }, all) => all.length > 1 || !head.text.startsWith('##'),
  },
  // files-to-prompt. Front matter or YAML may end in something like a path, and a heading such as Node.js be underlined.
  {
    mark: mark`(?![\s#>*-]|.*(?::[ \t/]|[,;?!]))(?<path>.+)\n---`,
    endsAt: 'rule',
    padding: 2,
    opens: (title, typed) => /^\.{0,2}\/|\/.*\.\w+$/.test(title) || !/^.* |\n\n./.test(typed),
    // A file's last line ending leaves a second empty line above the rule.
    confirms: ({ unclosed, path, code, frame }, all) =>
      !unclosed &&
      (all.length > 1 ||
        (!!languageOfFile(path) && (/[/\\]/.test(path) || (frame.length > 3 && !!code[0]?.text.trim())))),
  },
  homeMade(RULED),
  homeMade(new RegExp(String.raw`(?:#|\/\/) ?${RULED.source}`)),
  homeMade(new RegExp(String.raw`${FILE_LABEL}(?<path>\S.*)`)),
  homeMade(/(?:#|\/\/) ?file(?: ?name)?: ?(?<path>\S.*)/),
];
