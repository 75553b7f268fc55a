import fs from 'node:fs';
import path from 'node:path';
import { mockEndpoint } from '@crewline/notifier/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { doctor, write } from './support/doctor.ts';
import { logIn, SHOP, teamBus } from './support/team.ts';
import { createWorld, worldWith } from './support/world.ts';

function configure(world, notifications, more) {
  fs.mkdirSync(world.home, { recursive: true, mode: 0o700 });
  write(world.home, 'config.json', { notifications, ...more });
}

/** Starts a conversation, and gives the ways in which it can come to need its person. */
async function conversation(bus, alias) {
  const caller = { harness: 'codex', conversation: alias, agent: alias, project: SHOP };
  const report = (moment, fields) => bus.report({ moment, reportsPermission: true, ...fields }, { caller });
  await report('start', { source: 'opened' });
  await report('prompt');
  // An agent is online only while a sentinel attends.
  const stopper = new AbortController();
  onTestFinished(() => stopper.abort());
  const attending = bus.attend({ role: 'sentinel', wakes: true }, { caller, signal: stopper.signal });
  await attending.next();
  void (async () => {
    while (!(await attending.next()).done);
  })().catch(() => undefined);
  return {
    fail: (reason, until) => report('failure', { failure: { reason, until } }),
    ask: (text) => report('permission', { asked: { kind: 'command', text } }),
    endTurn: () => report('turn_end'),
  };
}

describe('the daemon', () => {
  test('merges a burst for destinations that were added while it ran, and gives text only where asked', async () => {
    const world = await worldWith();
    const [plain, detailed, hanging] = await Promise.all([
      mockEndpoint(),
      mockEndpoint(),
      mockEndpoint(() => undefined),
    ]);
    const [ada, bo] = await Promise.all(['ada', 'bo'].map((alias) => conversation(world.bus, alias)));
    configure(world, [
      { url: hanging.url },
      { url: 'nonsense' },
      { url: plain.url },
      { url: detailed.url, text: true },
    ]);
    await Promise.all([ada.fail('usage_limit', Date.now() + 3_600_000), bo.ask('rm -rf build')]);

    expect((await plain.received(1)).body.split('\n')).toEqual([
      'bo asks to run a command',
      expect.stringMatching(/^ada is stalled \(usage limit until .+\) and will be woken then$/),
    ]);
    expect((await detailed.received(1)).body).toContain('bo asks to run a command: rm -rf build');
  });

  test('tries again, drops what was settled meanwhile, and across restarts loses and repeats nothing', async () => {
    const world = await worldWith();
    const endpoint = await mockEndpoint((response) => response.writeHead(503).end());
    configure(world, [{ url: `${endpoint.url}/s3cr3t` }]);
    const [ada, bo, cy] = await Promise.all(['ada', 'bo', 'cy'].map((alias) => conversation(world.bus, alias)));
    await Promise.all([ada.fail('sign_in'), bo.ask('ls')]);
    expect((await endpoint.received(2)).body).toContain('bo asks');

    await bo.endTurn();
    await world.bus.daemon.stop();
    const tries = endpoint.requests.length;
    endpoint.answer = (response) => response.end();
    await world.json(['daemon', 'start']);
    expect((await endpoint.received(tries + 1)).body).toBe('ada is stalled (signed out) and needs a person');

    await world.bus.daemon.stop();
    await world.json(['daemon', 'start']);
    await expect.poll(async () => (await world.bus.overview({})).online, { timeout: 30_000 }).toBe(3);
    await cy.ask('ls');
    expect((await endpoint.received(tries + 2)).body).toBe('cy asks to run a command');

    await world.bus.daemon.stop();
    const state = fs.readdirSync(path.join(world.home, 'notifications')).map((name) => `notifications/${name}`);
    const written = ['daemon.log', ...state].map((name) => fs.readFileSync(path.join(world.home, name), 'utf8')).join();
    expect(written).toContain('it answered HTTP 503');
    expect(written).not.toContain('s3cr3t');
  });
});

describe('notify', () => {
  test('says how each destination did, and the doctor repeats it', async () => {
    const world = createWorld();
    const good = await mockEndpoint();
    const bad = await mockEndpoint((response, { url }) => response.writeHead(404).end(`no_service ${url}`));
    const entries = [{ url: good.url }, { url: `${bad.url}/services/s3cr3t` }, { command: ['true'] }];
    configure(world, [...entries, { url: 'ntfy.example/s3cr3t' }], { notify: 'bell' });

    const { code, stdout, stderr } = await world.run(['notify']);
    expect(code).toBe(1);
    expect(stdout.trim().split('\n')).toEqual([
      `Sent to notifications[0] (${good.host}): a test.`,
      expect.stringContaining(`Not sent to notifications[1] (${bad.host}): it answered HTTP 404 (no_service`),
      'Sent to notifications[2] (a command): a test.',
      expect.stringMatching(/^Not sent to notifications\[3\]: .* is not a web address/),
    ]);
    expect(good.requests[0].body).toContain('This is a test');
    const diagnosis = await doctor(world);
    expect(diagnosis.troubles).toEqual(['E-NTF-001', 'W-NTF-001']);
    expect(diagnosis.having('W-NTF-001').message).toContain('HTTP 404');
    expect(diagnosis.having('I-NTF-001').message).toContain(good.host);
    expect(stdout + stderr + JSON.stringify(diagnosis)).not.toContain('s3cr3t');

    configure(world, entries);
    expect(await world.failure(['notify'])).toMatchObject({ exit: 1, code: 'notification_failed' });
    bad.answer = (response) => response.end('ok');
    expect((await world.json(['notify'])).destinations.map(({ failure }) => failure)).toEqual([null, null, null]);
  });

  test('refuses when there is nobody to tell, and when the daemon does the telling', async () => {
    const world = createWorld();
    expect((await world.failure(['notify'])).message).toContain('No destination is set');
    configure(world, [{ command: 'true' }]);
    expect((await world.failure(['notify', '--follow'])).code).toBe('bad_usage');
  });

  test("--follow tells a teammate of their own agents' prompts, until their token is revoked", async () => {
    const team = await teamBus();
    const maya = await logIn(team);
    const [hers, operators] = await Promise.all([mockEndpoint(), mockEndpoint()]);
    configure(maya, [{ url: hers.url, text: true }]);
    configure(team, [{ url: operators.url, text: true }]);
    const following = maya.start(['notify', '--follow']);
    await following.printed(/Sending notifications/, 'stderr');

    const ada = await conversation(await team.clientOf('maya'), 'ada');
    const bo = await conversation(team.bus, 'bo');
    await Promise.all([ada.ask('make hers'), bo.ask('make theirs')]);
    expect((await hers.received(1)).body).toBe('ada asks to run a command: make hers');
    expect((await operators.received(1)).body).toBe('bo asks to run a command: make theirs');
    await following.printed(/Sent to notifications\[0\]/);

    await team.bus.revokeToken({ id: maya.id });
    expect((await following.done).code).toBe(5);
    expect(maya.hasLocalBus()).toBe(false);
  });
});
