// Runs before anything is installed, so it imports only from Node.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command to its end and throws if it fails. Returns its output where `stdio` is `pipe`. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', encoding: 'utf8', ...options });
  if (result.status === 0) return result.stdout;
  const detail = result.error?.message ?? `${result.stdout ?? ''}${result.stderr ?? ''}`;
  throw new Error(`Failed: ${command} ${args.join(' ')}\n${detail}`.trim());
}

export function npm(args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  return run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** Runs the command of an installed package. */
export function runBin(name, args, options) {
  return npm(['exec', '--no', '--', name, ...args], options);
}

/** Runs a script's body, and ends a failure with its message in place of a stack trace. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}
