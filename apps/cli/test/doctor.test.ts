import fs from 'node:fs';
import path from 'node:path';
import { POSTGRES } from '@crewline/scratch-postgres';
import { expect, test, vi } from 'vitest';
import { contents, letter, rootOf } from './support/amq.ts';
import { runVersion } from './support/daemon.ts';
import { doctor, edit, patch, pretending, write } from './support/doctor.ts';
import { folderOf, note } from './support/vaults.ts';
import { createWorld, worldWith } from './support/world.ts';

const USER_VERSION_OFFSET = 60;
const PAGE_BYTES = 4096;
const damage = (file) => patch(file, 2 * PAGE_BYTES, Buffer.alloc(PAGE_BYTES, 0xff));

test('a fresh install is well, and keeps no trace of the round trip', async () => {
  const world = createWorld();
  const { code, stdout } = await world.run(['doctor'], { env: { TMPDIR: world.root } });
  expect(code, stdout).toBe(0);
  expect(stdout).toContain('ok: A message went out and its answer came back through MCP');
  expect(stdout).toContain('note[N-DOC-001]: Skipped agents, mail, vaults and AMQ links, since no daemon runs');
  expect(stdout).toMatch(/Nothing is wrong\.\n$/);
  expect(fs.readdirSync(world.root, { recursive: true })).toEqual(['shop']);
});

test('it names settings that have no effect, and those that would stop a daemon', async () => {
  const world = createWorld();
  const { home, project } = world;
  // It ends the round trip at once, which other tests have covered.
  fs.chmodSync(write(home, 'bin/crewline', '#!/bin/sh\nexit 1\n'), 0o700);
  const said = async (env) =>
    (await doctor(world, [], { env })).findings
      .filter(({ code }) => code.includes('CFG'))
      .map(({ code, message }) => `${code} ${/"[^"]*"/.exec(message)?.[0] ?? message}`);

  expect(await said({ CREWLINE_LISTEN: '7411' })).toEqual(['E-CFG-001 "7411"']);
  fs.symlinkSync('/dev/null', `${home}/config.json`);
  expect(await said()).toEqual([expect.stringMatching(/^I-CFG-001/)]);
  fs.rmSync(`${home}/config.json`);
  write(home, 'config.json', { daemon: { retention: '0d' } });
  expect(await said()).toEqual([expect.stringMatching(/^E-CFG-001 The retention setting is wrong/)]);

  const unmatched = ['~/personal', 'shop', 'https://git.example/acme/shop.git', 'git.example/Acme/shop', '/gone/'];
  const projects = Object.fromEntries(
    [project, '/gone', 'git.example/acme/shop', ...unmatched].map((key) => [key, 'on']),
  );
  write(home, 'config.json', { editguard: 'deny', notify: 'bell', wakeBudget: { perHour: 1 }, daemon: {}, projects });
  expect(await said()).toEqual([
    'W-CFG-001 "editguard"',
    'W-CFG-001 "wakeBudget.perHour"',
    ...unmatched.map((key) => `W-CFG-002 "${key}"`),
  ]);
});

test('it starts an idle bus to find stuck mail, and sick vaults, links and overrides', async () => {
  const world = await worldWith('ada', 'bo');
  const { bus, root } = world;
  await world.send('ada');
  await bus.leave({}, { caller: { agent: 'bo' } });
  const gone = folderOf(world, 'gone');
  const twin = note({ task_identifier: 'same', status: 'todo' });
  const messy = folderOf(world, 'messy', { 'a.md': twin, 'b.md': twin });
  await bus.addVault({ name: 'gone', folder: gone.folder });
  await bus.addVault({ name: 'messy', folder: messy.folder });
  const away = world.start(['vault', 'run', 'away', folderOf(world, 'away').folder]);
  const [lost, hollow] = ['x', 'y'].map((who) =>
    rootOf(world, who, { [`${who}/inbox/cur/m.md`]: letter('m', who, who) }),
  );
  for (const link of [lost, hollow]) await bus.linkRoot({ root: link.root, project: 'shop' });
  const ledger = write(root, 'ledger.md', '');
  await world.json(['source', 'confirm', 'decisions.ledger', ledger]);
  await away.printed(/running/);
  away.child.kill();
  await away.done;
  await bus.daemon.stop();
  for (const file of [gone.folder, lost.root, `${hollow.root}/agents`, ledger]) fs.rmSync(file, { recursive: true });

  const { troubles, having } = await doctor(world);
  expect(troubles).toEqual(['E-AMQ-001', 'E-VLT-001', 'W-AMQ-001', 'W-MAL-001', 'W-SRC-001', 'W-VLT-001', 'W-VLT-002']);
  expect(having('N-DMN-001').message).toContain('one was started');
  expect(having('W-MAL-001').message).toBe('bo has departed, with 1 unread message.');
  expect(await world.unread('bo')).toBe(1);
  expect((await bus.agents({ all: true })).agents.map(({ alias }) => alias)).not.toContain('doctor');
});

test.skipIf(POSTGRES)('only --fix repairs the home, the socket, the index and the launcher', async () => {
  const world = await worldWith('ada', 'bo');
  const { home, bus } = world;
  await world.json(['setup', 'claude', '--yes']);
  await world.send('ada', { body: 'parsnips' });
  await bus.search({ query: 'parsnips' });
  await bus.daemon.stop();
  // A stop may leave the index's pages in its log.
  fs.rmSync(`${home}/search.db-wal`, { force: true });
  write(home, 'search.db', 'not an index');
  write(home, 'daemon.sock', '');
  edit(`${home}/bin/crewline`, /^node=.*\nscript=.*/m, "node='/gone/a node'\nscript=/gone/crewline.cjs");
  fs.chmodSync(home, 0o777);

  const before = contents(world.root);
  const found = await doctor(world, [], { env: { PATH: path.dirname(process.execPath) } });
  const repairable = ['E-HOM-005', 'E-LCH-002', 'E-LCH-003', 'W-DBS-001', 'W-DMN-002'];
  expect(found.troubles).toEqual([...repairable, 'E-MCP-001', 'W-HAR-002'].sort());
  expect(found.findings.flatMap(({ code, repair }) => (repair ? [code] : [])).sort()).toEqual(repairable);
  expect(found.having('E-MCP-001').message).toContain('Crewline (/gone/crewline.cjs) is gone');
  expect(contents(world.root)).toEqual(before);

  const { code, stdout } = await world.run(['doctor', '--fix']);
  expect(code, stdout).toBe(0);
  expect(stdout.match(/^repaired\[.*\]: /gm)).toHaveLength(4);
  expect(stdout).toContain('came back through the launcher');
  expect(stdout).toMatch(/^warning\[W-HAR-002\]: .*\n {2}Fix: Start Claude Code[^]*Errors: 0\. Warnings: 1\./m);
  expect((await bus.search({ query: 'parsnips' })).messages).toHaveLength(1);
});

test("it finds each fault in a harness's set-up, and --fix leaves the harnesses' files alone", async () => {
  const world = createWorld();
  const { root, home } = world;
  await world.json(['setup', 'claude', 'codex', 'gemini', 'cursor', '--yes']);
  await runVersion(world, '0.0.0-0');
  edit(`${root}/.claude.json`, '"mcp"', '"serve"');
  edit(`${root}/.codex/hooks.json`, home, '/gone');
  write(root, '.gemini/settings.json', '{');
  for (const name of ['mcp', 'hooks']) write(root, `.cursor/${name}.json`, {});
  fs.rmSync(`${home}/bin/crewline`);

  const before = contents(root, /^\./);
  const { troubles, having, repairs } = await doctor(world, ['--fix']);
  expect(repairs.map(({ code }) => code)).toEqual(['E-HAR-001', 'W-DMN-001']);
  expect(troubles).toEqual(['E-HAR-001', 'E-HAR-002', 'W-HAR-001', 'W-HAR-003']);
  expect(having('E-HAR-001').message).toContain('Codex calls /gone/bin/crewline');
  expect(having('I-DMN-001')).toBeDefined();
  expect(contents(root, /^\./)).toEqual(before);
});

test('a frozen daemon and a hung launcher are findings, and leave no process or folder', async () => {
  const world = await worldWith();
  const pidFile = `${world.root}/pid`;
  fs.chmodSync(write(world.home, 'bin/crewline', `#!/bin/sh\necho $$ >${pidFile}\nexec sleep 60\n`), 0o700);
  const daemon = await world.killDaemon('SIGSTOP');
  const { troubles, having } = await doctor(world, ['--timeout', '1s'], { env: { TMPDIR: world.project } }).finally(
    () => process.kill(daemon, 'SIGCONT'),
  );
  expect(troubles).toEqual(['E-DMN-001', 'E-MCP-001', 'W-LCH-001']);
  expect(having('N-DOC-001').message).toContain('the daemon does not answer');
  await vi.waitFor(() => expect(() => process.kill(Number(fs.readFileSync(pidFile, 'utf8')), 0)).toThrow(), 5000);

  fs.rmSync(pidFile);
  const interrupted = world.start(['doctor'], { env: { TMPDIR: world.project } });
  await vi.waitFor(() => fs.statSync(pidFile), 10_000);
  interrupted.child.kill('SIGINT');
  expect(await interrupted.done).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('interrupted') });
  expect(fs.readdirSync(world.project)).toEqual([]);
});

test.skipIf(POSTGRES)(
  'a database that is damaged or too new is left as it is, and a check that fails stops no other',
  async () => {
    const world = await worldWith();
    const { home, root } = world;
    await world.bus.daemon.stop();
    // It ends the round trip at once, which other tests have covered.
    fs.chmodSync(write(home, 'bin/crewline', '#!/bin/sh\nexit 1\n'), 0o700);
    const launcher = ['E-MCP-001', 'W-LCH-001'];
    damage(`${home}/bus.db`);
    write(home, 'config.json', { editGuard: 'maybe' });
    write(root, '.source-resolver/config.json', '[');
    const before = contents(home);
    const damaged = await doctor(world, [], pretending(world, 'fs.statfsSync = () => { throw new Error("EIO"); };'));
    expect(damaged.troubles).toEqual(['E-CFG-001', 'E-DBS-001', 'E-DOC-001', 'E-SRC-001', ...launcher].sort());
    expect(contents(home)).toEqual(before);

    patch(`${home}/bus.db`, USER_VERSION_OFFSET, [0, 0, 9, 9]);
    fs.chmodSync(home, 0o755);
    const tooNew = await doctor(world, [], pretending(world, 'fs.statfsSync = () => ({ bavail: 1e5, bsize: 1e3 });'));
    expect(tooNew.troubles).toEqual(expect.arrayContaining(['E-DBS-002', 'W-DSK-001', 'W-HOM-001']));

    const oldMachine = `
    Object.defineProperty(process.versions, 'node', { value: '20.9.0' });
    process.dlopen = () => { throw new Error('wrong NODE_MODULE_VERSION'); };
    fs.statfsSync = () => ({ bavail: 0, bsize: 1e3 });`;
    const { troubles } = await doctor(world, [], pretending(world, oldMachine));
    expect(troubles).toEqual(expect.arrayContaining(['E-NOD-001', 'E-DRV-001', 'E-DSK-001']));
    expect((await world.bus.daemon.status()).running).toBe(false);
  },
);

test.skipIf(POSTGRES)('a repair that fails is an error, and one that works brings the rest to light', async () => {
  const world = createWorld();
  const { home, root } = world;
  for (const folder of ['daemon.lock', 'daemon.sock', 'search.db'])
    fs.mkdirSync(`${home}/${folder}`, { recursive: true });
  fs.symlinkSync('/gone/bus.db', `${home}/bus.db`);
  write(home, 'bin/crewline', '');
  write(root, '.gemini/settings.json', '{');
  fs.chmodSync(home, 0o500);
  const readOnly = `
    const { renameSync } = fs;
    fs.renameSync = (from, to) => { if (to.endsWith('crewline')) throw new Error('EROFS'); renameSync(from, to); };`;
  const fullTmp = 'fs.mkdtempSync = () => { throw new Error("ENOSPC"); };';
  const { troubles, repairs } = await doctor(world, ['--fix'], pretending(world, readOnly + fullTmp));
  expect(repairs.map(({ code }) => code)).toEqual(['E-HOM-004']);
  expect(troubles).toEqual([
    'E-DBS-003',
    'E-DBS-003',
    'E-DMN-003',
    'E-DOC-001',
    'E-DOC-002',
    'E-HOM-006',
    'E-LCH-001',
    'W-HAR-004',
  ]);
});

test("a home that cannot be used hides nothing of the roster, whose words are the roster's own", async () => {
  const world = createWorld();
  const { project, root } = world;
  const members = ['a', 'b', 'c'].map((name, at) => ({ name, capsule: 'c', version: '1', entry: at === 0 }));
  const peer = { exports: { peer_tasks: { accept: true } }, network: { authentication: { scheme: 'bearer' } } };
  write(project, 'capsules/c/murmur.yaml', { name: 'c', version: '1', ...peer });
  write(project, 'roster.yaml', { roster_version: 1, members, reachability: 'all' });
  const refused = path.dirname(write(root, 'refused/roster.yaml', { roster_version: 1, members }));
  const stranger = pretending(world, 'process.getuid = () => 54321;').env;

  const [report, refusal, relative, file, foreign] = await Promise.all([
    world.json(['roster', 'check']),
    world.failure(['roster', 'check', refused]),
    doctor(world, [], { env: { CREWLINE_HOME: 'home' } }),
    doctor(world, [], { env: { CREWLINE_HOME: write(root, 'file', '') }, cwd: refused }),
    doctor(world, [], { env: { CREWLINE_HOME: project, CREWLINE_URL: 'nowhere', ...stranger }, cwd: root }),
  ]);
  expect(relative.troubles).toEqual(['E-HOM-001', 'W-ROS-001', 'W-ROS-001']);
  expect(relative.having('W-ROS-001')).toMatchObject({ message: report.warnings[0], fix: report.overflows[0].fix });
  expect(file.troubles).toEqual(['E-HOM-002', refusal.details.code].sort());
  expect(file.having(refusal.details.code).fix).toBe(refusal.details.fix);
  expect(foreign.troubles).toEqual(['E-DMN-002', 'E-HOM-003']);
});
