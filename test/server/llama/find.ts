import { spawnSync } from 'node:child_process';

export const LLAMA_SERVER = process.env.LLAMA_SERVER || 'llama-server';

/** Runs before the tests, and stops them with one message if there is no llama-server. */
export function setup() {
  if (spawnSync(LLAMA_SERVER, ['--version']).status === 0) return;
  console.error(`Cannot run ${LLAMA_SERVER}. Put it on PATH or name it in LLAMA_SERVER. To install it from conda-forge:
  micromamba create -y -p /tmp/llama -c conda-forge 'llama.cpp=*=cpu*'
  LLAMA_SERVER=/tmp/llama/bin/llama-server npm run test:llama`);
  process.exit(1);
}
