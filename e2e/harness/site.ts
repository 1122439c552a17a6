import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Serves the harness as a host's build gives it. It loads fast, and its runtime, which first focus fetches, is one file. */
export async function serveHarness(moreScripts: Record<string, string> = {}) {
  const root = fileURLToPath(new URL('.', import.meta.url));
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    html: { cspNonce: 'memo' },
    build: { write: false, rolldownOptions: { input: `${root}editor.html` } },
  });
  const files = [...output, ...Object.entries(moreScripts).map(([fileName, code]) => ({ fileName, code }))];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const file = files.find(({ fileName }) => `/${fileName}` === pathname);
    if (searchParams.has('csp')) response.setHeader('content-security-policy', searchParams.get('csp'));
    response.writeHead(file ? 200 : 404, { 'content-type': file?.code ? 'text/javascript' : 'text/html' });
    response.end(file?.code ?? file?.source);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    page: `${origin}/editor.html`,
    runtime: `${origin}/${output.find((file) => file.code?.includes('ALLOWED_TAGS')).fileName}`,
    close: () => server.close(),
  };
}

export type Site = Awaited<ReturnType<typeof serveHarness>>;
