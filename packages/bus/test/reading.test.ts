import { describe, expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const hi = { to: ['bo'], body: 'hi' };
const bodies = ({ messages }) => messages.map(({ body }) => body);
const statesOf = async (bus, id) => (await bus.receipts({ id })).deliveries.map(({ state }) => state);

describe('reading', () => {
  test("only marking marks, and only the reader's own delivery", async () => {
    const { ada, bo, user } = await testBus({ ada: {}, bo: {}, cy: {} });
    const { id } = (await ada.send({ to: ['bo', 'cy'], body: 'hi' })).message;
    await Promise.all([
      bo.inbox({ wait: 1 }),
      bo.messages(),
      bo.thread({ id }),
      bo.search({ query: 'hi' }),
      user.inbox({ target: 'bo' }),
    ]);
    await Promise.all([user.markRead({ ids: [id] }), ada.markRead({ ids: [id] })]);
    expect(await statesOf(ada, id)).toEqual(['stored', 'stored']);

    expect(await Promise.all([bo.markRead({ ids: [id, id] }), bo.markRead({ ids: [id] })])).toEqual([
      { unread: 0 },
      { unread: 0 },
    ]);
    expect(await statesOf(ada, id)).toEqual(['read', 'stored']);
    expect([
      bodies(await bo.inbox()),
      bodies(await bo.inbox({ status: 'read' })),
      bodies(await bo.messages({ ids: [id] })),
    ]).toEqual([[], ['hi'], ['hi']]);
  });

  test('only a recipient acknowledges', async () => {
    const { ada, bo } = await testBus();
    const { id } = (await ada.send({ ...hi, ack: true })).message;
    expect((await refusal(ada.ack({ id }))).code).toBe('not_a_recipient');
    expect((await bo.ack({ id })).deliveries).toMatchObject([{ alias: 'bo', state: 'acknowledged' }]);
    await bo.markRead({ ids: [id] });
    expect(await statesOf(ada, id)).toEqual(['acknowledged']);
  });

  test('an id can be shortened while it is unique', async () => {
    const { ada, bo } = await testBus();
    const first = (await ada.send(hi)).message;
    expect(bodies(await bo.messages({ ids: ['2027', first.shortId.slice(0, 3), first.id] }))).toEqual(['hi']);
    const second = (await ada.send(hi)).message;
    expect(await refusal(bo.messages({ ids: ['2027'] }))).toMatchObject({
      code: 'ambiguous_message',
      details: { candidates: [first.id, second.id] },
    });
    expect((await refusal(bo.messages({ ids: ['nothing'] }))).code).toBe('unknown_message');
  });

  test('a list carries a short body, and only a preview of a long one', async () => {
    const { ada, bo } = await testBus();
    const body = `\n\nfirst  line\n${'x'.repeat(5000)}`;
    await ada.send({ ...hi, body });
    const [listed] = (await bo.inbox()).messages;
    expect([listed.body, listed.bytes, listed.preview]).toEqual([
      undefined,
      body.length,
      `first line ${'x'.repeat(109)}…`,
    ]);
    expect(bodies(await bo.messages())).toEqual([body]);
  });

  test.each([
    ['inbox', {}],
    ['thread', { id: 'p2p/ada__bo' }],
    ['search', { query: 'note' }],
  ])('%s has 100 to a page, says whether more is left, and skips nothing', async (operation, input) => {
    const { ada, bo } = await testBus();
    const sent = Array.from({ length: 200 }, (_, index) => `note ${index}`);
    await Promise.all(sent.map((body) => ada.send({ ...hi, body })));
    const first = await bo[operation](input);
    await bo.markRead({ ids: first.messages.map(({ id }) => id) });
    const second = await bo[operation]({ ...input, cursor: first.nextCursor });
    expect([first.messages.length, first.more, second.more]).toEqual([100, true, false]);
    expect([...bodies(first), ...bodies(second)].sort()).toEqual(sent.sort());
    expect((await refusal(bo[operation]({ ...input, cursor: 'x' }))).code).toBe('invalid_input');
  });

  test('filters narrow the list but not the count, and a name in one must mean something', async () => {
    const { as, ada, bo, clock } = await testBus({ ada: { label: 'api' }, bo: {} });
    await ada.send({ ...hi, body: 'old', thread: 'plan' });
    await clock.advance(3_600_000);
    await as('ci').send({ ...hi, body: 'new' });
    expect(await bo.inbox({ from: 'api' })).toMatchObject({ unread: 2, messages: [{ body: 'old' }] });
    expect(bodies(await bo.inbox({ from: 'ci' }))).toEqual(['new']);
    expect(bodies(await bo.inbox({ since: '10m' }))).toEqual(['new']);
    expect(bodies(await bo.inbox({ thread: 'plan' }))).toEqual(['old']);
    expect((await refusal(bo.inbox({ from: 'adda' }))).code).toBe('unknown_target');
    expect((await refusal(bo.inbox({ thread: 'plna' }))).code).toBe('unknown_thread');
  });

  test("an agent sees its project's mail, and the operator everyone's", async () => {
    const { as, ada, user, store } = await testBus({ ada: {}, bo: {}, cy: {}, lu: { project: 'blog' } });
    const after = await store.lastPosition();
    const { id, thread } = (await ada.send({ ...hi, body: 'secret' })).message;
    await ada.send({ to: ['lu'], body: 'open' });
    for (const viewer of [as('cy'), user]) expect(bodies(await viewer.search({ query: 'secret' }))).toEqual(['secret']);

    const lu = as('lu');
    expect(bodies(await lu.search({ query: 'secret' }))).toEqual([]);
    expect((await refusal(lu.messages({ ids: [id] }))).code).toBe('not_visible');
    expect((await refusal(lu.inbox({ target: 'bo' }))).code).toBe('not_visible');
    expect((await refusal(lu.thread({ id: thread }))).code).toBe('unknown_thread');
    const { value: firstSeen } = await lu.events({ after })[Symbol.asyncIterator]().next();
    expect(firstSeen.to).toEqual(['lu']);
  });

  test("a hit's preview shows the match", async () => {
    const { ada } = await testBus();
    await ada.send({ ...hi, body: `${'filler '.repeat(2000)}the needle is here` });
    expect((await ada.search({ query: 'Needle' })).messages[0].preview).toMatch(/^….*the needle is here$/);
  });
});

describe('waiting', () => {
  test('a waiter wakes for mail that passes its filter, and not before', async () => {
    const { ada, bo } = await testBus();
    const waiting = bo.inbox({ wait: 60, kind: 'answer' });
    await ada.send(hi);
    await ada.send({ ...hi, body: 'yes', kind: 'answer' });
    expect(bodies(await waiting)).toEqual(['yes']);
  });

  test('a sender waits until every recipient has got that far', async () => {
    const { as, ada, bo } = await testBus({ ada: {}, bo: {}, cy: {} });
    const { id } = (await ada.send({ to: ['bo', 'cy'], body: 'hi' })).message;
    const waiting = ada.receipts({ id, until: 'ack', wait: 60 });
    await bo.ack({ id });
    await as('cy').markRead({ ids: [id] });
    expect((await ada.receipts({ id, until: 'ack' })).pending).toEqual(['cy']);
    await as('cy').reply({ id, body: 'ok' });
    expect((await waiting).pending).toEqual([]);
  });

  test('a stop ends waits and streams with a reason', async () => {
    const { bo, user, restart, event } = await testBus();
    const ended = Promise.all([refusal(bo.inbox({ wait: 60 })), refusal(event({ type: 'never' }))]);
    await event({ type: 'agent.presence' });
    await restart();
    expect((await ended).map(({ code }) => code)).toEqual(['daemon_stopping', 'daemon_stopping']);
    expect((await user.agents()).agents.map(({ presence }) => presence)).toEqual(['away', 'away', 'away']);
  });

  test('a position past the end of the journal is refused, not waited for', async () => {
    const { event } = await testBus();
    expect((await refusal(event({}, 999))).code).toBe('invalid_input');
  });
});

describe('expiry', () => {
  test('the sender is told once who let it lapse, and the mail stays', async () => {
    const { as, ada, bo, clock } = await testBus({ ada: {}, bo: {}, cy: {} });
    const { id, thread } = (await ada.send({ to: ['bo', 'cy'], body: 'hi', expires: '10m' })).message;
    await as('cy').markRead({ ids: [id] });
    const waiting = ada.receipts({ id, wait: 3600 });
    await clock.advance(600_000);

    expect((await waiting).deliveries.map(({ lapsedAt }) => lapsedAt)).toEqual(['2027-01-01T00:10:00.000Z', null]);
    await clock.advance(600_000);
    const { messages } = await ada.inbox({ from: 'crewline' });
    expect(messages).toMatchObject([{ thread, refs: [id], body: expect.stringContaining('- bo has not read it\n\n') }]);
    expect((await bo.inbox()).messages).toMatchObject([{ id, delivery: { lapsed: true } }]);
    expect((await refusal(ada.reply({ id: messages[0].id, body: 'ok' }))).code).toBe('unanswerable');
  });

  test('reading is enough, unless an acknowledgement was asked for', async () => {
    const { ada, bo, clock } = await testBus();
    const plain = (await ada.send({ ...hi, expires: '1m' })).message;
    const asking = (await ada.send({ ...hi, expires: '2m', ack: true })).message;
    await bo.markRead({ ids: [plain.id, asking.id] });
    await clock.advance(120_000);
    expect((await ada.inbox({ wait: 60 })).messages).toMatchObject([
      { refs: [asking.id], body: expect.stringContaining('not acknowledged') },
    ]);
  });

  test('it survives a restart, and goes to the operator for a sender without an inbox', async () => {
    const { as, user, clock, restart } = await testBus();
    const { id } = (await as('ci').send({ ...hi, expires: '1h' })).message;
    await restart();
    await clock.advance(3_600_000);
    expect((await user.inbox({ wait: 60 })).messages).toMatchObject([{ refs: [id] }]);
  });
});
