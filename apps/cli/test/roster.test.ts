import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

test('a crew is written, edited, packed and locked without a daemon', async () => {
  const { json, run, failure, project, home } = createWorld();
  await json(['roster', 'init', 'crew']);
  expect(await failure(['roster', 'init', 'crew'])).toMatchObject({ exit: 5, code: 'file_exists' });
  const report = await json(['roster', 'check', 'crew']);
  expect(report).toMatchObject({ edges: [{ from: 'lead', to: 'worker' }], warnings: [], unpacked: [] });
  expect(report.members[0]).not.toHaveProperty('artifact');

  fs.appendFileSync(path.join(project, 'crew/capsules/worker/main.mjs'), '// Edited.\n');
  expect((await run(['roster', 'check', 'crew'])).stdout).toContain('worker@0.1.0 has changed since it was packed');
  const packed = await json(['capsule', 'pack', 'crew/capsules/worker']);
  expect(packed.path).toBe(path.join(project, 'crew/.murmur/artifacts/worker/0.1.0/worker-0.1.0.mur.zip'));
  expect((await json(['roster', 'lock', 'crew'])).pins[1]).toMatchObject({ sha256: packed.sha256, change: 'added' });

  fs.appendFileSync(path.join(project, 'crew/capsules/worker/main.mjs'), '// Again.\n');
  const { code, stderr } = await run(['roster', 'check', 'crew']);
  expect(code).toBe(5);
  expect(stderr).toMatch(/E-REG-005 at roster\.yaml:8: .* Fix: .*crewline roster lock/);
  expect(fs.existsSync(home)).toBe(false);
});

test('check warns of too many callers, and draws members that are named after keywords', async () => {
  const { run, project } = createWorld();
  const members = ['graph', 'end', 'x'].map((name, at) => ({ name, capsule: 'c', version: '1', entry: at === 0 }));
  const peer = { exports: { peer_tasks: { accept: true } }, network: { authentication: { scheme: 'bearer' } } };
  fs.mkdirSync(path.join(project, 'capsules/c'), { recursive: true });
  fs.writeFileSync(path.join(project, 'capsules/c/murmur.yaml'), JSON.stringify({ name: 'c', version: '1', ...peer }));
  fs.writeFileSync(
    path.join(project, 'roster.yaml'),
    JSON.stringify({ roster_version: 1, members, reachability: 'all' }),
  );

  const [shown, drawn] = await Promise.all([run(['roster', 'check']), run(['roster', 'check', '--graph'])]);
  expect(shown.stdout).toMatch(/graph \(entry\) +c@1 +[0-9a-f]{12} +1 task +cannot be started/);
  expect(shown.stdout).toContain('graph → end, x');
  expect(shown.stdout).toMatch(/^warning\[W-ROS-001\]: .*\nFix: /m);
  expect(drawn.stdout).toBe(
    'flowchart LR\n  m0(["graph (entry)"])\n  m1["end"]\n  m2["x"]\n  m0 --> m1\n  m0 --> m2\n  m1 --> m2\n  m2 --> m1\n',
  );
  expect(drawn.stderr).toContain('W-ROS-001');
});

test('where reachability: all yields no edge, check names both keys that the capsules lack', async () => {
  const { run, project } = createWorld();
  const members = ['lead', 'worker'].map((name, at) => ({ name, capsule: 'c', version: '1', entry: at === 0 }));
  fs.mkdirSync(path.join(project, 'capsules/c'), { recursive: true });
  fs.writeFileSync(path.join(project, 'capsules/c/murmur.yaml'), JSON.stringify({ name: 'c', version: '1' }));
  async function check(reachability) {
    fs.writeFileSync(path.join(project, 'roster.yaml'), JSON.stringify({ roster_version: 1, members, reachability }));
    return (await run(['roster', 'check'])).stdout;
  }

  const shown = await check('all');
  expect(shown).toContain('reachability: all lets no member call another');
  expect(shown).toContain('`exports.peer_tasks.accept: true` in the murmur.yaml of c');
  expect(shown).toContain('`network.authentication.scheme: bearer` in the murmur.yaml of c');
  expect(await check([])).not.toContain('W-ROS-002');
});
