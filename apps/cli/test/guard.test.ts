import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { POSTGRES } from '@crewline/scratch-postgres';
import { expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

const GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
const AUTHOR = ['-c', 'user.name=test', '-c', 'user.email=test@example.test'];

/** A repository with one commit. */
function repository() {
  const world = createWorld();
  const at = (name) => path.resolve(world.project, name);
  const git = (...args) =>
    execFileSync(GIT, [...AUTHOR, ...args], { cwd: world.project, env: world.env, encoding: 'utf8', stdio: 'pipe' });
  function write(name, text = '', mode = 0o644) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text, { mode });
  }
  git('init');
  write('src/a.ts', 'a');
  git('add', '.');
  git('commit', '-m', 'first');

  return {
    ...world,
    at,
    git,
    write,
    read: (name) => fs.readFileSync(at(name), 'utf8'),
    /** Every entry below a folder, with its mode and what it holds. */
    snapshot: (folder) =>
      fs
        .readdirSync(at(folder), { recursive: true })
        .sort()
        .map((name) => {
          const file = path.join(at(folder), name);
          const entry = fs.lstatSync(file);
          return [name, entry.mode, entry.isFile() && fs.readFileSync(file, 'latin1')];
        }),
    configure: (settings) => write(path.join(world.home, 'config.json'), JSON.stringify(settings)),
    /** Commits every change to a tracked file as bo, with no PATH to speak of. */
    commit: ({ cwd = world.project, env = {} } = {}) =>
      world.launch(GIT, [...AUTHOR, 'commit', '--all', '--allow-empty', '-m', 'next'], {
        cwd,
        env: { PATH: '', CREWLINE_AGENT: 'bo', ...env },
      }).done,
    /** ada holds src, and bo has changed a file there. */
    async contend() {
      for (const alias of ['ada', 'bo']) await world.json(['join', alias]);
      await world.json(['reserve', 'src', '--as', 'ada']);
      write('src/a.ts', 'changed');
    },
  };
}

test('a commit of a reserved file is stopped always by default, once under deny_once, and never when off', async () => {
  const { json, contend, commit, configure, write } = repository();
  await json(['guard', 'install']);
  await contend();

  const stopped = await commit();
  expect(stopped.code).toBe(1);
  for (const fact of ['src/a.ts', 'crewline send ada']) expect(stopped.stderr).toContain(fact);
  expect(stopped.stderr).not.toMatch(/again|no-verify|--force/);
  expect((await commit()).code).toBe(1);
  const asPerson = await commit({ env: { CREWLINE_AGENT: 'user' } });
  expect(asPerson.code).toBe(1);
  expect(asPerson.stderr).toMatch(/git commit --no-verify.*crewline release --force/);
  expect(await commit({ env: { CREWLINE_AGENT: 'ada' } })).toMatchObject({ code: 0, stderr: '' });

  configure({ editGuard: 'deny_once' });
  write('src/a.ts', 'again');
  expect(await commit()).toMatchObject({ code: 1, stderr: expect.not.stringMatching(/again|once/) });
  expect((await commit()).code).toBe(0);
  expect((await json(['inbox', '--as', 'ada'])).messages).toMatchObject([{ subject: 'bo went past your reservation' }]);

  configure({ editGuard: 'off' });
  write('src/a.ts', 'and again');
  expect(await commit()).toMatchObject({ code: 0, stderr: '' });
});

test('both sides of a rename, odd names and the files past a thousand are all checked', async () => {
  const { json, failure, contend, git, write, at } = repository();
  await contend();
  await json(['reserve', 'lib', '--as', 'ada']);
  git('checkout', '.');
  fs.mkdirSync(at('lib'));
  git('mv', 'src/a.ts', 'lib/a.ts');
  write('src/"e\u0301\n[x]');
  for (let index = 0; index < 1000; index++) write(`many/${index}`);
  git('add', '.');

  const { exit, code, details } = await failure(['guard', 'check', '--as', 'bo'], { cwd: at('many') });
  expect({ exit, code }).toEqual({ exit: 5, code: 'reserved' });
  expect(details.conflicts.map((conflict) => conflict.path)).toEqual(['lib/a.ts', 'src/"\u00e9\n[x]', 'src/a.ts']);
});

test('one install serves every worktree, and a holder in another is only a warning', async () => {
  const { json, contend, commit, git, write, at } = repository();
  git('worktree', 'add', '../tree');
  expect(await json(['guard', 'install'], { cwd: at('../tree/src') })).toMatchObject({
    hook: at('.git/hooks/pre-commit'),
    unguardedWorktrees: [],
  });
  await contend();
  write('../tree/src/a.ts', 'changed');
  expect(await commit({ cwd: at('../tree') })).toMatchObject({ code: 0, stderr: expect.stringContaining('ada') });
});

const SHELL_HOOK = '#!/bin/sh -eu\n. "${0%/*}/helper"\necho "${0##*/} ran" >&2\nexit "${HOOK_EXIT:-0}"';
const NODE_HOOK = `#!${process.execPath}
require('node:fs').accessSync(__dirname + '/helper');
console.error(require('node:path').basename(__filename), 'ran');
process.exit(Number(process.env.HOOK_EXIT ?? 0));`;

test.each([
  ['a shell script', ({ write }) => write('.git/hooks/pre-commit', SHELL_HOOK, 0o750)],
  ['in another language', ({ write }) => write('.git/hooks/pre-commit', NODE_HOOK, 0o755)],
  [
    'a link',
    ({ write, at }) => {
      write('dispatch', SHELL_HOOK, 0o755);
      fs.symlinkSync('../../dispatch', at('.git/hooks/pre-commit'));
    },
  ],
])('an earlier hook that is %s still runs under its name, still stops a commit, and comes back', async (_, add) => {
  const world = repository();
  const { json, commit, contend, snapshot, write, read, at } = world;
  write('.git/hooks/helper');
  add(world);
  const before = [snapshot('.git/hooks'), read('.git/config')];

  expect((await json(['guard', 'install'])).changed).toBe(true);
  const installed = snapshot('.git/hooks');
  expect((await json(['guard', 'install'])).changed).toBe(false);
  expect(snapshot('.git/hooks')).toEqual(installed);

  expect(await commit()).toMatchObject({ code: 0, stderr: 'pre-commit ran\n' });
  expect((await commit({ env: { HOOK_EXIT: '3' } })).code).toBe(1);
  await contend();
  expect(await commit()).toMatchObject({ code: 1, stderr: expect.stringContaining('ada') });

  await json(['guard', 'install', '--remove']);
  expect([snapshot('.git/hooks'), read('.git/config')]).toEqual(before);
  expect(fs.existsSync(at('.git/hooks-before-crewline'))).toBe(false);
  expect((await json(['guard', 'install', '--remove'])).changed).toBe(false);
});

test("under husky the guard goes in the project's own hook, with nothing of this machine", async () => {
  const { json, commit, contend, git, write, read, snapshot, root, at } = repository();
  write('.husky/_/h', '/bin/sh -e "${0%/*}/../${0##*/}"\n');
  write('.husky/_/pre-commit', '#!/bin/sh\n. "${0%/*}/h"\n', 0o755);
  write('.husky/pre-commit', 'echo linted >&2\n');
  git('add', '.husky/pre-commit');
  git('config', 'core.hooksPath', '.husky/_');
  git('worktree', 'add', '../tree');
  const generated = snapshot('.husky/_');

  expect((await json(['guard', 'install'], { cwd: at('src') })).unguardedWorktrees).toEqual([at('../tree')]);
  expect(snapshot('.husky/_')).toEqual(generated);
  expect(read('.husky/pre-commit')).not.toContain(root);
  await contend();
  expect(await commit()).toMatchObject({ code: 1, stderr: expect.stringContaining('ada') });
  expect(await commit({ env: { CREWLINE_AGENT: 'ada' } })).toMatchObject({ code: 0, stderr: 'linted\n' });

  await json(['guard', 'install', '--remove']);
  expect(read('.husky/pre-commit')).toBe('echo linted >&2\n');
});

test('a tracked hook in another language is left alone, and the refusal says what to add', async () => {
  const { failure, git, write, read } = repository();
  write('hooks/pre-commit', NODE_HOOK, 0o755);
  git('add', '.');
  git('config', 'core.hooksPath', 'hooks');
  expect((await failure(['guard', 'install'])).message).toContain('crewline guard check');
  expect(read('hooks/pre-commit')).toBe(NODE_HOOK);
});

test('a shared hooks folder guards only the repositories that asked, until the last one leaves', async () => {
  const { json, commit, contend, git, snapshot, at } = repository();
  git('config', '--global', 'core.hooksPath', '~/shared hooks');
  git('init', '../other');
  await json(['guard', 'install'], { cwd: at('../other') });
  await contend();
  expect(await commit()).toMatchObject({ code: 0, stderr: '' });

  await json(['guard', 'install']);
  await json(['guard', 'install', '--remove'], { cwd: at('../other') });
  fs.rmSync(at('src/a.ts'));
  expect(await commit()).toMatchObject({ code: 1, stderr: expect.stringContaining('ada') });

  await json(['guard', 'install', '--remove']);
  expect(snapshot('../shared hooks')).toEqual([]);
});

test.skipIf(POSTGRES)(
  'the commit goes through, with a word, when the daemon, the settings or Crewline are out of order',
  async () => {
    const { json, commit, configure, git, write, home } = repository();
    await json(['guard', 'install']);
    const unchecked = { code: 0, stderr: expect.stringContaining('not checked') };

    // A folder in the database's place keeps the daemon from starting.
    fs.mkdirSync(path.join(home, 'bus.db'));
    write('src/a.ts', 'changed');
    expect(await commit()).toMatchObject(unchecked);

    configure({ editGuard: 'sometimes' });
    expect(await commit()).toMatchObject({ code: 0, stderr: expect.stringMatching(/editGuard.*not checked/s) });

    fs.rmSync(git('config', 'crewline.guard.launcher').trim());
    expect(await commit()).toMatchObject(unchecked);
  },
);

test('outside a repository there is nothing to guard', async () => {
  const { failure } = createWorld();
  for (const command of ['install', 'check'])
    expect(await failure(['guard', command])).toMatchObject({ exit: 2, code: 'outside_project' });
});
