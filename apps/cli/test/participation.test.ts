import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { DEFAULT_SETTINGS, locateHome, readSettings } from '@crewline/home';
import { takesPart } from '@crewline/identity';
import { expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

function participationWorld() {
  const world = createWorld();
  const home = locateHome(world.env);
  const at = (name) => path.join(world.root, name);
  return {
    ...world,
    at,
    config: home.config,
    settings: () => readSettings(home),
    taking: (...names) => names.filter((name) => takesPart(readSettings(home), at(name), world.env)),
    folders: (...names) => names.forEach((name) => fs.mkdirSync(at(name), { recursive: true })),
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
        cwd: world.project,
        env: world.env,
        stdio: 'ignore',
      }),
    configure(text) {
      fs.mkdirSync(world.home, { recursive: true });
      fs.writeFileSync(home.config, text);
    },
  };
}

test('off and on hold for the worktrees, clones and subfolders of a repository, and start no daemon', async () => {
  const { json, git, at, folders, taking, bus } = participationWorld();
  git('init');
  git('commit', '--allow-empty', '-m', 'first');
  git('worktree', 'add', at('tree'));
  git('clone', '.', at('clone'));
  folders('shop/src', 'other');
  const all = ['shop', 'shop/src', 'tree', 'clone', 'other'];

  expect(await json(['off', 'src'])).toMatchObject({ project: { name: 'shop' }, takesPart: false });
  expect(taking(...all)).toEqual(['other']);
  git('remote', 'add', 'origin', 'git@example.com:us/shop.git');
  expect(taking('shop', 'tree')).toEqual([]);
  expect(await json(['on'])).toMatchObject({ project: { name: 'shop' }, takesPart: true });
  expect(taking(...all)).toEqual(all);
  expect((await bus.daemon.status()).running).toBe(false);
});

test('off holds when the origin changes, and when the folder is renamed', async () => {
  const { json, git, at, folders, taking } = participationWorld();
  git('init');
  git('remote', 'add', 'origin', 'git@example.com:us/shop.git');
  folders('notes/deep');
  await json(['off']);
  await json(['off', at('notes')]);

  git('remote', 'set-url', 'origin', 'git@example.com:them/store.git');
  fs.renameSync(at('shop'), at('store'));
  fs.renameSync(at('notes'), at('journal'));
  expect(taking('store', 'journal', 'journal/deep')).toEqual([]);
  await json(['on'], { cwd: at('store') });
  expect(taking('store', 'journal')).toEqual(['store']);
});

test('a choice for a plain folder covers what is below it, and the nearest choice wins', async () => {
  const { run, git, at, folders, taking } = participationWorld();
  folders('work/a/deep', 'work/b', 'workshop');
  git('init', at('work/repo'));
  fs.symlinkSync(at('work'), at('link'));
  expect((await run(['off', at('link')])).stdout).toContain(`Crewline is off for work (${at('work')}).`);
  await run(['on', at('work/a')]);
  expect(taking('work', 'work/a/deep', 'work/b', 'work/repo', 'link/b', 'workshop')).toEqual([
    'work/a/deep',
    'workshop',
  ]);
});

test('after setup --opt-in only the chosen projects take part, until --no-opt-in', async () => {
  const { json, failure, folders, taking } = participationWorld();
  const setup = (...args) => ['setup', 'gemini', ...args];
  folders('other');
  expect(await failure(setup('--opt-in'))).toMatchObject({ code: 'confirmation_needed' });
  await json(setup('--opt-in', '--dry-run'));
  expect(taking('shop', 'other')).toEqual(['shop', 'other']);

  await json(setup('--opt-in', '--yes'));
  await json(['on']);
  expect(await json(setup('--yes'))).toMatchObject({ changed: false, settings: { projectDefault: 'off' } });
  expect(taking('shop', 'other')).toEqual(['shop']);
  await json(setup('--no-opt-in', '--yes'));
  expect(taking('shop', 'other')).toEqual(['shop', 'other']);
});

test('writing keeps unknown keys, the mode and a symlink, and loses no choice made at the same time', async () => {
  const { json, at, folders, home, config } = participationWorld();
  const names = ['a', 'b', 'c', 'd'];
  folders(...names);
  fs.mkdirSync(home);
  fs.writeFileSync(at('real.json'), '\uFEFF{\r\n\t"future": [1],\r\n\t"wakeBudget": {"next": 2}\r\n}', { mode: 0o640 });
  fs.symlinkSync(at('real.json'), config);

  await Promise.all(names.map((name) => json(['off', at(name)])));
  const text = fs.readFileSync(at('real.json'), 'utf8');
  expect(JSON.parse(text)).toEqual({
    future: [1],
    wakeBudget: { next: 2 },
    projects: Object.fromEntries(names.map((name) => [at(name), 'off'])),
  });
  expect(text).toContain('\r\n\t"future"');
  expect([fs.lstatSync(config).isSymbolicLink(), fs.statSync(config).mode & 0o777]).toEqual([true, 0o640]);
});

test('a lock that a killed command left behind is no obstacle', async () => {
  const { json, configure, config, taking } = participationWorld();
  configure('');
  fs.writeFileSync(`${config}.lock`, '');
  fs.utimesSync(`${config}.lock`, 0, 0);
  await json(['off']);
  expect([taking('shop'), fs.existsSync(`${config}.lock`)]).toEqual([[], false]);
});

test('a missing or blank config gives the defaults, and a partial one keeps the rest', () => {
  const { settings, configure } = participationWorld();
  expect(settings()).toEqual(DEFAULT_SETTINGS);
  configure('\uFEFF\r\n');
  expect(settings()).toEqual(DEFAULT_SETTINGS);
  configure('{"wakeBudget": {"perTenMinutes": 0}}');
  expect(settings().wakeBudget).toEqual({ ...DEFAULT_SETTINGS.wakeBudget, perTenMinutes: 0 });
});

test.each([
  ['{"projects": ', 'is not valid JSON'],
  ['[]', 'must hold one JSON object'],
  ['{"projectDefault": false}', 'projectDefault is false. Set it to "on" or "off"'],
  ['{"projects": {"/a": "no"}}', 'projects["/a"] is "no"'],
  ['{"wakeBudget": {"withoutPerson": "30"}}', 'wakeBudget.withoutPerson is "30". Set it to a whole number'],
])('the config %s is refused untouched', async (text, problem) => {
  const { failure, configure, config } = participationWorld();
  configure(text);
  const error = await failure(['off']);
  expect(error).toMatchObject({ exit: 2, code: 'invalid_config', message: expect.stringContaining(problem) });
  expect(error.message).toContain(config);
  expect(fs.readFileSync(config, 'utf8')).toBe(text);
});

test('a folder that does not exist is refused', async () => {
  const { failure, config } = participationWorld();
  expect(await failure(['off', 'nowhere'])).toMatchObject({ exit: 2, code: 'file_not_found' });
  expect(fs.existsSync(config)).toBe(false);
});
