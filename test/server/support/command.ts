import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Builds the command from today's source into a folder of its own, so that no test depends on dist/. */
export async function buildCommand() {
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'serve-'));
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    build: {
      outDir: folder,
      target: 'es2022',
      minify: false,
      lib: {
        entry: { cli: 'src/cli/index.ts', server: 'src/server/index.ts' },
        formats: ['es'],
      },
      rolldownOptions: { external: /^[^./\0]/ },
    },
  });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  const children = [];

  /** Runs the command with no variables but these. */
  function run(args, env = {}, from = folder, cwd = undefined) {
    const child = spawn(process.execPath, [join(from, 'cli.js'), ...args], { env, cwd });
    children.push(child);
    const running = { child, stdout: '', stderr: '', exited: once(child, 'close').then(([code]) => code) };
    child.stdout.setEncoding('utf8').on('data', (text) => (running.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (running.stderr += text));
    return running;
  }

  /** Runs `serve` on a free port. `url` is the first that it prints. */
  async function serve(args, env, from) {
    const running = run(['serve', '--port', '0', ...args], env, from);
    await Promise.race([once(running.child.stdout, 'data'), running.exited]);
    const url = /http:\S+/.exec(running.stdout)?.[0];
    if (!url) throw new Error(`serve did not start: ${running.stderr}`);
    return Object.assign(running, { url });
  }

  function stopAll() {
    for (const child of children.splice(0)) child.kill('SIGKILL');
  }
  function remove() {
    stopAll();
    rmSync(folder, { recursive: true });
  }
  return { folder, run, serve, stopAll, remove };
}

export function post(url, body, { headers, signal } = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
    signal,
  });
}
