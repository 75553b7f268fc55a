import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

const SYSTEMD = ['daemon', 'install', '--manager', 'systemd'];
const LAUNCHD = ['daemon', 'install', '--manager', 'launchd'];

test('each manager gets an odd path in its own spelling, and a dry run writes nothing', async () => {
  const { json, root } = createWorld({ database: null });
  const env = { CREWLINE_HOME: path.join(root, String.raw`a "b" 5% $X\<&`) };
  const [unit, agent] = await Promise.all([SYSTEMD, LAUNCHD].map((args) => json([...args, '--dry-run'], { env })));
  expect(unit.text).toContain(String.raw`Environment="CREWLINE_HOME=${root}/a \"b\" 5%% $X\\<&"`);
  expect(unit.text).toContain(String.raw`daemon run" "${root}/a \"b\" 5%% $$X\\<&/bin/crewline"`);
  expect(agent.text).toContain(String.raw`<string>${root}/a "b" 5% $X\&lt;&amp;/bin/crewline</string>`);
  expect(agent.text).toMatch(/<key>ProcessType<\/key>\s*<string>Interactive</);
  expect(fs.readdirSync(root)).toEqual(['shop']);
});

test("the service's command takes over from a daemon that a client started, and a stop is no failure", async () => {
  const { json, launch, bus } = createWorld({ database: null });
  const [{ file }] = await Promise.all([json(LAUNCHD), json(['daemon', 'start'])]);
  const list = /<array>(.*)<\/array>/s.exec(fs.readFileSync(file, 'utf8'))[1];
  const [program, ...args] = [...list.matchAll(/<string>(.*)<\/string>/g)].map(([, word]) => word.replace('&gt;', '>'));

  const service = launch(program, args, { env: { PATH: '' } });
  await service.printed(/running/);
  expect((await bus.daemon.status()).pid).toBe(service.child.pid);
  await bus.daemon.stop();
  expect((await service.done).code).toBe(0);
});

test('only a file that is as we wrote it is replaced or removed', async () => {
  const { json, failure } = createWorld({ database: null });
  const { file, text } = await json(SYSTEMD);
  for (const other of [`${text}Nice=5\n`, '[Service]\n']) {
    fs.writeFileSync(file, other);
    const refusals = await Promise.all([failure(SYSTEMD), failure([...SYSTEMD, '--remove'])]);
    expect([...refusals.map(({ code }) => code), fs.readFileSync(file, 'utf8')]).toEqual([
      'file_exists',
      'file_exists',
      other,
    ]);
  }

  fs.writeFileSync(file, text);
  const wants = path.join(path.dirname(file), 'default.target.wants');
  fs.mkdirSync(wants);
  fs.symlinkSync(file, path.join(wants, path.basename(file)));
  expect((await json(SYSTEMD)).change).toBe('unchanged');
  expect((await json([...SYSTEMD, '--remove'])).change).toBe('removed');
  expect([fs.existsSync(file), fs.readdirSync(wants)]).toEqual([false, []]);
});

test('a setting that only this shell has is refused, and a password stays out of the file', async () => {
  const { json, failure, home } = createWorld({ database: null });
  const database = 'postgres://bus:secret@db.invalid/bus';
  const refusal = await failure(SYSTEMD, { env: { CREWLINE_DATABASE: database } });
  expect(refusal).toMatchObject({ code: 'invalid_config', message: expect.stringContaining('daemon.database') });

  fs.mkdirSync(home);
  fs.writeFileSync(path.join(home, 'config.json'), JSON.stringify({ daemon: { database } }));
  fs.chmodSync(path.join(home, 'config.json'), 0o644);
  const report = await json(SYSTEMD);
  expect(report.warnings).toEqual([expect.stringContaining('not private')]);
  expect(JSON.stringify([refusal, report])).not.toContain('secret');
});

test('a setting that would stop the service at each start is refused', async () => {
  const { failure, home } = createWorld({ database: null });
  fs.mkdirSync(home);
  fs.writeFileSync(path.join(home, 'config.json'), JSON.stringify({ daemon: { retention: 'soon' } }));
  expect(await failure(SYSTEMD)).toMatchObject({
    code: 'invalid_config',
    message: expect.stringContaining('retention'),
  });
});
