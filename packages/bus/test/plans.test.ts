import { LIMITS } from '@crewline/protocol';
import { describe, expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

/** Each item is a title, or an object with one. Its line is its place in the list. */
function plan(items, more = {}) {
  const numbered = items.map((item, index) => ({
    line: index + 1,
    ...(typeof item === 'string' ? { title: item } : item),
  }));
  return { name: 'plan.md', project: 'shop', items: numbered, ...more };
}
const idsOf = ({ tasks }) => tasks.map(({ id }) => id);
const countTasks = async (user) => (await user.tasks({ limit: 1000 })).tasks.length;

async function finish(agent, id) {
  await agent.claimTask({ id });
  await agent.updateTask({ id, status: 'completed' });
}

describe('importing', () => {
  test("makes the graph in the project's pool, and answers in the order of the file", async () => {
    const { user, bo } = await testBus();
    const { tasks, checked } = await user.importPlan(
      plan([
        { title: 'Deploy', after: [2], target: 'Bo', priority: 'High' },
        { title: 'Choose', done: true },
        { title: 'Build', after: [1], body: 'Carefully.' },
      ]),
    );
    expect(tasks).toMatchObject([
      { id: 't2', title: 'Deploy', after: ['t1'], ready: false, target: 'bo', priority: 'urgent', new: true },
      { id: 't1', title: 'Build', after: [], ready: true, target: 'shop:@all' },
    ]);
    expect(checked).toBe(1);
    await finish(bo, 't1');
    expect((await bo.claimTask()).task.id).toBe('t2');
  });

  test('gives each task the context without a copy in its body or its mail', async () => {
    const { user, bo } = await testBus();
    await user.importPlan(plan([{ title: 'Build', section: 'Back end' }], { context: 'Prices are in cents.' }));
    const [offer] = (await bo.inbox()).messages;
    expect(offer.body).toContain('part of a plan');
    expect(offer.body).not.toContain('cents');
    expect((await bo.claimTask()).task).toMatchObject({
      body: '',
      plan: { name: 'plan.md', section: 'Back end', context: 'Prices are in cents.', author: 'user' },
    });
  });

  test('accepts an empty pool, and says that it is empty', async () => {
    const { user } = await testBus();
    const { warnings } = await user.importPlan(plan(['A', 'B'], { target: '@qa' }));
    expect(warnings).toEqual([expect.stringContaining('Nobody is in shop:@qa')]);
  });

  test.each([
    ['an unknown target', { target: 'boo' }, 'unknown_target'],
    ['an unknown priority', { priority: 'P1' }, 'invalid_priority'],
    ['an index that no item has', { after: [9] }, 'invalid_plan'],
    ['an item that waits for itself', { after: [1] }, 'task_cycle'],
  ])('stores nothing for %s, and names its line', async (_, fields, code) => {
    const { user, bo } = await testBus();
    expect(await refusal(user.importPlan(plan(['A', { title: 'B', ...fields }])))).toMatchObject({
      code,
      details: { line: 2 },
    });
    expect(await countTasks(user)).toBe(0);
    expect((await bo.inbox()).messages).toEqual([]);
    expect(idsOf(await user.importPlan(plan(['A'])))).toEqual(['t1']);
  });

  test('shows a cycle with its lines', async () => {
    const { user } = await testBus();
    const { message } = await refusal(
      user.importPlan(plan(['A', { title: 'B', after: [2] }, { title: 'C', after: [0, 1] }])),
    );
    expect(message).toContain('"B" (line 2) after "C" (line 3) after "B" (line 2)');
  });

  test('a dry run gives the same answer, and stores nothing', async () => {
    const { user, bo } = await testBus();
    const items = ['A', { title: 'B', after: [0] }];
    const tried = await user.importPlan(plan(items, { dryRun: true }));
    expect(await countTasks(user)).toBe(0);
    expect((await bo.inbox()).messages).toEqual([]);
    expect(await user.importPlan(plan(items))).toEqual({ ...tried, dryRun: false });
  });

  test('takes a chain as long as the limit, and refuses more items or prerequisites', async () => {
    const { user } = await testBus();
    const chain = (length, width) =>
      Array.from({ length }, (_, index) => ({
        title: `Step ${index}`,
        after: Array.from({ length: Math.min(width, length - index - 1) }, (_, step) => index + step + 1),
      }));
    expect((await refusal(user.importPlan(plan(chain(LIMITS.planItems + 1, 1))))).code).toBe('invalid_input');
    expect((await refusal(user.importPlan(plan(chain(200, 200))))).details).toEqual({
      limit: LIMITS.planPrerequisites,
    });
    expect((await user.importPlan(plan(chain(LIMITS.planItems, 1)))).tasks).toHaveLength(LIMITS.planItems);
  });

  test("is refused for another project's agent", async () => {
    const { as } = await testBus({ ada: {}, zed: { project: 'blog' } });
    expect((await refusal(as('zed').importPlan(plan(['A'])))).code).toBe('not_visible');
  });
});

describe('importing again', () => {
  test('doubles nothing, even at the same moment, by another caller or in another order', async () => {
    const { user, ada } = await testBus();
    await Promise.all([user.importPlan(plan(['A', 'B'])), ada.importPlan(plan(['A', 'B']))]);
    const again = await user.importPlan(plan([{ title: 'C', after: [2] }, 'b', 'A']));
    expect(again.tasks).toMatchObject([
      { id: 't3', new: true, after: ['t1'] },
      { id: 't2', new: false },
      { id: 't1', new: false },
    ]);
    expect(again.differences).toEqual([]);
  });

  test('says what differs, and changes none of it', async () => {
    const { user } = await testBus();
    const first = await user.importPlan(
      plan(['Write the login form', { title: 'Docs', body: 'In French.' }, 'Ship', 'Tidy', 'Drop']),
    );
    const again = await user.importPlan(
      plan([
        'Write the new login form',
        { title: 'Handbook', body: 'In French.' },
        { title: 'Ship', body: 'Today.', priority: 'low', target: 'bo', after: [0] },
        { title: 'Tidy', done: true },
      ]),
    );
    expect(again.differences).toEqual([
      { id: 't1', line: 1, fields: ['title'] },
      { id: 't2', line: 2, fields: ['title'] },
      { id: 't3', line: 3, fields: ['body', 'priority', 'target', 'after'] },
      { id: 't4', line: 4, fields: ['done'] },
      { id: 't5', line: null, fields: ['removed'] },
    ]);
    expect(first.tasks).toMatchObject((await user.tasks()).tasks);
  });

  test('gives an item that only resembled an old one its task once the old one is back', async () => {
    const { user } = await testBus();
    await user.importPlan(plan(['Add the login page']));
    expect(idsOf(await user.importPlan(plan(['Add the logout page'])))).toEqual(['t1']);
    expect(idsOf(await user.importPlan(plan(['Add the logout page', 'Add the login page'])))).toEqual(['t2', 't1']);
  });

  test('follows a task that was edited as its item was, and tells equal titles apart by section', async () => {
    const { user } = await testBus();
    const [web, api] = ['Web', 'API'].map((section) => ({ title: 'Test', section }));
    await user.importPlan(plan(['Alpha', web, api]));
    await user.editTask({ id: 't1', title: 'Omega' });
    const again = await user.importPlan(plan([api, web, 'Omega']));
    expect(idsOf(again)).toEqual(['t3', 't2', 't1']);
    expect(again.differences).toEqual([]);
  });

  test('finds nothing to report when finished work is checked off, and redoes nothing that was pruned', async () => {
    const { user, bo, clock } = await testBus({ bo: {} });
    await user.importPlan(plan(['A', { title: 'B', after: [0] }]));
    await finish(bo, 't1');
    expect(
      (
        await user.importPlan(
          plan([
            { title: 'A', done: true },
            { title: 'B', after: [0] },
          ]),
        )
      ).differences,
    ).toEqual([]);

    await finish(bo, 't2');
    await user.createTask({ target: 'bo', title: 'Later' });
    for (const reader of [user, bo])
      await reader.markRead({ ids: (await reader.inbox()).messages.map(({ id }) => id) });
    await clock.advance(3 * 86_400_000);
    await user.prune({ olderThan: '1d' });
    expect(await user.importPlan(plan(['A', 'B']))).toMatchObject({ tasks: [], pruned: ['t1', 't2'] });
  });

  test("replaces the context for its author, but never lets an agent rewrite a person's", async () => {
    const { user, ada } = await testBus();
    const contextNow = async () => (await user.task({ id: 't1' })).task.plan.context;
    await user.importPlan(plan(['A'], { context: 'One' }));
    expect((await ada.importPlan(plan(['A'], { context: 'Two' }))).warnings[0]).toContain('was kept');
    expect(await contextNow()).toBe('One');
    await user.importPlan(plan(['A'], { context: 'Three' }));
    expect(await contextNow()).toBe('Three');

    await user.importPlan(plan(['Something else'], { context: 'Four' }));
    expect(await contextNow()).toBe('Three');
    expect(idsOf(await user.importPlan(plan(['A'], { context: 'Three' })))).toEqual(['t1']);
  });

  test('asks whether a plan with the same items under another name was renamed', async () => {
    const { user } = await testBus();
    const named = (name, renamedFrom) => user.importPlan(plan(['A', 'B'], { name, renamedFrom }));
    await named('plan.md');
    expect(await refusal(named('new.md'))).toMatchObject({
      code: 'similar_plan',
      details: { candidates: ['plan.md'] },
    });
    expect(idsOf(await named('new.md', 'plan.md'))).toEqual(['t1', 't2']);
    expect(idsOf(await named('new.md'))).toEqual(['t1', 't2']);
    expect(idsOf(await named('copy.md', null))).toEqual(['t3', 't4']);
  });
});
