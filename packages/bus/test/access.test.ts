import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const folder = (name) => ({ project: { key: `example.com/${name}`, name } });
const codeOf = async (promise) => (await refusal(promise)).code;
const aliases = ({ agents }) => agents.map(({ alias }) => alias);
const bodies = ({ messages }) => messages.map(({ body }) => body);

/** maya and noor share the shop, each with one agent. The blog has an agent of the operator's. */
async function team() {
  const bus = await testBus({ ada: {}, blogger: { project: 'blog', label: 'writer' } });
  async function issue(kind, name, projects = ['shop'], more = {}) {
    const { id, token } = await bus.user.createToken({ kind, name, projects, ...more });
    const as = (caller) => bus.as({ token, ...(typeof caller === 'string' ? { agent: caller } : caller) });
    return { id, token, as, self: as({}) };
  }
  const [maya, noor] = [await issue('person', 'maya'), await issue('person', 'noor')];
  await maya.self.join({ alias: 'm1', role: 'dev' });
  await noor.self.join({ alias: 'n1', role: 'dev' });
  /** Every event so far that this caller is shown. */
  async function seenBy(caller) {
    const { position } = await bus.user.journal({});
    await bus.user.setValue({ key: randomUUID(), value: '', project: 'shop' });
    const seen = [];
    for await (const entry of caller.events({ after: 0 })) {
      if (entry.position > position) return seen;
      seen.push(entry);
    }
  }
  return { ...bus, issue, maya, noor, seenBy };
}

/** A crew of a lead and a worker, with the bus as its lead calls it. */
async function startCrew({ as }, starter) {
  const member = (name, calls) => {
    const capsule = { capsule: 'c', version: '1', sha256: '-' };
    return { name, ...capsule, entry: calls.length > 0, holds: 1, calls, token: randomUUID() };
  };
  const members = [member('lead', ['worker']), member('worker', [])];
  const { crew } = await starter.startCrew({ host: 'h', pid: 1, rosterFolder: '/r', startedIn: '/r', members });
  return { id: crew.id, lead: as({ token: members[0].token }) };
}

/** A vault for each project, named after it, whose controller is the test. */
async function addVaults({ user }) {
  for (const name of ['shop', 'blog']) {
    const place = { host: 'h', folder: `/${name}`, taskDir: 'tasks', taskFolder: `/${name}/tasks` };
    const served = user.serveVault({ name, controller: 'c', place, project: name });
    await served.next();
    await served.return();
  }
}

describe("a person's token", () => {
  test('gives each teammate an inbox, which is what user means to their agents', async () => {
    const { maya, noor, user, ada } = await team();
    await maya.as('m1').send({ to: ['user'], body: 'for maya' });
    await noor.as('n1').send({ to: ['user'], body: 'for noor' });
    await ada.send({ to: ['user'], body: 'for the operator' });
    const inboxes = await Promise.all([maya.self, maya.as('user'), noor.self, user].map((who) => who.inbox()));
    expect(inboxes.map(bodies)).toEqual([['for maya'], ['for maya'], ['for noor'], ['for the operator']]);
    expect((await maya.as('m1').whoami()).agent).toMatchObject({ owner: 'maya', project: 'shop' });
    expect((await maya.self.whoami()).agent).toMatchObject({ alias: 'maya', person: true });
    expect(await maya.self.overview()).toMatchObject({ unread: 1 });

    await maya.self.reply({ id: inboxes[0].messages[0].id, body: 'yes' });
    expect(bodies(await maya.as('m1').inbox({ from: 'user' }))).toEqual(['yes']);
    expect(await codeOf(maya.self.inbox({ target: 'noor' }))).toBe('not_visible');
  });

  test("cannot act as, take over or step in on anybody else's agent, by name or by conversation", async () => {
    const { maya, noor, issue, as } = await team();
    await issue('sender', 'ci');
    await as('cron').send({ to: ['ada'], body: 'hi' });
    const conversation = { harness: 'claude', conversation: 'c1', process: 'p1', ...folder('shop') };
    const { alias } = await noor.as(conversation).report({ moment: 'start' });
    await noor.as('n1').reserve({ patterns: ['src/**'] });
    const { task } = await noor.as('n1').createTask({ target: 'ada', title: 'x' });

    const attempts = [
      ...['n1', 'noor', 'ada', 'ci', 'ghost'].map((name) => maya.as(name).send({ to: ['m1'], body: 'hi' })),
      ...['n1', 'noor', 'ada', 'ci', 'cron'].map((name) => maya.self.join({ alias: name })),
      maya.as(conversation).attach({ alias, holder: 'h' })[Symbol.asyncIterator]().next(),
      maya.self.label({ target: 'n1', label: 'mine' }),
      maya.self.pause({ target: 'n1', paused: true }),
      maya.self.nudge({ target: alias }),
      maya.self.release({ patterns: ['src/**'], force: true }),
    ];
    expect(await Promise.all(attempts.map(codeOf))).toEqual(attempts.map(() => 'beyond_token'));
    expect(await codeOf(maya.self.updateTask({ id: task.id, status: 'cancelled' }))).toBe('task_refused');
    expect((await maya.as(conversation).report({ moment: 'start' })).alias).not.toBe(alias);

    expect((await noor.self.updateTask({ id: task.id, status: 'cancelled' })).task.status).toBe('cancelled');
    expect((await noor.self.release({ patterns: ['src/**'], force: true })).reservations).toHaveLength(1);
    expect(aliases(await noor.self.pause({ paused: true })).sort()).toEqual([alias, 'n1'].sort());
    expect((await noor.self.join({ alias: 'n2' })).agent.paused).toBe(true);
    expect((await maya.self.join({ alias: 'm2' })).agent.paused).toBe(false);
  });

  test('shows and reaches nothing outside its projects', async () => {
    const { maya, as, user, seenBy } = await team();
    const { message } = await as('blogger').send({ to: ['user'], body: 'zebra' });
    await as('blogger').reserve({ patterns: ['posts/**'] });
    await as('blogger').setValue({ key: 'k', value: 'v' });
    await user.createTask({ target: 'blogger', title: 'x' });

    for (const caller of [maya.self, maya.as('m1'), maya.as({ harness: 'codex', ...folder('blog') })]) {
      expect(aliases(await caller.agents())).not.toContain('blogger');
      expect(bodies(await caller.search({ query: 'zebra' }))).toEqual([]);
      expect((await caller.tasks()).tasks).toEqual([]);
      expect((await caller.checkEdit({ paths: ['posts/a'], worktree: '/' })).conflicts).toEqual([]);
      expect(await codeOf(caller.messages({ ids: [message.id] }))).toBe('not_visible');
      expect((await refusal(caller.resolve({ target: 'bloger' }))).details.candidates).toEqual([]);
      expect(JSON.stringify(await seenBy(caller))).not.toMatch(/blog|token/);
      for (const target of ['blogger', 'blog:@all'])
        expect(await codeOf(caller.resolve({ target }))).toBe('beyond_token');
    }
    const attempts = [
      maya.self.join({ alias: 'm1', project: 'blog' }),
      maya.as(folder('blog')).join({ alias: 'm3' }),
      maya.as({ harness: 'codex', conversation: 'c', ...folder('blog') }).report({ moment: 'start' }),
      maya.self.values({ project: 'blog' }),
      maya.as(folder('blog')).reservations(),
      maya.self.createTask({ target: 'blog:@all', title: 'x', allowEmpty: true }),
    ];
    expect(await Promise.all(attempts.map(codeOf))).toEqual(attempts.map(() => 'beyond_token'));
    expect((await maya.self.reservations()).reservations).toEqual([]);
  });

  test("another person's group mail and pool tasks wake an agent only once its owner allows that", async () => {
    const { maya, noor, issue } = await team();
    const agent = maya.as({ harness: 'claude', conversation: 'c1', process: 'p1', ...folder('shop') });
    const { alias } = await agent.report({ moment: 'start' });
    async function isGivenTurn(send) {
      const sent = await send;
      const { notice } = await agent.report({ moment: 'turn_end', canTell: true });
      const { messages } = await agent.inbox();
      expect(messages, JSON.stringify(sent)).toHaveLength(1);
      await agent.markRead({ ids: [messages[0].id] });
      return notice !== null;
    }
    const toAll = (sender) => sender.send({ to: ['@all'], body: 'hi' });

    const held = await toAll(noor.self);
    expect(held.deliveries.find((one) => one.alias === alias).wakeReason).toContain("another person's group mail");
    expect((await noor.self.trace({ id: held.message.id, to: alias })).recipients[0].unread.cause).toBe(
      'others_group_mail',
    );
    expect(await isGivenTurn(held)).toBe(false);
    expect(await isGivenTurn(toAll(noor.as('n1')))).toBe(false);
    expect(await isGivenTurn(noor.self.createTask({ target: '@all', title: 'x' }))).toBe(false);
    expect(await isGivenTurn(noor.self.send({ to: ['@all', alias], body: 'hi' }))).toBe(true);
    expect(await isGivenTurn(toAll(maya.as('m1')))).toBe(true);
    expect(await isGivenTurn(toAll((await issue('sender', 'ci')).self))).toBe(true);

    expect(await codeOf(maya.self.setWakers({ people: ['nor'] }))).toBe('unknown_target');
    expect(await codeOf(agent.setWakers({ people: ['noor'] }))).toBe('token_required');
    await maya.self.setWakers({ people: ['noor'] });
    expect(await isGivenTurn(toAll(noor.as('n1')))).toBe(true);
  });

  test('starts a crew whose members are theirs, and see no more than they do', async () => {
    const bus = await team();
    const { maya, noor, seenBy } = bus;
    const { id, lead } = await startCrew(bus, maya.self);
    expect((await lead.send({ to: ['user'], body: 'hi' })).message.to).toEqual(['maya']);
    expect(await codeOf(lead.send({ to: ['noor'], body: 'hi' }))).toBe('forbidden_call');
    expect(await codeOf(noor.self.stopCrew({ id }))).toBe('beyond_token');
    expect((await seenBy(maya.self)).map(({ type }) => type)).toContain('crew.starting');
    expect((await maya.self.stopCrew({ id })).crew.status).toBe('stopping');
  });

  test('sees into their own crew, as no teammate, agent or other member does', async () => {
    const bus = await team();
    const { maya, noor, seenBy, issue } = bus;
    const { id, lead } = await startCrew(bus, maya.self);
    await lead.createTask({ target: 'worker', title: 'zebra' });
    const sees = async (caller) => [
      (await caller.tasks()).tasks.length > 0,
      (await caller.search({ query: 'zebra' })).messages.length > 0,
      await caller.inbox({ target: `worker-${id}` }).then(
        ({ messages }) => messages.length > 0,
        () => false,
      ),
    ];
    expect(await sees(maya.self)).toEqual([true, true, true]);
    expect(JSON.stringify(await seenBy(maya.self))).toContain('zebra');
    const others = [noor.self, maya.as('m1'), (await issue('person', 'maya', ['blog'])).self];
    for (const other of [...others, (await startCrew(bus, maya.self)).lead])
      expect(await sees(other)).toEqual([false, false, false]);
  });

  test("is told of no other project's crews and vaults, which get in the way of no command", async () => {
    const bus = await team();
    const { maya, as, user } = bus;
    const [own, other] = [await startCrew(bus, maya.self), await startCrew(bus, as(folder('blog')))];
    await addVaults(bus);
    const command = { operation: 'update-frontmatter', taskIdentifier: 'n', updates: { a: 1 }, wait: 0 };
    const told = async (attempt) => (await refusal(attempt)).details.candidates;

    for (const id of ['none', other.id])
      for (const attempt of [maya.self.crew({ id }), maya.self.stopCrew({ id }), other.lead.crew({ id: own.id })].map(
        told,
      ))
        expect(await attempt).toHaveLength(1);
    for (const vault of ['none', 'blog']) {
      expect(await told(maya.self.createTask({ target: 'm1', title: 'x', vault }))).toEqual(['shop']);
      expect(await told(maya.self.submitVaultCommand({ ...command, targetVault: vault }))).toEqual(['shop']);
    }
    const { id, awaiting } = (await maya.self.submitVaultCommand(command)).command;
    expect(awaiting.map(({ vault }) => vault)).toEqual(['shop']);
    const workOf = async (name) => (await user.vaultWork({ name, controller: 'c' })).commands.length;
    expect([await workOf('shop'), await workOf('blog')]).toEqual([1, 0]);
    await user.reportNote({ name: 'shop', controller: 'c', identifier: 'n', command: { id, result: 'not_found' } });
    expect(await told(maya.self.vaultCommand({ id }))).toEqual(['shop']);
  });

  test("reaches no other project through a note's assignee, nor does an agent's token", async () => {
    const bus = await team();
    await addVaults(bus);
    const { maya, user, issue } = bus;
    await user.revokeToken({ id: (await issue('person', 'maya', ['blog'])).id });
    async function refusalOf(caller, assignee) {
      const identifier = randomUUID();
      const draft = { operation: 'create-task', targetVault: 'shop', taskIdentifier: identifier, title: 'x', wait: 0 };
      const { command } = await caller.submitVaultCommand({ ...draft, frontmatter: { status: 'next', assignee } });
      const note = { file: `${identifier}.md`, status: 'next', assignee, steps: 0, body: '', digest: '-' };
      const receipt = { identifier, note, command: { id: command.id, result: 'written' } };
      return (await user.reportNote({ name: 'shop', controller: 'c', ...receipt })).link.refusal;
    }
    for (const caller of [maya.self, maya.as('m1'), (await issue('agent', 'bot')).self]) {
      expect(await refusalOf(caller, 'blogger')).toContain('outside');
      expect(await refusalOf(caller, 'n1')).toBeNull();
    }
    expect(await refusalOf(bus.ada, 'blogger')).toBeNull();
  });

  test('cannot fetch their own agent, and its mail, out of a project that it lacks', async () => {
    const { maya, issue } = await team();
    await (await issue('person', 'maya', ['blog'])).self.join({ alias: 'm2' });
    expect(await codeOf(maya.as(folder('shop')).join({ alias: 'm2' }))).toBe('beyond_token');
  });

  test("keeps a label of its project that is another project's alias", async () => {
    const { maya, noor } = await team();
    await noor.as('n1').label({ label: 'blogger' });
    expect((await maya.self.resolve({ target: 'blogger' })).aliases).toEqual(['n1']);
  });

  test('follows the presence of the people whom it lists', async () => {
    const { maya, issue, seenBy } = await team();
    await issue('person', 'ivo', ['blog']);
    const joined = (await seenBy(maya.self)).filter(({ type }) => type === 'agent.joined').map(({ alias }) => alias);
    expect(joined.sort()).toEqual(aliases(await maya.self.agents()).sort());
  });
});

test('a teammate cannot be paused, which would reach only the agents that they start later', async () => {
  const { user, maya } = await team();
  expect(await codeOf(user.pause({ target: 'maya', paused: true }))).toBe('reserved_alias');
  expect((await maya.self.join({ alias: 'm2' })).agent.paused).toBe(false);
});

test("a member's waits and streams end with its token", async () => {
  const bus = await team();
  const { id, lead } = await startCrew(bus, bus.maya.self);
  const drain = async () => {
    for await (const entry of lead.events({})) expect(entry.type).toMatch(/^(agent|crew)\./);
  };
  const endings = Promise.all([drain(), lead.inbox({ wait: 600 })].map(codeOf));
  await bus.event({ type: 'agent.presence', alias: `lead-${id}` });
  await bus.maya.self.reportCrew({ id, status: 'stopped' });
  expect(await endings).toEqual(['invalid_token', 'invalid_token']);
});

describe("an agent's token", () => {
  test("reads only its own mail, by every way, and still takes its project's tasks", async () => {
    const { issue, ada, user, seenBy } = await team();
    const { self: bot, as } = await issue('agent', 'bot');
    const { message } = await ada.send({ to: ['m1'], thread: 'plans', subject: 'secret', body: 'zebra' });
    await ada.send({ to: ['bot'], body: 'zebra crossing' });
    await user.createTask({ target: 'shop:@all', title: 'x' });

    expect(bodies(await bot.search({ query: 'zebra' }))).toEqual(['zebra crossing']);
    expect((await bot.threads()).latest.map(({ thread }) => thread)).not.toContain('plans');
    expect(JSON.stringify(await seenBy(bot))).not.toContain('secret');
    const { id } = message;
    const looks = [
      bot.messages({ ids: [id] }),
      bot.messageFile({ id }),
      bot.receipts({ id }),
      bot.trace({ id }),
      bot.inbox({ target: 'm1' }),
    ];
    expect(await Promise.all(looks.map(codeOf))).toEqual(looks.map(() => 'not_visible'));
    await bot.send({ to: ['ada'], thread: 'plans', body: 'mine' });
    expect(bodies(await bot.thread({ id: 'plans' }))).toEqual(['mine']);

    expect((await bot.claimTask()).task.holder).toBe('bot');
    expect([await codeOf(as('ada').whoami()), await codeOf(as('user').whoami())]).toEqual([
      'beyond_token',
      'beyond_token',
    ]);
  });

  test('without a project keeps the first that its agent is given', async () => {
    const { as } = await (await team()).issue('agent', 'bot', []);
    expect((await as(folder('shop')).join()).agent.project).toBe('shop');
    await as({}).leave();
    expect((await as(folder('blog')).join()).agent.project).toBe('shop');
    expect(await codeOf(as({}).join({ project: 'blog' }))).toBe('beyond_token');
  });
});

test("a sender's token reaches its project's aliases, labels, groups and pools, and nothing else", async () => {
  const { issue, ada } = await team();
  await ada.label({ label: 'api' });
  const { self: ci, as } = await issue('sender', 'ci');
  const { message, warnings } = await ci.send({ to: ['m1', 'api', '@dev', 'maya'], body: 'red' });
  expect({ ...message, warnings }).toMatchObject({ from: 'ci', to: ['m1', 'ada', 'n1', 'maya'], warnings: [] });
  expect((await ci.createTask({ target: '@dev', title: 'fix' })).task).toMatchObject({
    target: 'shop:@dev',
    creator: 'ci',
  });
  const attempts = [
    ...['blogger', 'blog:@all', 'user'].map((to) => ci.send({ to: [to], body: 'hi' })),
    ci.send({ to: ['writer'], project: 'blog', body: 'hi' }),
    ci.createTask({ target: 'ada', title: 'x' }),
    as('ada').send({ to: ['m1'], body: 'hi' }),
    ci.receipts({ id: message.id }),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual(attempts.map(() => 'beyond_token'));
});

describe("a sender's key", () => {
  test("is not that of another project's sender of the same name, and outlives its token", async () => {
    const { issue } = await team();
    const send = async (project) =>
      (await issue('sender', 'ci', [project])).self.send({ to: ['@all'], body: 'red' }, { key: 'build-1' });
    await send('shop');
    expect(await send('blog')).toMatchObject({ duplicate: false, message: { to: ['blogger'] } });
    expect(await send('shop')).toMatchObject({ duplicate: true });
  });

  test('reads nothing that others wrote in its task', async () => {
    const { issue, ada } = await team();
    const { self: ci } = await issue('sender', 'ci');
    const create = () => ci.createTask({ target: '@all', title: 'fix' }, { key: 'k' });
    const { id } = (await create()).task;
    await ada.claimTask({ id });
    await ada.updateTask({ id, status: 'completed', note: 'zebra' });
    const repeated = await create();
    expect(repeated.task).toMatchObject({ id, status: 'completed' });
    expect(JSON.stringify(repeated)).not.toContain('zebra');
  });
});

describe('issuing', () => {
  test('a name is one kind of thing, and a request that cannot be meant is refused', async () => {
    const { issue, user } = await team();
    await issue('sender', 'ci');
    const clashes = [
      issue('person', 'ada'),
      issue('agent', 'maya'),
      issue('sender', 'm1'),
      issue('person', 'ci'),
      user.join({ alias: 'maya' }),
    ];
    expect(await Promise.all(clashes.map(codeOf))).toEqual(clashes.map(() => 'alias_held'));
    expect(await codeOf(issue('person', 'user'))).toBe('reserved_alias');
    expect(await codeOf(issue('person', 'ivo', []))).toBe('invalid_input');
    expect(await codeOf(issue('operator', undefined))).toBe('invalid_input');
  });

  test("an agent's token gives a project to an agent that has none, and moves no other", async () => {
    const { issue, user, ada } = await team();
    expect(await refusal(issue('agent', 'ada', ['blog']))).toMatchObject({
      code: 'alias_held',
      details: { alias: 'ada', project: 'shop' },
    });
    expect([(await ada.whoami()).agent.project, (await user.tokens()).tokens.length]).toEqual(['shop', 2]);
    expect((await (await issue('agent', 'ada', ['blog', 'shop'])).self.whoami()).agent.project).toBe('shop');

    await user.join({ alias: 'ada', project: 'blog' });
    expect((await (await issue('agent', 'ada', ['blog'])).self.whoami()).agent.project).toBe('blog');
    await issue('agent', 'bot', []);
    expect((await (await issue('agent', 'bot', ['blog'])).self.whoami()).agent.project).toBe('blog');
  });

  test('a teammate without a token for a project is no longer reached from it, and has their mail at their return', async () => {
    const { maya, noor, user, issue } = await team();
    await noor.self.send({ to: ['maya'], body: 'before' });
    await user.revokeToken({ id: maya.id });
    expect(await codeOf(noor.self.send({ to: ['maya'], body: 'lost' }))).toBe('beyond_token');
    expect(bodies(await (await issue('person', 'maya')).self.inbox())).toEqual(['before']);
  });

  test('a retry makes no second token, and only its latest secret works', async () => {
    const { user, as } = await testBus();
    const create = () => user.createToken({ kind: 'operator' }, { key: 'k' });
    const [lost, kept] = [await create(), await create()];
    expect((await user.tokens()).tokens.map(({ id }) => id)).toEqual([lost.id]);
    expect(await codeOf(as({ token: lost.token }).whoami())).toBe('invalid_token');
    expect((await as({ token: kept.token }).whoami()).agent.alias).toBe('user');
  });

  test.each(['revoked', 'expired'])(
    'a token that is %s ends its waits and streams, and lets go of its agent',
    async (how) => {
      const { issue, user, clock, event } = await team();
      const { id, self: bot } = await issue('agent', 'bot', ['shop'], { expires: '10s' });
      const held = bot.attach({ holder: 'h' })[Symbol.asyncIterator]();
      await held.next();
      const drain = async () => {
        for await (const entry of bot.events({})) expect(entry.type).toMatch(/^agent\./);
      };
      const { position } = await user.journal();
      const endings = Promise.all([held.next(), drain(), bot.inbox({ wait: 600 })].map(codeOf));
      await event({ type: 'agent.listening', alias: 'bot' }, position);

      await (how === 'revoked' ? user.revokeToken({ id }) : clock.advance(10_000));
      expect(await endings).toEqual(['invalid_token', 'invalid_token', 'invalid_token']);
      expect(await codeOf(bot.whoami())).toBe('invalid_token');
      await event({ type: 'agent.presence', alias: 'bot', presence: 'away' }, position);
    },
  );
});

describe('by default', () => {
  test("an agent's token without a project sees only its agent's", async () => {
    const bus = await team();
    await addVaults(bus);
    const { self } = await bus.issue('agent', 'ada', []);
    expect(aliases(await self.agents({}))).not.toContain('blogger');
    expect((await self.vaults({})).vaults.map(({ name }) => name)).toEqual(['shop']);
    expect((await self.projects({})).projects.map(({ name }) => name)).toEqual(['shop']);
    expect(await codeOf(self.send({ to: ['blogger'], body: 'Hi' }))).toMatch(/beyond_token|unknown_target/);
  });

  test("what an agent and its person write to each other is hidden from a teammate and that teammate's agents", async () => {
    const { ada, user, maya, noor, seenBy } = await team();
    const { message } = await ada.send({ to: ['user'], body: 'secret one' });
    await user.reply({ id: message.id, body: 'secret two' });
    await maya.as('m1').send({ to: ['user'], body: 'secret three' });
    await ada.send({ to: ['m1'], body: 'secret of the project' });

    for (const other of [noor.self, noor.as('n1')]) {
      expect(bodies(await other.search({ query: 'secret' }))).toEqual(['secret of the project']);
      expect(bodies(await other.inbox({ target: 'ada' }))).toEqual([]);
      expect(await codeOf(other.messages({ ids: [message.id] }))).toBe('not_visible');
      expect((await seenBy(other)).filter(({ type }) => type === 'message.sent')).toHaveLength(1);
    }
    expect(bodies(await maya.self.search({ query: 'three' }))).toEqual(['secret three']);
  });

  test("a teammate cannot post into the thread of another project's task, even before there is one", async () => {
    const { user, maya } = await team();
    await user.createTask({ target: 'blogger', title: 'Post' });
    await user.createTask({ target: 'ada', title: 'Cart' });
    const post = (thread) => maya.self.send({ to: ['ada'], body: 'Hi', thread });
    expect(await codeOf(post('task/t1'))).toBe('not_visible');
    expect(await codeOf(post('task/t3'))).toBe('unknown_task');
    expect((await post('task/t2')).message.thread).toBe('task/t2');
  });
});
