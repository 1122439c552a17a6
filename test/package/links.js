import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';

function tokensOf(file, types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** A heading's anchor, as GitHub makes it. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The manual's links that lead to no file or no heading. `ships(path)` tells which files under `root` count. */
export function deadLinks(root, ships = () => true) {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    tokensOf(join(root, page), ['link', 'image'])
      .filter(({ href }) => {
        if (URL.canParse(href)) return false;
        const [path, anchor] = href.split('#');
        const target = path ? join(dirname(page), path) : page;
        if (!ships(target) || !existsSync(join(root, target))) return true;
        return anchor && !tokensOf(join(root, target), ['heading']).map(anchorOf).includes(anchor);
      })
      .map(({ href }) => `${page}: ${href}`),
  );
}
