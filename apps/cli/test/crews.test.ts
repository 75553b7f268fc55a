import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { IDLE, worldWithCrew } from './support/crews.ts';
import { doctor } from './support/doctor.ts';
import { createWorld } from './support/world.ts';

const EXAMPLE = path.resolve(import.meta.dirname, '../../../examples/review-crew');
const CLAIM = 'crewline task claim --wait >/dev/null';
const GO = ['up', '--yes', '--task', 'Go'];

test('the example reviews a file, and the crew of roster init does its task', async () => {
  const world = createWorld();
  fs.cpSync(EXAMPLE, `${world.project}/crew`, { recursive: true, filter: (file) => !file.endsWith('.murmur') });
  fs.writeFileSync(`${world.project}/README.md`, '# Shop\n\nSee the the [guide](gone.md).\n');
  const reviewed = await world.run(['up', 'crew', '--yes', '--task', 'Review README.md']);
  expect(reviewed).toMatchObject({ code: 0, stderr: expect.stringMatching(/t2 is claimed[^]*t1 is completed/) });
  expect(reviewed.stdout).toMatch(/3.*gone\.md[^]*3.*the/);

  // It leaves nothing that looks wrong, and its mail comes back from an export.
  expect((await world.bus.inbox({})).unread).toBe(0);
  const { troubles, having } = await doctor(world);
  expect([troubles, having('N-MAL-001').message]).toEqual([[], '1 crew member ended with 2 unread messages.']);
  await world.json(['amq', 'export', 'mail']);
  expect(await world.json(['amq', 'import', 'mail'])).toMatchObject({ imported: 0, duplicates: 6, skipped: [] });
  expect(await world.failure(['amq', 'link', 'mail'])).toMatchObject({ exit: 5, code: 'handle_taken' });

  await world.json(['roster', 'init']);
  expect(await world.failure(['up', '--task', 'Hello'])).toMatchObject({ exit: 2, code: 'confirmation_needed' });
  expect(await world.json(['up', '-y', '--task', 'Hello'])).toMatchObject({ task: { status: 'completed' } });
});

test('the daemon refuses a forbidden call and a full queue, and says why', async () => {
  const world = worldWithCrew({
    lead: `${CLAIM}
      crewline task create worker One >/dev/null
      crewline task create worker Two 2> "$HOME/said"; echo "exit $?" >> "$HOME/said"
      crewline task wait t2 >/dev/null
      crewline task update t1 completed --note - < "$HOME/said"; ${IDLE}`,
    worker: `${CLAIM}
      until grep -qs exit "$HOME/said"; do sleep 0.05; done
      crewline send lead Hello 2>> "$HOME/said"; echo "exit $?" >> "$HOME/said"
      crewline task update t2 completed; ${IDLE}`,
  });
  const { result } = await world.json(GO);
  expect(result).toMatch(/worker is full: its lifecycle holds 1.*\nexit 5\n.*not let worker call lead-.*\nexit 5/);
  await world.expectNothingLeft();
});

test('a member that dies is reported with the end of its log, and up does not wait for ever', async () => {
  const world = worldWithCrew({
    lead: `${CLAIM}; crewline task create worker One; ${IDLE}`,
    worker: `${CLAIM}; kill $!; echo "out of cheese" >&2; exit 7`,
  });
  const { code, stderr } = await world.run(GO);
  expect(code).toBe(1);
  expect(stderr).toMatch(/t2 is failed[^]*lost worker: it exited with 7\nworker │ out of cheese[^]*A member has died/);
  expect((await world.run(['crew', 'logs', 'worker'])).stdout).toBe('worker │ out of cheese\n');
  await world.expectNothingLeft();
});

test('a crew that cannot start whole does not start', async () => {
  const world = worldWithCrew({ lead: IDLE, worker: 'kill $!; echo "no licence"; exit 3' });
  const manifest = fs.readFileSync(`${world.project}/capsules/worker/murmur.yaml`, 'utf8');
  async function refusalWith(from, to) {
    world.write('capsules/worker/murmur.yaml', manifest.replace(from, to));
    const { exit, message } = await world.failure(['up', '--yes']);
    return `${exit} ${message}`;
  }
  expect(await refusalWith('"sh"', '"no-such-program"')).toMatch(/^5 .*worker.*"no-such-program".*PATH/);
  expect(await refusalWith('"crewline"', '"other"')).toMatch(/^5 .*worker.*no crewline: block/);

  world.write('capsules/worker/murmur.yaml', manifest);
  await world.json(['capsule', 'pack', 'capsules/worker']);
  const zip = `${world.project}/.murmur/artifacts/worker/1/worker-1.mur.zip`;
  const packed = fs.readFileSync(zip);
  fs.appendFileSync(zip, 'x');
  expect(await world.failure(['up', '--yes'])).toMatchObject({ exit: 5, details: { code: 'E-ROS-007' } });
  expect(world.hasRun()).toBe(false);

  fs.writeFileSync(zip, packed);
  const failed = await world.failure(['up', '--yes']);
  expect(failed).toMatchObject({ exit: 1, code: 'crew_failed', details: { member: 'worker', log: 'no licence' } });
  await world.expectNothingLeft();
});

test('two runs coexist until down, which keeps only a worktree that has changes', async () => {
  const world = worldWithCrew({ lead: `echo mine > new.txt; ${IDLE}`, worker: IDLE });
  await world.shell('git init -q && git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m start');
  const { crew: first } = await world.json(['up', '--yes', '--worktrees']);
  // The same hashes are not asked about again.
  const { crew: second } = await world.json(['up']);
  expect((await world.bus.agents({})).agents.filter(({ presence }) => presence === 'online')).toHaveLength(4);
  expect((await world.run(['crew', 'status'])).stdout).toMatch(RegExp(`lead-${second.id} +running[^]*${first.id}`));
  expect(await world.failure(['down'])).toMatchObject({ exit: 3, code: 'ambiguous_crew' });

  const { crews } = await world.json(['down', first.id]);
  expect(crews[0].members.map(({ worktree }) => worktree)).toEqual([first.members[0].worktree, null]);
  expect(first.members.map(({ worktree }) => fs.existsSync(worktree))).toEqual([true, false]);

  // Not even a supervisor that is killed leaves its members behind, though only it knows of their strays.
  await world.shell('tail -n 2 "$HOME/pids" | while read -r member stray; do kill "$stray"; done');
  process.kill(second.pid, 'SIGKILL');
  await world.event({ type: 'crew.stopped', crew: second.id });
  await world.expectNothingLeft();
});

test('up removes the folders of crews that stopped long ago, but no worktree and nothing recent or live', async () => {
  const world = worldWithCrew({ lead: IDLE });
  await world.shell('git init -q && git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m start');
  const up = async (...flags) => (await world.json(['up', '--yes', ...flags])).crew.id;
  const [old, recent, withWork, live] = [await up(), await up(), await up('--worktrees'), await up()];
  const folderOf = (id) => path.join(world.home, 'crews', id);
  fs.writeFileSync(path.join(folderOf(withWork), 'worktrees/lead/work.txt'), '');
  for (const id of [old, recent, withWork]) await world.json(['down', id]);
  const unknown = 'abcdef';
  fs.mkdirSync(folderOf(unknown));
  for (const folder of [old, withWork, live, unknown].map(folderOf))
    for (const name of ['.', ...fs.readdirSync(folder)]) fs.utimesSync(path.join(folder, name), 1, 1);

  await up();
  const all = [old, recent, withWork, live, unknown];
  expect(all.filter((id) => !fs.existsSync(folderOf(id)))).toEqual([old]);
  expect(await world.failure(['crew', 'logs', '--crew', old])).toMatchObject({ code: 'file_not_found' });
});

test('a headless harness gets a turn for its task, and one that never finishes it does not keep up waiting', async () => {
  const crewline = { harness: 'claude', prompt: 'main.sh' };
  const world = worldWithCrew({ lead: 'Be brief.' }, { manifests: { lead: { crewline } } });
  world.write('bin/claude', '#!/bin/sh\ngrep -c "You are lead"; crewline whoami --json\n');
  fs.chmodSync(`${world.project}/bin/claude`, 0o755);
  const env = { PATH: `${world.project}/bin:${world.env.PATH}` };
  const { details } = await world.failure(GO, { env });
  expect(details).toMatchObject({ status: 'declined', result: expect.stringContaining('ended 3 turns') });
  expect((await world.json(['crew', 'logs'])).logs[0].text).toMatch(/^(1\n\{"agent":\{"alias":"lead-.*\n?){3}$/);

  await world.bus.join({ alias: 'ada', project: 'shop' });
  for (const command of [['crew', 'logs'], GO])
    expect(await world.failure([...command, '--as', 'ada'], { env })).toMatchObject({ code: 'operator_only' });
});

test('a headless turn that meets a usage limit is taken again, and one that fails otherwise is a death', async () => {
  const crewline = { harness: 'claude', prompt: 'main.sh' };
  const world = worldWithCrew({ lead: 'Be brief.' }, { manifests: { lead: { crewline } } });
  world.write('../home/config.json', JSON.stringify({ recovery: { firstRetrySeconds: 1 } }));
  world.write('bin/claude', '#!/bin/sh\nmkdir tried 2>/dev/null && echo "API Error: Request rejected (429)"; exit 1\n');
  fs.chmodSync(`${world.project}/bin/claude`, 0o755);
  const { details } = await world.failure(GO, { env: { PATH: `${world.project}/bin:${world.env.PATH}` } });
  expect(details.deaths).toMatchObject([{ member: 'lead', ending: 'it exited with 1' }]);
  expect((await world.event({ activity: 'stalled' })).stall.reason).toBe('usage_limit');
});

test('Ctrl-C cancels the task, lets its members save, and leaves nothing behind', async () => {
  const saver = `sh -c 'trap "sleep 0.3; touch saved; exit" TERM; ${CLAIM}; sleep 600 & wait'; true`;
  const world = worldWithCrew({ lead: saver });
  const running = world.start(GO);
  await running.printed(/t1 is claimed/, 'stderr');
  running.child.kill('SIGINT');
  expect(await running.done).toMatchObject({ code: 1, stderr: expect.stringContaining('t1 is cancelled') });
  expect(fs.existsSync(`${world.project}/saved`)).toBe(true);
  await world.expectNothingLeft();
});

test("a member's tasks are counted on a bus with more than a page of older ones", async () => {
  const world = worldWithCrew({ lead: IDLE });
  const { crew } = await world.json(['up', '--yes']);
  await world.json(['join', 'ada']);
  for (let hundreds = 0; hundreds < 10; hundreds++)
    await Promise.all(Array.from({ length: 100 }, () => world.bus.createTask({ target: 'ada', title: 'Older' })));
  await world.json(['task', 'create', crew.members[0].alias, 'Newer']);
  expect((await world.run(['crew', 'status'])).stdout).toMatch(/running +1 of /);
  await world.json(['down']);
});

test('down keeps a worktree whose work git status does not show', async () => {
  const git = 'git -c user.name=t -c user.email=t@example.com';
  const then = (name) => `touch "$HOME/${name}.done"; ${IDLE}`;
  const world = worldWithCrew({
    lead: then('lead'),
    skips: `git update-index --skip-worktree app.ini; echo mine > app.ini; ${then('skips')}`,
    assumes: `git update-index --assume-unchanged app.ini; echo mine > app.ini; ${then('assumes')}`,
    resets: `echo mine > app.ini; ${git} commit -qam mine; git reset -q --hard HEAD~; ${then('resets')}`,
  });
  await world.shell(`git init -q && echo theirs > app.ini && git add app.ini && ${git} commit -qm start`);
  await world.json(['up', '--yes', '--worktrees']);
  await expect.poll(() => fs.readdirSync(world.root).filter((name) => name.endsWith('.done'))).toHaveLength(4);
  const [{ members }] = (await world.json(['down'])).crews;
  expect(members.filter(({ worktree }) => worktree).map(({ name }) => name)).toEqual(['skips', 'assumes', 'resets']);
});

/** A crew of headless members, each of whose turns runs this script. */
function headlessCrew(names, script, more = {}) {
  const manifest = { crewline: { harness: 'claude', prompt: 'main.sh' }, ...more };
  const each = (value) => Object.fromEntries(names.map((name) => [name, value]));
  const world = worldWithCrew(each('Be brief.'), { manifests: each(manifest) });
  world.write('bin/claude', `#!/bin/sh\ncat > /dev/null\n${script}\n`);
  fs.chmodSync(`${world.project}/bin/claude`, 0o755);
  return { ...world, options: { env: { PATH: `${world.project}/bin:${world.env.PATH}` } } };
}

test("two headless members that thank each other stop at the bus's budget, and the person is told", async () => {
  const world = headlessCrew(
    ['lead', 'worker'],
    `echo "$CREWLINE_MEMBER" >> "$HOME/turns"
set -- $(crewline read | sed -n 's/^\\([0-9a-f]*\\) from \\([a-z]*\\).*/\\1 \\2/p')
if [ "$2" = user ]; then crewline send worker Hello; else crewline reply "$1" Thanks; fi`,
  );
  fs.mkdirSync(world.home);
  fs.writeFileSync(path.join(world.home, 'config.json'), '{"wakeBudget": {"withoutPerson": 2}}');
  const { crew } = await world.json(['up', '--yes'], world.options);
  await world.bus.send({ to: [crew.members[0].alias], body: 'Go.' });
  await world.event({ type: 'agent.over_budget', alias: crew.members[1].alias });
  expect(fs.readFileSync(path.join(world.root, 'turns'), 'utf8').match(/worker/g)).toHaveLength(2);
  expect((await world.bus.inbox({})).messages).toMatchObject([
    { subject: expect.stringContaining('no longer being woken') },
  ]);
});

test('a headless member that gives itself a task gets a turn for it', async () => {
  const world = headlessCrew(
    ['lead'],
    `if crewline task claim t1; then crewline task create lead Step
else crewline task claim t2 && crewline task update t2 completed && crewline task update t1 completed --note Done.; fi
crewline read --limit 9`,
    { lifecycle: { task_acceptance: 'queue', queue_depth: 2 } },
  );
  expect((await world.json(GO, world.options)).result).toBe('Done.');
});

test('a headless member waits while a task that it gave is in review', async () => {
  const world = headlessCrew(
    ['lead', 'worker'],
    `echo "$CREWLINE_MEMBER" >> "$HOME/turns"
if [ "$CREWLINE_MEMBER" = worker ]; then crewline task claim t2 && crewline task update t2 completed
elif crewline task claim t1; then crewline task create worker Step --review user
else crewline task update t1 completed --note "$(crewline task show t2 --json | grep -o '"status":"[a-z_]*"' | head -1)"; fi
crewline read --limit 9`,
  );
  await world.json(['daemon', 'start']);
  const running = world.json(GO, world.options);
  await world.event({ task: 't2', status: 'in_review' });
  // These take longer than a turn that the lead should not take.
  for (const command of ['show', 'show', 'approve']) await world.json(['task', command, 't2']);
  expect((await running).result).toBe('"status":"completed"');
  expect(fs.readFileSync(path.join(world.root, 'turns'), 'utf8').match(/lead/g)).toHaveLength(2);
});
