import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from '@crewline/client';

const CART = `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`;

const DISCOUNTED = `export function total(items, coupon) {
  const sum = items.reduce((sum, item) => sum + item.price * item.count, 0);
  return coupon ? sum - Math.round((sum * coupon.percent) / 100) : sum;
}
`;

/** A crew some way into a plan, in a real repository. Its agents stay online until the signal. */
export async function setWebScene({ env, cwd, crewline }, signal) {
  const sh = (line) => execFileSync('sh', ['-c', line], { env, cwd });
  fs.writeFileSync(path.join(cwd, 'cart.js'), CART);
  sh('git init -qb main && git add . && git commit -qm Start && git checkout -qb coupons');
  const project = { key: cwd, name: 'shop' };
  const user = createClient({ env, caller: { project } });

  async function conversation(alias, harness, branch) {
    const bus = createClient({ env, caller: { agent: alias, harness, conversation: alias, project } });
    const report = (moment, fields) => bus.report({ moment, reportsPermission: true, ...fields });
    await report('start', { place: { worktree: cwd, branch } });
    await bus.attend({ role: 'sentinel', wakes: true }, { signal })[Symbol.asyncIterator]().next();
    await report('prompt');
    await delay(300);
    return { ...bus, report };
  }
  const otter = await conversation('brisk-otter', 'claude', 'auth');
  const heron = await conversation('calm-heron', 'codex', 'payments');
  const lynx = await conversation('keen-lynx', 'gemini', 'coupons');
  const wren = await conversation('wise-wren', 'claude', 'receipts');

  const give = async (title, more) => (await user.createTask({ target: '@all', title, ...more })).task.id;
  const schema = await give('Add the sessions table');
  await otter.claimTask({ id: schema });
  await otter.updateTask({ id: schema, status: 'completed', note: 'It has an index on `user_id`.' });
  const login = await give('Refresh tokens on login', {
    after: [schema],
    body: 'Keep the **old** token valid for a minute.',
  });
  const pay = await give('Retry failed payments', { priority: 'urgent' });
  const coupons = await give('Apply coupons in the cart', { review: 'user' });
  const receipts = await give('Send receipts by mail');
  const checkout = await give('Rebuild the checkout page', { after: [pay, coupons] });
  await give('Deploy to staging', { after: [login, checkout, receipts] });
  await otter.claimTask({ id: login });
  await heron.claimTask({ id: pay });
  await wren.claimTask({ id: receipts });

  crewline('task', 'claim', coupons, '--as', 'keen-lynx');
  fs.writeFileSync(path.join(cwd, 'cart.js'), DISCOUNTED);
  sh('git commit -qam "Apply coupons"');
  crewline('task', 'update', coupons, 'completed', '--note', 'Coupons round to the nearest cent.', '--as', 'keen-lynx');
  await lynx.report('turn_end', { lastWords: 'The coupon is applied after the sum, and all 41 tests pass.' });

  const at = new Date().toISOString();
  const changes = ['src/auth/refresh.ts', 'test/auth.test.ts'].map((file) => ({
    path: file,
    agent: 'brisk-otter',
    at,
  }));
  const worktrees = [{ path: `${cwd}-auth`, branch: 'auth', agents: ['brisk-otter'], changes, more: 0 }];
  await otter.reportChanges({ machine: 'scene', at: Date.now(), worktrees, conflicts: [], notices: [] });
  await wren.report('failure', { failure: { reason: 'usage_limit', until: Date.now() + 47 * 60_000 } });
  await heron.report('permission', {
    asked: { kind: 'command', text: 'npm install stripe@18 && npm run migrate', call: 'c1', canBeAnswered: true },
  });
  await otter.send({
    to: ['user'],
    kind: 'question',
    subject: 'How long should a refresh token live?',
    body: 'The spec is silent on `refresh_ttl`.\n\n1. **30 days**, as the mobile app has\n2. **12 hours**, with silent renewal',
  });
  await delay(600);
  return { review: coupons, conversation, user };
}

/** Adds far more of everything than fits on a screen. */
export async function crowd({ conversation, user }) {
  const long = 'Make the checkout work when the address has no postcode and the card was issued abroad';
  for (let number = 0; number < 12; number++) {
    const agent = await conversation(
      `worker-with-a-long-name-${number}`,
      'codex',
      `feature/${'long-branch-'.repeat(5)}`,
    );
    const { id } = (await user.createTask({ target: '@all', title: long })).task;
    await agent.claimTask({ id });
    if (number % 3 === 0) await agent.updateTask({ id, status: 'needs_input', note: `${long}? `.repeat(3) });
    if (number % 3 === 1) await agent.report('failure', { failure: { reason: 'sign_in' } });
    await agent.send({ to: ['user'], kind: 'status', subject: long, body: 'x'.repeat(300) });
  }
  const items = Array.from({ length: 300 }, (_, index) => ({
    line: index + 1,
    title: `${index} ${long}`,
    after: index > 3 ? [index - 4] : [],
  }));
  await user.importPlan({ name: 'crowd.md', items });
}
