import { describe, expect, test } from 'vitest';
import { conversation, settle } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const send = async (bus, to, more) => (await bus.send({ to: [to].flat(), body: 'hi', ...more })).message.id;
const first = async (bus, id) => (await bus.trace({ id })).recipients[0];
const whats = ({ steps }) => steps.map(({ what }) => what);

describe('targets', () => {
  const crew = { ada: {}, bo: { label: 'api', role: 'reviewer' }, cy: { role: 'reviewer' } };

  test('each is told as it resolved at the time, and a plain send records nothing more', async () => {
    const { ada, bo, event } = await testBus(crew);
    const id = await send(ada, ['api', '@reviewer', 'cy']);
    await bo.label({ label: 'web', role: null });
    expect((await ada.trace({ id })).targets).toEqual([
      { target: 'api', by: 'label', to: ['bo'] },
      { target: '@reviewer', by: 'group', to: ['bo', 'cy'] },
      { target: 'cy', by: 'alias', to: ['cy'] },
    ]);

    const plain = await send(ada, 'bo');
    expect(await event({ id: plain })).not.toHaveProperty('resolved');
    expect((await ada.trace({ id: plain })).targets).toEqual([{ target: 'bo', by: 'alias', to: ['bo'] }]);
  });

  test('an older event is read as far as it goes', async () => {
    const { ada, store } = await testBus(crew);
    const readJournal = store.readJournal;
    store.readJournal = async (...args) => (await readJournal(...args)).map((one) => ({ ...one, resolved: undefined }));
    const meant = async (to) => (await ada.trace({ id: await send(ada, to) })).targets.map((one) => [one.by, one.to]);
    expect(await meant('@reviewer')).toEqual([['group', ['bo', 'cy']]]);
    expect(await meant(['api', 'cy'])).toEqual([
      ['label', null],
      ['alias', ['cy']],
    ]);
  });
});

describe("a recipient's story", () => {
  test('runs from the wake to the answer, and reads the journal only until it was read', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    const id = await send(world.ada, 'cy');
    await cy.woken(1);
    expect((await first(world.ada, id)).unread).toMatchObject({ cause: 'being_woken', listener: 'waker' });
    await world.clock.advance(2000);
    const { notice } = await cy.report('prompt');
    await cy.bus.confirmNotice({ notice: { upTo: notice.upTo, scope: notice.scope } });
    await cy.bus.markRead({ ids: [id] });
    await cy.endTurn();
    await cy.bus.ack({ id });
    const answer = (await cy.bus.reply({ id, body: 'yes' })).message.id;

    const { recipients, storedAt, ...reach } = await world.ada.trace({ id });
    expect(reach).toMatchObject({ eventsRead: 4, stoppedAt: null });
    expect(recipients[0].unread).toBeNull();
    expect(
      recipients[0].steps.map(({ at, what, detail }) => [Date.parse(at) - Date.parse(storedAt), what, detail]),
    ).toEqual([
      [0, 'wake_tried', 'by its sentinel'],
      [2000, 'woke', undefined],
      [2000, 'notified', undefined],
      [2000, 'read', undefined],
      [2000, 'acknowledged', undefined],
      [2000, 'answered', answer],
    ]);
  });

  test('holds a failed wake, a lapse and a departure, each of which changes why it is unread', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    const id = await send(world.ada, 'cy', { expires: '10s' });
    const why = async (bus = world.user) => (await first(bus, id)).unread;
    await cy.woken(1);
    await cy.bus.wakeFailed({ reason: 'its queue is closed' });
    expect(await why()).toMatchObject({ cause: 'wake_refused', remedy: 'Prompt it, or run: crewline nudge cy' });
    expect((await why(world.ada)).remedy).toContain('ask user to run');
    await world.clock.advance(10_000);
    await world.event({ type: 'delivery.lapsed' });
    await cy.hangUp();
    expect(await why()).toMatchObject({ cause: 'away', listener: null });
    await cy.report('end');
    expect((await why()).cause).toBe('departed');
    expect(whats(await first(world.ada, id))).toEqual(['wake_tried', 'wake_failed', 'lapsed', 'away', 'left']);
  });

  test('promises no second wake for mail that was passed over', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    await cy.report('prompt');
    const id = await send(world.ada, 'cy');
    expect([await cy.endTurn(), await cy.endTurn()]).toEqual([true, false]);
    const story = await first(world.ada, id);
    expect(whats(story)).toEqual(['idle', 'notified', 'continued', 'idle']);
    expect(story.unread).toMatchObject({ cause: 'passed_over', wake: 'cannot_be_woken' });
  });

  test.each(['idle', 'working'])('holds the budget that kept an agent that was %s from its mail', async (activity) => {
    const world = await testBus({ ada: {} });
    world.budget.withoutPerson = 0;
    const cy = await conversation(world, 'cy');
    if (activity === 'working') await cy.report('tool');
    const id = await send(world.ada, 'cy');
    if (activity === 'working') await cy.endTurn();
    await settle(world);
    const { steps, unread } = await first(world.user, id);
    expect(steps.filter(({ what }) => what === 'over_budget')).toMatchObject([{ detail: unread.wakeReason }]);
    expect(unread).toMatchObject({ cause: 'over_budget', remedy: expect.stringContaining('crewline resume cy') });
  });

  test("keeps both ends when long, and the message's own steps when the depth runs out", async () => {
    const { ada, bo, user } = await testBus();
    const id = await send(ada, 'bo');
    await Promise.all(Array.from({ length: 600 }, (_, n) => user.pause({ target: 'bo', paused: n % 2 === 0 })));
    await bo.markRead({ ids: [id] });

    const whole = await ada.trace({ id, depth: 601 });
    const { steps } = whole.recipients[0];
    expect([whole.stoppedAt, steps.length, steps.at(-1).what]).toEqual([null, 31, 'read']);
    expect(steps.flatMap(({ omittedBefore }, index) => (omittedBefore ? [index, omittedBefore] : []))).toEqual([
      15, 570,
    ]);

    const cut = await ada.trace({ id, depth: 2 });
    expect(cut).toMatchObject({ eventsRead: 2, stoppedAt: expect.any(String) });
    expect(whats(cut.recipients[0])).toEqual(['paused', 'resumed', 'read']);
  });
});

test("a trace obeys the message's visibility, and marks nothing", async () => {
  const { ada, bo, as, user } = await testBus({ ada: {}, bo: {}, cy: {}, far: { project: 'blog' } });
  const id = await send(ada, ['bo', 'cy']);
  const before = await user.journal();
  expect((await bo.trace({ id, to: 'bo' })).recipients).toMatchObject([{ alias: 'bo', state: 'stored' }]);
  expect((await refusal(as('far').trace({ id }))).code).toBe('not_visible');
  expect((await refusal(ada.trace({ id, to: 'far' }))).code).toBe('not_a_recipient');
  expect(await user.journal()).toEqual(before);
});

test('asking how an agent stands does not keep its claim alive', async () => {
  const { ada, bo, clock } = await testBus();
  const { task } = await ada.createTask({ target: 'bo', title: 'Fix it' });
  await bo.claimTask({ lease: '2s' });
  expect((await bo.standing()).tasks).toEqual([{ id: task.id, status: 'claimed' }]);
  for (let second = 0; second < 4; second++) await Promise.all([bo.standing(), clock.run(1000)]);
  expect(await bo.standing()).toMatchObject({ tasks: [], hasReadyTask: true });
});
