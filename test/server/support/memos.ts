import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

const FOLDER = join(ROOT, 'test/fixtures/memos/tuning');

export function readMemos() {
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => readFileSync(join(FOLDER, name), 'utf8'));
}
