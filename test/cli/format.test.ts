import { applyPatch, parsePatch } from 'diff';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { unifiedDiff } from '../../src/cli/format/report.js';
import { FLAGS } from '../../src/cli/format/settings.js';
import { formatMemo } from '../../src/core.js';
import { buildCommand, ROOT } from '../server/support/command.js';
import { readMemos } from '../server/support/memos.js';
import { obliging } from '../server/support/provider.js';
import { MEMO, MEMO_AS_LIST, providerForTest } from '../server/support/setup.js';

const TYPED = '• café\n• 牛奶 🥛\n';
const TIDY = '- café\n- 牛奶 🥛\n';

let command;
beforeAll(async () => (command = await buildCommand()) && command.remove, 60_000);

/** A folder with these files, and the command to run in it. */
function folderWith(files = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'beautify-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const at = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
  const start = (line, env) =>
    command.run(['format', ...line.split(' ').filter(Boolean)], env, undefined, folder);
  async function format(line, { input, env } = {}) {
    const run = start(line, env);
    run.child.stdin.end(input);
    return { code: await run.exited, stdout: run.stdout, stderr: run.stderr };
  }
  return { at, start, format, read: (name) => fs.readFileSync(at(name), 'utf8') };
}

test('prints a file, several, or standard input, and writes nothing', async () => {
  const { format, read } = folderWith({ 'a.txt': TYPED, 'b.log': '• x\n• y' });
  expect(await format('a.txt')).toEqual({ code: 0, stdout: TIDY, stderr: '' });
  expect((await format('b.log a.txt ./a.txt')).stdout).toBe(`- x\n- y\n${TIDY}`);
  expect(await format('', { input: TYPED })).toEqual({ code: 0, stdout: TIDY, stderr: '' });
  expect(await format('-', { input: '' })).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(read('a.txt')).toBe(TYPED);
});

test('--check lists a folder’s untidy notes, until --write has replaced them', async () => {
  const others = { 'robots.txt': TYPED, '.git/a.md': TYPED, 'node_modules/a.md': TYPED };
  const { format, read, at } = folderWith({ 'a.md': TYPED, 'sub/B.MD': TYPED, 'tidy.md': TIDY, ...others });
  const listed = `a.md\n${join('sub', 'B.MD')}\n`;
  const [untidy, tidy] = ['a.md', 'tidy.md'].map((name) => fs.statSync(at(name)));
  expect(await format('. --check')).toEqual({
    code: 1,
    stdout: listed,
    stderr: '2 of 3 notes would change.\n',
  });
  expect(read('a.md')).toBe(TYPED);
  expect(await format('--write .')).toEqual({ code: 0, stdout: listed, stderr: '2 of 3 notes changed.\n' });
  expect(await format('. --check')).toMatchObject({ code: 0, stdout: '' });
  expect(['a.md', ...Object.keys(others)].map(read)).toEqual([TIDY, TYPED, TYPED, TYPED]);
  expect(fs.statSync(at('a.md')).ino).not.toBe(untidy.ino);
  expect(fs.statSync(at('tidy.md')).mtimeMs).toBe(tidy.mtimeMs);
  expect(fs.readdirSync(at('sub'))).toEqual(['B.MD']);
});

test('a .txt is replaced only where it is named', async () => {
  const { format, read } = folderWith({ 'notes/a.txt': TYPED });
  expect(await format('notes --write')).toMatchObject({ code: 2, stderr: expect.stringContaining('--out') });
  expect(read('notes/a.txt')).toBe(TYPED);
  await format('notes/a.txt --write');
  expect(read('notes/a.txt')).toBe(TIDY);
});

test('a folder stands for nothing that a .gitignore in it, or above it in its repository, names', async () => {
  const ignored = ['docs/built/a.md', 'docs/a.gen.md', 'docs/top.md', 'docs/sub/own.md'];
  const kept = ['docs/a.md', 'docs/own.md', 'docs/sub/kept.gen.md', 'docs/sub/top.md'];
  const { format } = folderWith({
    '.gitignore': '*',
    'repo/.git/HEAD': '',
    'repo/.gitignore': '\ufeffbuilt/\r\n*.gen.md\r\n/docs/top.md\r\n',
    'repo/docs/sub/.gitignore': 'own.md\n!kept.gen.md',
    ...Object.fromEntries([...ignored, ...kept].map((name) => [`repo/${name}`, TYPED])),
  });
  const listed = kept.map((name) => `${join('repo', name)}\n`).join('');
  for (const folder of ['repo', 'repo/docs']) expect((await format(`${folder} --check`)).stdout).toBe(listed);
  expect((await format('repo/docs/top.md')).stdout).toBe(TIDY);
});

test('--diff prints a patch that gives the result, and writes nothing', async () => {
  const forms = { 'a.md': (text) => `\ufeff${text}`, 'b.md': (text) => text.trim().replace('\n', '\r\n') };
  const files = Object.fromEntries(Object.entries(forms).map(([name, save]) => [name, save(TYPED)]));
  const { format, read } = folderWith({ ...files, 'tidy.md': TIDY });
  const { code, stdout, stderr } = await format('. --diff');
  expect([code, stderr, read('a.md')]).toEqual([0, '2 of 3 notes would change.\n', files['a.md']]);
  expect(parsePatch(stdout).map((patch) => applyPatch(read(patch.oldFileName), patch))).toEqual(
    Object.values(forms).map((save) => save(TIDY)),
  );
});

test('the diff of a note with too many changes to match still gives the result', () => {
  const before = `${'• a\n\n- a\n'.repeat(5000)}end`;
  const after = before.replaceAll('•', '-');
  expect(applyPatch(before, unifiedDiff('a.md', before, after))).toBe(after);
});

test('--out writes every note as UTF-8 Markdown, and overwrites nothing', async () => {
  const notes = {
    'a.md': TIDY,
    'a.txt': '• x\n• y\n',
    'sub/v1.2.TXT': Buffer.from(`\ufeff${TYPED}`, 'utf16le'),
    'taken.txt': TYPED,
  };
  const { format, read, at } = folderWith({ ...notes, 'out/taken.md': 'Mine' });
  const { code, stdout, stderr } = await format('. --out out');
  const written = ['a.md', 'sub/v1.2.md'].map((name) => join('out', name));
  expect([code, stdout]).toEqual([2, `${written.join('\n')}\n`]);
  expect(stderr).toContain(`a.txt: left alone. ${written[0]} exists already.`);
  expect(stderr).toContain('2 of 4 notes written to out. 2 could not be formatted.');
  expect([...written, 'out/taken.md'].map(read)).toEqual([TIDY, TIDY, 'Mine']);
  for (const [name, content] of Object.entries(notes))
    expect(fs.readFileSync(at(name))).toEqual(Buffer.from(content));
});

describe.skipIf(process.platform === 'win32')('a file’s permissions', () => {
  test('keep a read-only file as it is, and a private note’s copy private', async () => {
    const { format, read, at } = folderWith({ 'a.md': TYPED });
    fs.chmodSync(at('a.md'), 0o400);
    expect((await format('a.md --write')).stderr).toContain('a.md: left alone. It is read-only.');
    await format('a.md --out out');
    expect([read('a.md'), read('out/a.md')]).toEqual([TYPED, TIDY]);
    expect(fs.statSync(at('out/a.md')).mode & 0o777).toBe(0o600);
  });

  // Only root can make another's file, and run the command as someone else.
  test.skipIf(process.getuid?.() !== 0).each([
    ['root', {}, [1234, 4321], undefined],
    ['its owner', { uid: 1234, gid: 4321 }, [1234, 4321], undefined],
    ['one of its group', { uid: 1235, gid: 4321 }, [1234, 4321], 'Its owner could not be kept.'],
    ['an owner outside its group', { uid: 1234, gid: 4322 }, [1234, 4321], 'Its group could not be kept.'],
  ])('are kept when %s writes', (_, user, [uid, gid], refusal) => {
    const { read, at } = folderWith({ 'a.md': TYPED });
    fs.chmodSync(at('.'), 0o777);
    fs.chownSync(at('a.md'), uid, gid);
    fs.chmodSync(at('a.md'), 0o660);
    // The command is loaded first, since another user may not be able to read it.
    const become = `import { promises as fs } from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { uid, gid } = ${JSON.stringify(user)};
      const { access } = fs;
      fs.access = (...args) => {
        if (uid) process.setgroups([]), process.setgid(gid), process.setuid(uid);
        return access(...args);
      };
      syncBuiltinESMExports();`;
    const preload = `--import=data:text/javascript,${encodeURIComponent(become)}`;
    const args = [preload, join(command.folder, 'cli.js'), 'format', at('a.md'), '--write'];
    const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect(stderr).toContain(refusal ?? '1 of 1 note changed.');
    expect([read('a.md'), fs.readdirSync(at('.'))]).toEqual([refusal ? TYPED : TIDY, ['a.md']]);
    expect(fs.statSync(at('a.md'))).toMatchObject({ uid, gid, mode: 0o100660 });
  });
});

describe.skipIf(process.platform === 'win32')('a write that is cut short', () => {
  test('by a lack of room leaves the note as it was', () => {
    const memo = TYPED.repeat(500);
    const { read, at } = folderWith({ 'a.md': memo });
    const args = [process.execPath, join(command.folder, 'cli.js'), 'format', at('a.md'), '--write'];
    expect(spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...args]).signal).toBe('SIGXFSZ');
    expect([read('a.md'), fs.readdirSync(at('.'))]).toEqual([memo, ['a.md']]);
  });

  test('by Ctrl-C leaves whole notes and no other file', async () => {
    const names = Array.from({ length: 500 }, (_, index) => `${1000 + index}.md`);
    const { start, read, at } = folderWith(Object.fromEntries(names.map((name) => [name, TYPED])));
    const run = start('. --write');
    const watcher = fs.watch(at('.'));
    await once(watcher, 'change');
    run.child.kill('SIGINT');
    watcher.close();
    await run.exited;
    expect([run.child.signalCode, fs.readdirSync(at('.')).sort()]).toEqual(['SIGINT', names]);
    expect([TYPED, TIDY]).toEqual(expect.arrayContaining(names.map(read)));
  });
});

test('--write keeps the encoding, the byte order mark and the line endings', async () => {
  const forms = {
    'crlf.md': (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
    'cr.md': (text) => Buffer.from(text.replaceAll('\n', '\r')),
    'bom.md': (text) => Buffer.from(`\ufeff${text}`),
    'le.md': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'be.md': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  };
  const { format, at } = folderWith(
    Object.fromEntries(Object.entries(forms).map(([name, save]) => [name, save(TYPED)])),
  );
  expect((await format('be.md')).stdout).toBe(TIDY);
  expect((await format('. --write')).code).toBe(0);
  for (const [name, save] of Object.entries(forms)) expect(fs.readFileSync(at(name))).toEqual(save(TIDY));
});

test.skipIf(process.platform === 'win32')(
  '--write keeps the mode, and follows only a link that is named',
  async () => {
    const { format, read, at } = folderWith({ 'real/a.md': TYPED, 'notes/b.md': TIDY });
    fs.chmodSync(at('real/a.md'), 0o764);
    fs.symlinkSync(at('real/a.md'), at('notes/link.md'));
    await format('notes --write');
    expect(read('real/a.md')).toBe(TYPED);
    await format('notes/link.md --write');
    expect(read('real/a.md')).toBe(TIDY);
    expect(fs.lstatSync(at('notes/link.md')).isSymbolicLink()).toBe(true);
    expect(fs.statSync(at('real/a.md')).mode & 0o777).toBe(0o764);
  },
);

test('names what it cannot read, leaves it alone and goes on', async () => {
  const bad = {
    'binary.md': [Buffer.from([137, 80, 0, 1]), 'binary'],
    'latin.md': [Buffer.from('* caf\xe9\n', 'latin1'), 'not UTF-8 or UTF-16'],
    'half.md': [Buffer.from([255, 254, 65]), 'not UTF-8 or UTF-16'],
    'utf32.md': [Buffer.from([255, 254, 0, 0, 65, 0, 0, 0]), 'not UTF-8 or UTF-16'],
    'long.md': [Buffer.alloc(1_000_001, 'a'), 'longer than 1,000,000'],
    'longer.md': [Buffer.alloc(4_000_000, 'a'), 'longer than 1,000,000'],
  };
  const files = Object.fromEntries(Object.entries(bad).map(([name, [bytes]]) => [name, bytes]));
  const { format, read, at } = folderWith({ ...files, 'z.md': TYPED, 'pictures/a.png': '' });
  const { code, stdout, stderr } = await format('missing.md pictures . --write');
  expect([code, stdout, read('z.md')]).toEqual([2, 'z.md\n', TIDY]);
  expect(stderr).toContain('missing.md: left alone. No such file or directory.');
  expect(stderr).toContain('pictures: left alone. It holds no Markdown file');
  for (const [name, [bytes, cause]] of Object.entries(bad)) {
    expect(stderr).toMatch(new RegExp(`^${name}: left alone\\. .*${cause}`, 'm'));
    expect(fs.readFileSync(at(name)).equals(bytes)).toBe(true);
  }
});

test('writes what a plain Accept would, and reports each close call', async () => {
  const memos = readMemos();
  const { format, read } = folderWith(Object.fromEntries(memos.map((memo, index) => [`${index}.md`, memo])));
  const { stderr } = await format('. --write --heading-level 3 --no-breaks --no-punctuation');
  let heldBack = 0;
  for (const [index, memo] of memos.entries()) {
    const { markdown, blocks } = await formatMemo(memo, {
      headingLevel: 3,
      breaks: false,
      punctuation: false,
    });
    expect(read(`${index}.md`)).toBe(markdown);
    const holds = blocks.some((block) => !block.ticked && block.markdown !== block.source);
    expect(new RegExp(`^${index}\\.md:\\d+: held back`, 'm').test(stderr)).toBe(holds);
    heldBack += Number(holds);
  }
  expect(heldBack).toBeGreaterThan(0);
}, 120_000);

test('compacts pasted files in the style that is asked for, and says so', async () => {
  const input = fs.readFileSync(join(ROOT, 'test/fixtures/dump.txt'), 'utf8');
  expect(await folderWith().format('--style minimal', { input })).toEqual({
    code: 0,
    stdout: (await formatMemo(input, { style: 'minimal' })).markdown,
    stderr: expect.stringContaining('(stdin): holds pasted files or chats'),
  });
});

test.each([
  ['a.md --write --check', 'not both'],
  ['a.md --diff --out b', 'not both'],
  ['--write', '--write needs a file or a folder'],
  ['--out b', '--out needs a file or a folder'],
  ['a.md --write=no', '--write takes no value.'],
  ['a.md --wirte', 'There is no flag --wirte.'],
  ['a.md --heading-level 7', '--heading-level must be a whole number from 1 to 6.'],
  ['a.md --url localhost:8787', '--url must be an http or https URL'],
])('refuses "%s"', async (line, cause) => {
  expect(await folderWith().format(line)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('the help and the manual list every flag', async () => {
  const { stdout } = await folderWith().format('--help');
  const page = fs.readFileSync(join(ROOT, 'docs/command.md'), 'utf8');
  for (const flag of Object.keys(FLAGS))
    for (const text of [stdout, page]) expect(text).toContain(`--${flag}`);
});

describe('with --url', () => {
  async function serverWith(reply) {
    const server = createServer(async (request, response) => reply(await json(request), response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/`;
  }
  const answer = (response) =>
    response.end(JSON.stringify({ formatted: TIDY, changed: true, source: 'llm' }));

  test('holds back a word that the model changed, and a refusal costs nothing', async () => {
    const { baseURL } = await providerForTest((call) => obliging(call).replace('120', '210'));
    const env = { BEAUTIFY_TOKEN: 'open-sesame' };
    const { url } = await command.serve(['--base-url', baseURL, '--model', 'tiny', '--mode', 'rewrite'], env);
    const { format, read } = folderWith({ 'a.md': MEMO });
    const refused = await format(`a.md --write --url ${url}`);
    expect([refused.code, read('a.md')]).toEqual([2, MEMO]);
    expect(refused.stderr).toContain('a.md: left alone. The server refused access.');
    const { code, stderr } = await format(`a.md --write --url ${url}`, { env });
    expect([code, read('a.md')]).toEqual([0, MEMO_AS_LIST]);
    expect(stderr).toContain('a.md:3: held back changing "120" to "210"\n');
  }, 60_000);

  test('shows progress, and does not overwrite an edit that was made meanwhile', async () => {
    let waiting;
    const url = await serverWith((_, response) => (waiting = response));
    const { start, read, at } = folderWith({ 'a.md': TYPED });
    const run = start(`a.md --write --url ${url}`);
    await vi.waitUntil(() => waiting && run.stderr.includes('0 of 1 done'), 20_000);
    fs.appendFileSync(at('a.md'), '• more\n');
    answer(waiting);
    expect([await run.exited, read('a.md')]).toEqual([2, `${TYPED}• more\n`]);
    expect(run.stderr).toContain('It was edited while');
    expect(fs.readdirSync(at('.'))).toEqual(['a.md']);
  });

  test('waits for a busy server', async () => {
    let calls = 0;
    const url = await serverWith((_, response) =>
      calls++ ? answer(response) : response.writeHead(429, { 'retry-after': '1' }).end(),
    );
    expect(await folderWith().format(`--url ${url}`, { input: TYPED })).toMatchObject({
      code: 0,
      stdout: TIDY,
    });
  });
});
