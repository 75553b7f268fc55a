import { Readable } from 'node:stream';
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { conversation } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const URL = 'https://bus.example.test/crew';
const MINUTE = 60_000;
const codeOf = async (promise) => (await refusal(promise)).code;

async function linkOf({ as }, person) {
  const { url } = await person.createSignInLink({ url: URL });
  expect(url).toMatch(`${URL}/#/sign-in/`);
  const { signIn, overview } = as({ token: url.split('/').at(-1) });
  return { signIn, overview };
}

async function browserOf(bus, person = bus.user, more = {}) {
  const token = randomUUID();
  const { device } = await (await linkOf(bus, person)).signIn({ token, name: 'A phone', ...more });
  return { ...device, token, self: bus.as({ token }) };
}

async function teammate({ user, as }, name, more = {}) {
  const { id, token } = await user.createToken({ kind: 'person', name, projects: ['shop'], ...more });
  return { id, self: as({ token }) };
}

describe('a sign-in link', () => {
  test('works once, even for two browsers at the same moment, and for nothing else', async () => {
    const bus = await testBus();
    const link = await linkOf(bus, bus.user);
    expect(await codeOf(link.overview())).toBe('beyond_token');
    const tries = await Promise.allSettled([1, 2].map(() => link.signIn({ token: randomUUID(), name: 'One' })));
    expect(tries.map(({ status, reason }) => reason?.code ?? status)).toEqual(['fulfilled', 'invalid_token']);
    expect((await bus.user.devices()).devices).toHaveLength(1);
  });

  test('expires in five minutes, and its device does not', async () => {
    const bus = await testBus();
    const [link, browser] = [await linkOf(bus, bus.user), await browserOf(bus)];
    await bus.restart(5 * MINUTE);
    expect(await codeOf(link.signIn({ token: randomUUID(), name: 'Late' }))).toBe('invalid_token');
    expect((await browser.self.whoami()).agent.alias).toBe('user');
  });

  test('is made for no agent, no conversation and nothing that one has started', async () => {
    const bus = await testBus();
    await conversation(bus, 'cy');
    expect(await codeOf(bus.ada.createSignInLink({ url: URL }))).toBe('operator_only');
    expect(await codeOf(bus.user.createSignInLink({ url: URL, ancestors: ['cy-1'] }))).toBe('operator_only');
    expect(await codeOf(bus.user.signIn({ token: randomUUID(), name: 'No link' }))).toBe('token_required');
  });
});

describe('a device', () => {
  test('can make no token or link, and never speaks as an agent', async () => {
    const bus = await testBus();
    const { self, token } = await browserOf(bus);
    for (const call of [
      self.createToken({ kind: 'operator' }),
      self.createSignInLink({ url: URL }),
      self.serveHelper({ harnesses: [] }).next(),
      self.signIn({ token: randomUUID(), name: 'Twin' }),
    ])
      expect(await codeOf(call)).toBe('beyond_token');
    expect((await bus.as({ token, agent: 'ada' }).send({ to: ['bo'], body: 'Hi' })).message.from).toBe('user');
    expect((await bus.user.tokens()).tokens).toEqual([]);
  });

  test('ends with its stream when it is revoked or replaced', async () => {
    const bus = await testBus();
    const [first, second] = [await browserOf(bus), await browserOf(bus)];
    // On PostgreSQL the event of the revocation itself may arrive first.
    const following = refusal(Readable.from(first.self.events({})).toArray());
    await second.self.revokeDevice({ id: first.id });
    expect((await following).code).toBe('invalid_token');
    const third = await browserOf(bus, bus.user, { replaces: second.token });
    expect(await codeOf(second.self.whoami())).toBe('invalid_token');
    expect((await third.self.devices()).devices).toMatchObject([{ id: third.id, isCaller: true }]);
  });

  test('behind a tunnel is signed out when the station leaves the port that the tunnel leads to', async () => {
    const serve = async (port) => ({ url: 'http://127.0.0.1:2/', left: port && 'http://127.0.0.1:1/' });
    const bus = await testBus({}, { webHost: { serve } });
    await browserOf(bus);
    await browserOf(bus, (await teammate(bus, 'maya')).self);
    await bus.user.serveWeb({});
    expect((await bus.user.devices()).devices).toHaveLength(2);
    await bus.user.serveWeb({ port: 2 });
    expect((await bus.user.devices()).devices).toMatchObject([{ person: 'maya' }]);
  });

  test("of a teammate has that token's reach, and ends with it", async () => {
    const bus = await testBus({ ada: {}, blogger: { project: 'blog' } });
    const [maya, noor] = [await teammate(bus, 'maya'), await teammate(bus, 'noor', { expires: '1h' })];
    const [hers, his, operators] = [
      await browserOf(bus, maya.self),
      await browserOf(bus, noor.self),
      await browserOf(bus),
    ];
    expect((await hers.self.agents()).agents).toEqual(
      (await maya.self.agents()).agents.map(({ alias }) => expect.objectContaining({ alias })),
    );
    expect((await hers.self.agents({ aliases: ['ada', 'blogger'] })).agents).toMatchObject([{ alias: 'ada' }]);
    await bus.user.createTask({ target: 'blogger', title: 'Private' });
    await bus.user.createTask({ target: 'ada', title: 'Shared' });
    expect((await hers.self.tasks({ ids: ['t1', 't2', 't9'] })).tasks).toMatchObject([{ title: 'Shared' }]);
    expect(await codeOf(hers.self.askHelper({ request: { kind: 'diff', task: 't1' } }))).toBe('not_visible');
    expect((await hers.self.devices()).devices).toMatchObject([{ person: 'maya' }]);
    expect(await codeOf(hers.self.revokeDevice({ id: operators.id }))).toBe('unknown_device');

    await bus.user.revokeToken({ id: maya.id });
    await bus.clock.advance(60 * MINUTE);
    for (const { self } of [hers, his]) expect(await codeOf(self.whoami())).toBe('invalid_token');
    expect((await bus.user.devices()).devices).toMatchObject([{ id: operators.id }]);
  });
});

describe('a helper', () => {
  const HANDOFF = { kind: 'handoff', task: 't1', to: 'bo' };
  const DONE = { text: 'Done.', isCut: false, hasFailed: false };

  async function withHelper() {
    const bus = await testBus();
    await bus.user.createTask({ target: 'ada', title: 'One' });
    const helper = bus.user.serveHelper({ harnesses: ['codex'] });
    await helper.next();
    return { ...bus, helper };
  }

  test('carries a repeated request out once, and does not make its person look present', async () => {
    const { user, helper, store } = await withHelper();
    expect(await user.helper()).toEqual({ isRunning: true, harnesses: ['codex'] });
    expect((await user.whoami()).agent.presence).toBe('away');
    const ask = () => user.askHelper({ request: HANDOFF, wait: 30 }, { key: 'tap' });
    const asked = [ask(), ask()];
    const { requests } = (await helper.next()).value;
    expect(requests).toMatchObject([{ request: HANDOFF }]);
    await user.answerAsHelper({ id: requests[0].id, answer: DONE });
    expect(await Promise.all([...asked, ask()])).toEqual([DONE, DONE, DONE]);
    expect(await store.listHelperRequests('user')).toHaveLength(1);
  });

  test('takes requests from its own person alone, and only typed ones', async () => {
    const bus = await withHelper();
    const maya = await teammate(bus, 'maya');
    expect(await codeOf(maya.self.askHelper({ request: HANDOFF }))).toBe('no_helper');
    expect(await codeOf(bus.ada.askHelper({ request: HANDOFF }))).toBe('operator_only');
    for (const request of [
      { ...HANDOFF, to: '--spawn=x' },
      { kind: 'spawn', task: 't1', harness: 'sh -c x' },
      { kind: 'diff', task: '../t1' },
    ])
      expect(await codeOf(bus.user.askHelper({ request }))).toMatch(/^invalid_/);
  });

  test('never carries out what the person was told had failed', async () => {
    const { user, store } = await withHelper();
    expect((await refusal(user.askHelper({ request: HANDOFF }))).message).toContain('does not answer');
    expect(await store.listHelperRequests('user')).toEqual([]);
  });

  test('that goes while it works is reported at once, and a new one retires the old', async () => {
    const { user, helper } = await withHelper();
    const second = user.serveHelper({ harnesses: [] });
    await second.next();
    expect((await helper.next()).done).toBe(true);
    const asked = refusal(user.askHelper({ request: HANDOFF, wait: 30 }));
    await second.next();
    await second.return();
    expect((await asked).message).toContain('has not said how it went, so look at t1');
    expect((await user.helper()).isRunning).toBe(false);
  });
});

test('the timeline has what each agent did, from before its start too', async () => {
  const bus = await testBus({});
  const cy = await conversation(bus, 'cy');
  await cy.report('prompt');
  for (const [moment, fields] of [['turn_end'], ['prompt'], ['failure', { failure: { reason: 'sign_in' } }]]) {
    await bus.clock.advance(2 * MINUTE);
    await cy.report(moment, fields);
  }
  await bus.clock.advance(MINUTE);
  const { agents } = await bus.user.timeline({ since: '6m' });
  const minutes = agents[0].periods.map(
    ({ activity, from, to }) => `${activity} ${(Date.parse(to) - Date.parse(from)) / MINUTE}`,
  );
  expect(minutes).toEqual(['working 1', 'idle 2', 'working 2', 'stalled 1']);
  expect((await (await teammate(bus, 'maya')).self.timeline()).agents).toEqual([]);
});
