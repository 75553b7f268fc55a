import { POSTGRES } from '@crewline/scratch-postgres';
import { expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const PID = 4242;

/** lead calls a and b, a calls b, and b calls nobody. `ada` is an outsider in the same project. */
async function busWithCrew() {
  const bus = await testBus({ ada: {} });
  bus.livePids.add(PID);
  async function start(secret) {
    const tokenOf = (name) => `${secret}-${name}`.padEnd(32, '0');
    const member = (name, calls, holds) => {
      const capsule = { capsule: name, version: '1', sha256: 'f' };
      return { name, ...capsule, entry: name === 'lead', holds, calls, token: tokenOf(name) };
    };
    const members = [member('lead', ['a', 'b'], 1), member('a', ['b'], 1), member('b', [], 2)];
    const where = { host: 'here', pid: PID, rosterFolder: '/shop', startedIn: '/shop' };
    const { crew } = await bus.as({ project: { key: '/shop', name: 'shop' } }).startCrew({ ...where, members });
    const [lead, a, b] = members.map(({ token }) => bus.as({ token }));
    return { id: crew.id, lead, a, b, tokenOf, alias: (name) => `${name}-${crew.id}` };
  }
  return { ...bus, start, crew: await start('first') };
}

const codeOf = async (promise) => (await refusal(promise)).code;
const sent = async (sender, ...to) => (await sender.send({ to, body: 'a secret' })).message;

test('mail and tasks go only along an edge, and a reply only back', async () => {
  const { crew, user, ada, as, start } = await busWithCrew();
  const { lead, a, b, alias } = crew;
  const other = await start('second');

  const both = await sent(lead, '@all');
  expect(both.to).toEqual([alias('a'), alias('b')]);
  expect((await sent(other.lead, 'a')).to).toEqual([other.alias('a')]);
  expect((await b.reply({ id: both.id, body: 'back' })).message.to).toEqual([alias('lead')]);
  expect((await a.reply({ id: both.id, body: 'to all', all: true })).message.to).toHaveLength(2);
  expect([(await sent(b, 'user')).to, (await sent(user, alias('b'))).to]).toEqual([['user'], [alias('b')]]);
  const fromOutside = await sent(ada, '@all');
  expect(fromOutside.to).toEqual([alias('lead'), other.alias('lead')].sort());
  expect((await lead.reply({ id: fromOutside.id, body: 'out' })).message.to).toEqual(['ada']);

  const forbidden = [
    sent(b, 'a'),
    sent(a, 'lead'),
    sent(b, '@all'),
    sent(lead, 'ada'),
    sent(lead, other.alias('lead')),
    sent(ada, alias('a')),
    sent(as('ci'), alias('a')),
    b.send({ to: ['a'], body: 'x', thread: both.thread }),
    b.reply({ id: both.id, body: 'sideways', all: true }),
    b.createTask({ target: 'a', title: 'x' }),
    a.createTask({ target: '@all', title: 'x', allowEmpty: true }),
    ada.createTask({ target: alias('b'), title: 'x' }),
    a.label({ label: 'news for lead' }),
    a.leave(),
    a.submitVaultCommand({ operation: 'complete-task', taskIdentifier: 'x' }),
  ];
  expect(await Promise.all(forbidden.map(codeOf))).toEqual(forbidden.map(() => 'forbidden_call'));
});

test("threads, search, inboxes, pools and the event stream show nobody else's business", async () => {
  const { crew, user, ada, as } = await busWithCrew();
  const { lead, b, alias } = crew;
  await user.join({ alias: 'cy', project: 'shop' });
  const { position } = await user.journal();
  const hidden = await sent(lead, 'a');
  const { task } = await lead.createTask({ target: 'a', title: 'a secret' });
  await as('cy').createTask({ target: '@all', title: 'For anyone outside', labels: ['pool'] });
  await user.send({ to: ['ada', alias('b')], body: 'the end', subject: 'End' });

  for (const looker of [b, ada]) {
    expect((await looker.search({ query: 'secret' })).messages).toEqual([]);
    const looks = [
      looker.thread({ id: hidden.id }),
      looker.task({ id: task.id }),
      looker.inbox({ target: alias('a') }),
    ];
    expect(await Promise.all(looks.map(codeOf))).toEqual(Array(3).fill('not_visible'));
    for await (const entry of looker.events({ after: position })) {
      expect(JSON.stringify(entry)).not.toContain(alias('a'));
      if (entry.subject === 'End') break;
    }
  }
  expect([await codeOf(b.claimTask()), await codeOf(lead.claimTask())]).toEqual(['no_ready_task', 'no_ready_task']);
  expect((await b.agents()).agents.map(({ label }) => label)).toEqual(['a', 'b', 'lead', null]);
});

test('only its token is a member, in any conversation, and it is nobody else', async () => {
  const { crew, user, as } = await busWithCrew();
  const { alias, tokenOf } = crew;
  const inHarness = as({ token: tokenOf('a'), harness: 'claude', conversation: 'c1' });
  expect((await inHarness.report({ moment: 'start' })).alias).toBe(alias('a'));
  await inHarness.report({ moment: 'end' });
  expect((await inHarness.join()).agent).toMatchObject({ alias: alias('a'), crew: crew.id });

  const attempts = [
    as(alias('a')).whoami(),
    user.join({ alias: alias('a') }),
    as({ token: tokenOf('a'), agent: 'user' }).whoami(),
    crew.a.join({ alias: 'free' }),
    crew.a.stopCrew({ id: crew.id }),
    as({ token: 'x' }).agents(),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual([
    ...['token_required', 'token_required', 'beyond_token', 'beyond_token'],
    ...['operator_only', 'invalid_token'],
  ]);
});

test('a member has no more tasks than its lifecycle holds, and they fail when it ends', async () => {
  const { crew, user } = await busWithCrew();
  const { lead, a, b, alias } = crew;
  const give = (from, target = 'b') => from.createTask({ target, title: 'Work' });
  await give(lead);
  await b.claimTask();
  await give(a);
  await give(lead, 'a');
  expect(await refusal(give(user, alias('b')))).toMatchObject({ code: 'member_full', details: { held: ['t1', 't2'] } });
  expect(await codeOf(lead.reassignTask({ id: 't3', target: 'b' }))).toBe('member_full');
  await b.releaseTask({ id: 't1' });
  await lead.updateTask({ id: 't1', status: 'cancelled' });
  await lead.reassignTask({ id: 't3', target: 'b' });
  expect(await codeOf(lead.updateTask({ id: 't1', status: 'open' }))).toBe('member_full');

  await sent(lead, 'b');
  await user.endMember({ id: crew.id, member: 'b', ending: 'it exited with 0', isFault: false, log: 'bye' });
  expect((await user.tasks()).tasks.map(({ status }) => status)).toEqual(['cancelled', 'failed', 'failed']);
  expect((await lead.inbox()).messages.at(-1).subject).toBe(`${alias('b')} has ended`);
  expect((await a.inbox()).messages.at(-1).subject).toBe('Task t2 failed');
  expect((await user.messages()).messages[0].body).toMatch(/exited with 0[^]*\n {4}bye/);
  expect([await codeOf(give(lead)), await codeOf(b.whoami())]).toEqual(['member_gone', 'invalid_token']);
});

// On a shared store a pid may be of another machine, and so says nothing.
test.skipIf(POSTGRES)('a crew outlives a restart of the daemon, but not its supervisor', async () => {
  const { crew, user, clock, livePids, restart, event } = await busWithCrew();
  await restart();
  await clock.run(2000);
  expect((await crew.a.whoami()).agent.presence).not.toBe('departed');

  livePids.clear();
  await clock.run(1000);
  expect(await event({ type: 'crew.stopped' })).toMatchObject({ detail: 'its supervisor was lost' });
  expect((await user.agents()).agents.map(({ alias }) => alias)).toEqual(['ada', 'user']);
});
