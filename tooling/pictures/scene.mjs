import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from '@crewline/client';

/** A bus on which something of every kind is going on. Its agents stay online until the signal. */
export async function setScene(env, signal) {
  const user = createClient({ env });
  async function conversation(alias, project, harness, branch, moment) {
    const caller = { agent: alias, harness, conversation: alias, project: { key: project, name: project } };
    const bus = createClient({ env, caller });
    await bus.report({ moment: 'start', place: { worktree: `~/code/${project}`, branch } });
    await bus.attend({ role: 'sentinel', wakes: true }, { signal })[Symbol.asyncIterator]().next();
    await bus.report({ moment });
    return bus;
  }
  const otter = await conversation('brisk-otter', 'shop', 'claude', 'auth', 'tool');
  const heron = await conversation('calm-heron', 'shop', 'codex', 'checkout', 'permission');
  const lynx = await conversation('keen-lynx', 'shop', 'gemini', 'main', 'turn_end');
  const wren = await conversation('wise-wren', 'docs', 'claude', 'main', 'tool');
  await user.join({ alias: 'nightly', project: 'docs' });

  const give = async (target, title, more) => (await user.createTask({ target, title, ...more })).task.id;
  const [schema, login, pay] = [
    await give('keen-lynx', 'Add the sessions table'),
    await give('brisk-otter', 'Refresh tokens on login'),
    await give('calm-heron', 'Retry failed payments'),
  ];
  await give('shop:@all', 'Deploy to staging', { after: [login, pay] });
  const guide = await give('wise-wren', 'Translate the guide: 日本語');
  for (const [bus, id] of [
    [lynx, schema],
    [otter, login],
    [heron, pay],
    [wren, guide],
  ]) {
    await bus.markRead({ ids: (await bus.inbox({})).messages.map((message) => message.id) });
    await bus.claimTask({ id });
  }
  await lynx.updateTask({ id: schema, status: 'completed', note: 'Merged.' });
  await wren.updateTask({ id: guide, status: 'needs_input', note: 'Formal or casual tone?' });
  await otter.reserve({ patterns: ['src/auth/**', 'test/auth.test.ts'], reason: 'token refresh' });
  await heron.reserve({ patterns: ['src/checkout/pay.ts'] });

  const member = (name, calls) => ({
    name,
    capsule: name,
    version: '1',
    sha256: '-',
    entry: name === 'lead',
    holds: 1,
    calls,
    token: randomUUID(),
  });
  const members = [member('lead', ['links', 'prose']), member('links', ['prose']), member('prose', [])];
  const inDocs = { caller: { project: { key: 'docs', name: 'docs' } } };
  const where = { host: 'here', pid: process.pid, rosterFolder: '~/code/docs', startedIn: '~/code/docs' };
  const { id } = (await user.startCrew({ ...where, members }, inDocs)).crew;
  await user.superviseCrew({ id }, { signal })[Symbol.asyncIterator]().next();
  await user.reportCrew({ id, status: 'running' });
  await user.endMember({ id, member: 'links', ending: 'it exited with 1', isFault: true, log: '' });
  await user.markRead({ ids: (await user.inbox({})).messages.map((message) => message.id) });

  await lynx.send({ to: ['user'], subject: 'Migration is in', body: 'The sessions table is on `main`.' });
  await otter.send({
    to: ['user'],
    kind: 'question',
    subject: 'How long should a refresh token live?',
    body: 'The spec is silent on `refresh_ttl`. I see two options:\n\n1. **30 days**, as the mobile app has\n2. **12 hours**, with silent renewal',
  });
  await otter.send({
    to: ['nightly'],
    subject: 'Skip the auth suite tonight',
    body: 'It is being rewritten.',
    expires: '1s',
  });
  await lynx.send({ to: ['calm-heron'], subject: 'New column: `session_id`', body: 'Rebase when you can.' });
  await delay(1200);
}
