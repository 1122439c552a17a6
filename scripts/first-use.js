import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { launchBrowser } from './browser.js';

const MEMO = 'Dentist\n\n• move the appointment\n• ask about the bill\n\nWho | Paid\nMaya | 240';

/** CodeMirror and what it imports, which the host's chunks leave out. */
const LIBRARIES = [
  ...['state', 'view', 'commands', 'language', 'streamparser'].map((name) => `@codemirror/${name}`),
  ...['@lezer/common', '@lezer/highlight', '@lezer/lr', '@marijn/find-cluster-break'],
  ...['crelt', 'style-mod', 'w3c-keyname'],
];

function hostPage(entry) {
  const imports = Object.fromEntries(LIBRARIES.map((name) => [name, `/${name}`]));
  return `<!doctype html><meta charset="utf-8">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <script type="module">
      import { EditorView } from '@codemirror/view';
      window.use = (beautify) => new EditorView({ parent: document.body, extensions: beautify() });
      await import('/${entry.fileName}');
    </script>`;
}

/** The chunks that a real browser fetches while a writer types a memo, previews it, accepts and reverts. */
export async function fetchedChunks(chunks) {
  const fetched = new Set();
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    const chunk = chunks.find(({ fileName }) => fileName === name);
    const send = (type, body) => response.writeHead(200, { 'Content-Type': `text/${type}` }).end(body);
    if (chunk) {
      fetched.add(chunk);
      send('javascript', chunk.code);
    } else if (LIBRARIES.includes(name)) send('javascript', readFileSync(new URL(import.meta.resolve(name))));
    else send('html', hostPage(chunks.find(({ isEntry }) => isEntry)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.getByRole('textbox').fill(MEMO);
    for (const name of ['Beautify', 'Accept', 'Revert'])
      await page.getByRole('button', { name, exact: true }).click();
    return [...fetched];
  } finally {
    await browser.close();
    server.close();
  }
}
