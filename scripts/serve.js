import { spawn } from 'node:child_process';

/** Starts the `serve` command on a free port. Resolves with its process and the first URL that it prints. */
export function startServe(cli, args, options) {
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    ...options,
  });
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stdout.setEncoding('utf8').on('data', function findUrl(text) {
      printed += text;
      const url = /https?:\/\/\S+(?=\s)/.exec(printed)?.[0];
      if (!url) return;
      child.stdout.off('data', findUrl);
      resolve({ child, url });
    });
    child.on('error', reject);
    child.on('close', () => reject(new Error(`${printed}The formatting server did not start.`)));
  });
}
