import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { ROOT } from '../support/command.js';
import { KEY } from '../support/provider.js';
import { LLAMA_SERVER } from './find.js';

/** Serves the tiny model. With `loading`, its file is a pipe that nobody writes, so it never finishes loading. */
export async function startLlama({ context = 8192, loading = false, args = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'llama-'));
  const model = join(folder, 'tiny.gguf');
  if (loading) execFileSync('mkfifo', [model]);
  else execFileSync(process.execPath, [join(ROOT, 'scripts/llama-model.js'), model]);

  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} -c ${context} -np 1 -t 1 --api-key ${KEY} --offline`;
  const child = spawn(LLAMA_SERVER, ['-m', model, ...flags.split(' '), ...args], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  const origin = `http://127.0.0.1:${port}`;
  const health = () =>
    fetch(`${origin}/health`).then(
      ({ status }) => status,
      () => 0,
    );
  try {
    await vi.waitUntil(async () => (await health()) === (loading ? 503 : 200), 60_000);
  } catch (cause) {
    await stop();
    throw new Error('llama-server did not start.', { cause });
  }
  return { origin, baseURL: `${origin}/v1`, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
