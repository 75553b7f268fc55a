import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { logIn, makeRepository, SHOP, teamBus } from './support/team.ts';
import { createWorld } from './support/world.ts';

const git = ({ env, project }, ...args) => execFileSync('git', args, { env, cwd: project, stdio: 'ignore' });

test('a repository that gains an origin stays one project, with one holder of a file, and its clones join it', async () => {
  const world = createWorld();
  git(world, 'init');
  await world.json(['join', 'ada']);
  await world.json(['reserve', 'src', '--as', 'ada']);
  git(world, 'remote', 'add', 'origin', `https://${SHOP.key}.git`);

  expect((await world.json(['join', 'bo'])).agent.project).toBe('shop');
  expect(await world.failure(['reserve', 'src', '--as', 'bo'])).toMatchObject({ exit: 5, code: 'reserved' });
  const cwd = makeRepository(world, path.join(world.root, 'second'), SHOP.key);
  expect((await world.json(['join', 'cy'], { cwd })).agent.project).toBe('shop');
  expect((await world.run(['project', 'show'])).stdout).toMatch(
    /project shop, on the local bus.*\n.*origin is now git\.example/,
  );
  expect((await world.json(['project', 'list'])).projects).toMatchObject([{ name: 'shop', agents: 3 }]);
});

test('a project that is stored under the written form of its origin keeps its data, and takes the other clones', async () => {
  const world = createWorld();
  await world.json(['daemon', 'start']);
  await world.bus.setValue({ key: 'port', value: '80' }, { caller: { project: { key: 'work/shop', name: 'shop' } } });
  git(world, 'config', '--global', 'url.https://git.example/acme/.insteadOf', 'work:');
  git(world, 'init');
  git(world, 'remote', 'add', 'origin', 'work:shop');

  expect((await world.json(['value', 'get', 'port'])).value.value).toBe('80');
  const cwd = makeRepository(world, path.join(world.root, 'second'), SHOP.key);
  expect((await world.json(['value', 'get', 'port'], { cwd })).value.value).toBe('80');
});

test('project use joins what cannot be inferred, and --new parts what was', async () => {
  const world = createWorld();
  makeRepository(world, world.project, SHOP.key);
  const cwd = makeRepository(world, path.join(world.root, 'fork'), 'git.example/maya/shop');
  await world.json(['join', 'ada']);
  await world.json(['join', 'bo'], { cwd });
  expect(await world.failure(['project', 'use', 'shpo'], { cwd })).toMatchObject({
    exit: 3,
    details: { candidates: ['shop', 'shop-2'] },
  });

  const used = await world.json(['project', 'use', 'shop'], { cwd });
  expect(used.project).toMatchObject({ name: 'shop', reason: expect.stringContaining('You chose it') });
  expect(used.warnings).toEqual([expect.stringMatching(/of shop-2 stay in that project.*So do bo/)]);
  expect((await world.json(['join', 'bo'], { cwd })).agent.project).toBe('shop');

  expect(await world.failure(['project', 'use', 'shop', '--new'])).toMatchObject({ exit: 5, code: 'project_taken' });
  expect((await world.json(['project', 'use', 'spike', '--new'])).project.name).toBe('spike');
  expect((await world.json(['project', 'show'], { cwd })).project.name).toBe('shop');
});

test('doctor names the project that has the origin which this checkout has been given', async () => {
  const world = createWorld();
  const cwd = makeRepository(world, path.join(world.root, 'first'), 'git.example/acme/store');
  await world.json(['join', 'ada'], { cwd });
  git(world, 'init');
  await world.json(['join', 'bo']);
  git(world, 'remote', 'add', 'origin', 'https://git.example/acme/store');
  const { findings } = JSON.parse((await world.run(['doctor', '--json'])).stdout);
  expect(findings.find(({ code }) => code === 'W-PRJ-001').fix).toContain('crewline project use store');
});

describe("a team's project that no repository has claimed", () => {
  test('takes no folder by its name, and takes the clone that says so', async () => {
    const [team, maya] = [await teamBus(), createWorld()];
    const own = makeRepository(maya, path.join(maya.root, 'own', 'shop'), 'git.example/maya/shop');
    makeRepository(maya, maya.project, SHOP.key);
    const login = await maya.json(['login', team.url, '--token', (await team.issue('maya')).token], { cwd: maya.root });
    expect(login.warnings).toEqual([expect.stringContaining('crewline project use shop')]);

    expect((await maya.run(['join', 'diary'], { cwd: own })).stderr).toContain('this folder is not on that bus');
    expect((await maya.json(['whoami'], { cwd: own })).bus).toBe('local');
    expect(await maya.failure(['project', 'use', 'shop'])).toMatchObject({ exit: 3, code: 'ambiguous_project' });
    expect(await maya.json(['project', 'use', 'shop', '--bus', team.url])).toMatchObject({ bus: team.url });
    expect((await team.bus.projects({})).projects).toMatchObject([SHOP]);
    expect((await maya.json(['whoami'], { cwd: own })).bus).toBe('local');
  });

  test('goes to the clone in which somebody logs in, which then stays on that bus whatever its origin', async () => {
    const team = await teamBus();
    const maya = await logIn(team);
    expect((await team.bus.projects({})).projects).toMatchObject([SHOP]);
    await maya.json(['join', 'ada']);

    git(maya, 'remote', 'set-url', 'origin', 'https://git.example/maya/private');
    expect((await maya.json(['whoami'])).bus).toBe(team.url);
    const cwd = makeRepository(maya, path.join(maya.root, 'private'), 'git.example/maya/private');
    expect((await maya.json(['whoami'], { cwd })).bus).toBe('local');
  });
});

test("a project's role is confirmed for that project alone", async () => {
  const world = createWorld();
  makeRepository(world, world.project, SHOP.key);
  const blog = makeRepository(world, path.join(world.root, 'blog'), 'git.example/maya/blog');
  const clone = makeRepository(world, path.join(world.root, 'clone'), SHOP.key);
  const [notes, inShop] = [path.join(world.root, 'notes.md'), path.join(world.project, 'why.md')];
  for (const file of [notes, inShop]) fs.writeFileSync(file, '');
  const pathIn = async (cwd, role = 'project.decisions') =>
    JSON.parse((await world.run(['source', 'resolve', role, '--json'], { cwd })).stdout).path;

  await world.json(['source', 'confirm', 'project.decisions', notes]);
  expect(await Promise.all([world.project, clone, blog].map((cwd) => pathIn(cwd)))).toEqual([notes, notes, null]);
  const { roles } = await world.json(['source', 'list']);
  expect(roles.find(({ role }) => role === 'project.decisions')).toMatchObject({ stage: 0, path: notes });
  expect(await world.failure(['source', 'forget', 'project.decisions'], { cwd: blog })).toMatchObject({ exit: 3 });
  await world.json(['source', 'forget', 'project.decisions']);
  expect(await pathIn(world.project)).toBeNull();

  // An entry of the shared configuration answers only in the project that its file is in.
  await world.run(['source', '--compat', 'confirm', 'project.notes', JSON.stringify({ pfad: inShop })]);
  expect(await Promise.all([world.project, blog].map((cwd) => pathIn(cwd, 'project.notes')))).toEqual([inShop, null]);
});
