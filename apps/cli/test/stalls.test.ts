import { describe, expect, test } from 'vitest';
import { doctor } from './support/doctor.ts';
import { reportingAgent } from './support/reporting.ts';
import { hasTmux, openStation } from './support/tmux.ts';
import { worldWith } from './support/world.ts';

const DAY_MS = 24 * 60 * 60_000;

test("every view says the same of a stall, in the reader's time zone", async () => {
  const world = await worldWith('ada');
  const bo = await reportingAgent(world, 'bo');
  await bo.take('Migrate');
  await bo.report({ moment: 'turn_end', lastWords: 'The secret is \x1b[31mred' });
  const until = (Math.floor(Date.now() / DAY_MS) + 3) * DAY_MS;
  await bo.report({ moment: 'failure', failure: { reason: 'usage_limit', until } });
  const day = new Date(until).toISOString().slice(0, 10);
  const stalled = `is stalled (usage limit until ${day} 09:00) and will be woken then`;
  const inTokyo = async (...args) => (await world.run(args, { env: { TZ: 'Asia/Tokyo' } })).stdout;

  const agents = await inTokyo('agents');
  expect(agents).toContain(`bo ${stalled}`);
  expect(agents).toContain('bo last said: The secret is \\x1b[31mred');
  expect(await inTokyo('agents', '--as', 'ada')).not.toContain('secret');
  expect(await inTokyo('send', 'bo', 'Hello')).toContain(stalled);
  expect(await inTokyo('trace', (await world.send('ada', {})).shortId)).toContain(stalled);
  expect(await inTokyo('log')).toContain(`t1: bo ${stalled}`);
  expect(await inTokyo('doctor')).toContain(`note[N-AGT-001]: bo ${stalled}`);
  expect(await inTokyo('status')).toContain('bo stalled, will retry');
  expect(await inTokyo('status', '--as', 'bo')).toContain('stalled (usage limit)');
  await world.start(['watch', '--after', '0'], { env: { TZ: 'Asia/Tokyo' } }).printed(/bo is stalled \(.* 09:00\)/);

  const { text } = await (await world.mcp()).call('agents');
  expect(text).toContain(`is stalled (usage limit until ${day} 00:00 UTC)`);
  expect(text).not.toContain('secret');
});

test('an agent that is signed out, and one that has died, need the person', async () => {
  const world = await worldWith();
  const [bo, cy] = [await reportingAgent(world, 'bo'), await reportingAgent(world, 'cy')];
  await bo.report({ moment: 'failure', failure: { reason: 'sign_in' } });
  await cy.take('Migrate');
  cy.kill();
  await world.event({ type: 'agent.died' });

  expect((await world.run(['status'])).stdout).toContain('bo stalled · cy died');
  expect((await world.run(['log'])).stdout).toMatch(
    /Needs you: 2\n {2}bo is stalled \(signed out\).*Sign in again.*\n {2}cy has died, with t1/,
  );
  expect((await world.run(['agents'])).stdout).toMatch(/^cy .* away +died /m);
  expect((await world.run(['send', 'cy', 'Hello'])).stdout).toContain('cy: cannot be woken (has died)');
  expect((await (await world.mcp()).call('agents')).text).toContain('away, has died');
  const { having } = await doctor(world);
  expect(having('W-AGT-001').message).toBe('bo is stalled (signed out) and needs a person.');
  expect(having('W-AGT-002').message).toBe('cy has died, with t1.');
  expect((await world.run(['send', 'bo', 'Hello'])).stdout).toContain('bo: will be woken (is stalled: signed out)');
});

test('the log of a long night fits one screen, and names the command that shows the rest', async () => {
  const world = await worldWith('ada');
  const bo = await reportingAgent(world, 'bo');
  for (let number = 1; number <= 30; number++) {
    const id = await bo.take(`Step ${number}`);
    await world.bus.updateTask(
      { id, status: number === 20 ? 'failed' : 'completed', note: 'So' },
      { caller: bo.caller },
    );
    await world.send('ada', { to: ['user'], kind: 'question', body: `Question ${number}` });
  }

  const { stdout } = await world.run(['log', '--since', '1h']);
  expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(23);
  expect(stdout).toContain('Needs you: 31\n  bo has failed t20');
  expect(stdout).toMatch(/ada has a question for you.*and 29 more of this kind/);
  expect(stdout).toContain('29 completed by bo: t1, t2, t3, t4 and 25 more');
  expect(stdout).toContain('See everything with: crewline log --since 1h --all');
  expect((await world.run(['log', '--all'])).stdout).toContain('t30 completed by bo Step 30');
  expect((await world.json(['log'])).tasks).toHaveLength(30);
  expect(await world.failure(['log', '--since', 'yesterday'])).toMatchObject({ exit: 2 });
  expect(await world.failure(['log', '--as', 'ada'])).toMatchObject({ code: 'operator_only' });
});

test('the log fits one screen of 80 columns even where its lines wrap', async () => {
  const world = await worldWith();
  for (let number = 1; number <= 7; number++) {
    const agent = await reportingAgent(world, `meticulous-armadillo-${number}`);
    for (let task = 0; task < 5; task++) await agent.take('Migrate');
    await agent.report({ moment: 'failure', failure: { reason: 'sign_in' } });
  }

  const { stdout } = await world.run(['log']);
  const lines = stdout.trimEnd().split('\n');
  expect(lines.reduce((rows, line) => rows + (Math.ceil(line.length / 80) || 1), 0)).toBeLessThanOrEqual(23);
  expect(stdout).toMatch(/Needs you: 7\n.*armadillo-1 is stalled.*with 5 tasks\. Sign in again.*and 6 more/);
  expect(stdout).toContain('See everything with: crewline log --all');
});

describe.skipIf(!hasTmux)('in the station', () => {
  test('a stall and a failed task need the person until they are settled', async () => {
    const world = await worldWith();
    const bo = await reportingAgent(world, 'bo');
    const station = await openStation(world);
    await bo.report({ moment: 'turn_end', lastWords: 'Half done' });
    await bo.report({ moment: 'failure', failure: { reason: 'sign_in' } });
    await station.shows(/stall +bo is stalled[^]*stalled since \d\d:\d\d[^]*Sign in again[^]*Half done/);
    await bo.report({ moment: 'prompt', byPerson: true });
    await station.shows('Nothing needs you');

    const id = await bo.take('Migrate');
    await world.bus.updateTask({ id, status: 'failed', note: 'No such table' }, { caller: bo.caller });
    await station.shows(/failed t1 Migrate[^]*No such table/);
    station.type('xy');
    await station.shows(/Nothing needs you[^]*t1 stays failed/);
  });
});
