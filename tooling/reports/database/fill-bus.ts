import { serializeMessage } from '@crewline/format';
import {
  AMQ_ROOT,
  as,
  CONTROLLER,
  CONVERSATION,
  KEYED_SEND,
  MEMBER_TOKEN,
  PRUNED_ID,
  WRITTEN_AT,
} from './sample-bus.ts';

const project = { key: 'example.com/shop', name: 'shop' };
const [ada, bo, user] = [as('ada'), as('bo'), { caller: { project } }];

/** With a byte order mark, so that the bus has to keep the file itself. */
const fileOf = (id, from, body) =>
  '\uFEFF' +
  serializeMessage({
    header: { schema: 1, id, from, to: ['bo'], thread: id, created: '2026-01-01T09:00:00.000Z' },
    body,
  });

/** What has to be old by the time that the rest is written. */
export async function fillPast(bus) {
  await bus.join({ alias: 'ada', label: 'api', role: 'author' }, user);
  await bus.join({ alias: 'bo', role: 'reviewer', place: { worktree: '/srv/shop', branch: 'main' } }, user);
  await bus.sendFile({ file: fileOf(PRUNED_ID, 'ada', 'Old news.\n') }, ada);
  await bus.markRead({ ids: [PRUNED_ID] }, bo);
}

/** Leaves a row in every table. Its streams stay open, since a hold is a record too. */
export async function fillPresent(bus) {
  await bus.prune({ olderThan: '1d' }, user);
  await addAgents(bus);
  await addMail(bus);
  await addWork(bus);
  await addChanges(bus);
  await addVault(bus);
  await addCrew(bus);
  await addTokens(bus);
  await addAmq(bus);
}

/** What a daemon leaves when it is killed in the middle of its work. A running bus would finish it. */
export async function fillUnfinished(store) {
  const request = {
    id: 'r1',
    person: 'user',
    request: { kind: 'diff', task: 't1' },
    askedAt: WRITTEN_AT,
    isTaken: true,
  };
  await store.transact((transaction) => transaction.apply([{ type: 'put-helper-request', request }], WRITTEN_AT));
  const cascade = { task: 1, by: 'bo', after: 0 };
  await store.transact((transaction) => transaction.apply([{ type: 'put-cascade', cascade }], WRITTEN_AT));
}

async function addAgents(bus) {
  const caller = { ...CONVERSATION, process: 'sample-process', agent: 'di', project };
  await bus.report({ moment: 'start', source: 'opened', canTell: true, reportsPermission: true }, { caller });
  await bus.attach({ alias: 'ed', holder: 'sample-holder', pid: 4242 }, user).next();
  await bus.join({ alias: 'flo', project: 'docs' }, user);
  await bus.leave({}, as('flo'));
}

async function addMail(bus) {
  const send = async (input, sender = ada) => (await bus.send({ to: ['bo'], ...input }, sender)).message;
  const { id } = await send({
    to: ['@reviewer', 'user'],
    subject: 'Schema',
    body: 'Is the schema final? Grüße, 你好 🚢',
    kind: 'question',
    priority: 'urgent',
    labels: ['db'],
    context: { paths: ['src/schema.ts'] },
    thread: 'schema',
    ack: true,
  });
  await bus.markRead({ ids: [id] }, bo);
  await bus.ack({ id }, bo);
  await bus.reply({ id, body: 'Yes, the schema is final.' }, bo);
  await send({ body: 'A body too long for a list. '.repeat(80), priority: 'low', refs: [id] });
  await send({ body: 'Read this within the hour.', expires: '1h' });
  await send({ body: 'The build is green.' }, { caller: { agent: 'ci', project } });
  await bus.send(KEYED_SEND.input, { ...ada, key: KEYED_SEND.key });
}

async function addWork(bus) {
  const create = async (input) => (await bus.createTask({ target: 'bo', ...input }, ada)).task.id;
  const done = await create({ title: 'Draft the schema', body: 'Orders first.', labels: ['db'] });
  await bus.claimTask({ id: done }, bo);
  await bus.updateTask({ id: done, status: 'completed', note: 'Drafted.' }, bo);
  const held = await create({ title: 'Migrate', priority: 'urgent', after: [done] });
  await bus.claimTask({ id: held }, bo);
  await create({ title: 'Review the migration', target: '@reviewer', after: [held] });
  await create({ title: 'Index the orders' });
  const items = [{ line: 3, title: 'Add the cart', section: 'Shop' }];
  const { tasks } = await bus.importPlan(
    { name: 'plan.md', context: 'Prices are in cents.', items, target: 'bo' },
    ada,
  );
  await bus.commentOnTask({ id: tasks[0].id, text: 'No hurry.' }, ada);

  await bus.reserve({ patterns: ['src/db/**'], reason: 'migrating', worktree: '/srv/shop' }, bo);
  await bus.reserve({ patterns: ['docs/*.md'], shared: true }, ada);
  await bus.setValue({ key: 'port', value: '8080' }, ada);
  await bus.setValue({ key: 'draft', value: 'yes' }, ada);
  await bus.deleteValue({ key: 'draft' }, ada);
}

async function addChanges(bus) {
  const at = new Date(WRITTEN_AT).toISOString();
  const worktree = (path, branch, agent) => {
    return { path, branch, agents: [agent], changes: [{ path: 'src/schema.ts', agent, at }], more: 0 };
  };
  const worktrees = [worktree('/srv/shop', 'main', 'bo'), worktree('/srv/shop-api', 'api', 'ada')];
  const conflicts = [
    { agents: ['bo', 'ada'], worktrees: ['/srv/shop', '/srv/shop-api'], paths: ['src/schema.ts'], kind: 'conflict' },
  ];
  await bus.reportChanges({ machine: 'sample', at: WRITTEN_AT, worktrees, conflicts, notices: [] }, bo);
}

async function addVault(bus) {
  const place = { host: 'sample', folder: '/srv/notes', taskDir: 'tasks', taskFolder: '/srv/notes/tasks' };
  const serving = bus.serveVault({ ...CONTROLLER, place }, user);
  await serving.next();
  await bus.reportVault({ ...CONTROLLER, health: { outage: null, notes: 0, problems: [], problemCount: 0 } }, user);
  // Work for a vault that is down stays queued.
  await serving.return();
  const { task } = await bus.createTask({ target: 'bo', title: 'Write the notes', vault: CONTROLLER.name }, ada);
  await bus.claimTask({ id: task.id }, bo);
  const command = { operation: 'create-task', taskIdentifier: 'plan', title: 'Plan', frontmatter: {} };
  await bus.submitVaultCommand({ ...command, targetVault: CONTROLLER.name, wait: 0 }, user);
}

async function addCrew(bus) {
  const capsule = { capsule: 'worker', version: '1.0.0', sha256: 'f'.repeat(64), holds: 1 };
  const members = [
    { ...capsule, name: 'lead', entry: true, calls: ['hand'], token: MEMBER_TOKEN },
    { ...capsule, name: 'hand', entry: false, calls: [], token: `${MEMBER_TOKEN}1` },
  ];
  const where = { host: 'sample', pid: 4243, rosterFolder: '/srv/shop', startedIn: '/srv/shop' };
  const { crew } = await bus.startCrew({ ...where, members }, user);
  await bus.reportCrew({ id: crew.id, status: 'running' }, user);
}

/** Their secrets are thrown away. */
async function addTokens(bus) {
  await bus.createToken({ kind: 'operator', expires: '30d' }, user);
  for (const [kind, name] of Object.entries({ person: 'teammate', agent: 'remote', sender: 'deploy' }))
    await bus.createToken({ kind, name, projects: ['shop'] }, user);
  const { url } = await bus.createSignInLink({ url: 'https://bus.example.com/' }, user);
  await bus.signIn({ token: `${MEMBER_TOKEN}2`, name: 'A phone' }, { caller: { token: url.split('/').at(-1) } });
}

async function addAmq(bus) {
  await bus.linkRoot({ root: AMQ_ROOT }, user);
  const file = fileOf('2026-01-01T09-00-00.000Z_pid1_00000002', 'cy', 'From AMQ.\n');
  await bus.crossIn({ root: AMQ_ROOT, mailbox: 'bo', file }, user);
  await bus.send({ to: ['cy'], body: 'To AMQ.' }, ada);
}
