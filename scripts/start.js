import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { main, ROOT, runBin } from './run.js';
import { startServe } from './serve.js';

const meta = (name, content = '') => ({ tag: 'meta', attrs: { name, content } });

async function startFormatter(origin) {
  runBin('vite', ['build', '--logLevel', 'warn', '--no-emptyOutDir']);
  const origins = ['--origin', origin, '--origin', origin.replace('127.0.0.1', 'localhost')];
  const { child, url } = await startServe(join(ROOT, 'dist/cli.js'), origins);
  child.stdout.pipe(process.stdout);
  process.on('exit', () => child.kill());
  return url;
}

await main(async () => {
  ensureInstalled();
  const { createServer } = await import('vite');

  // Each server needs the other's address, so the page is told the formatter's only when it is requested.
  let formatterUrl;
  const nameFormatter = {
    name: 'formatter-url',
    transformIndexHtml: () =>
      formatterUrl
        ? [
            meta('formatter-url', formatterUrl),
            meta('formatter-token', process.env.BEAUTIFY_TOKEN),
            meta('formatter-instructions', process.env.BEAUTIFY_INSTRUCTIONS),
          ]
        : [],
  };
  const demo = await createServer({
    configFile: join(ROOT, 'demo/vite.config.ts'),
    logLevel: 'warn',
    plugins: [nameFormatter],
    server: process.env.PORT ? { port: Number(process.env.PORT) } : {},
  });
  await demo.listen();
  const [address] = demo.resolvedUrls.local;
  process.on('SIGINT', () => process.exit());

  if (process.env.BEAUTIFY_MODEL) formatterUrl = await startFormatter(new URL(address).origin);
  console.log(`\nThe demo is at ${address}`);
  if (formatterUrl) console.log(`It formats with ${process.env.BEAUTIFY_MODEL}, through ${formatterUrl}`);
});
