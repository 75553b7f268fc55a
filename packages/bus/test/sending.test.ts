import { messageSize, MAX_MESSAGE_SIZE, parseMessage } from '@crewline/format';
import { describe, expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const three = { ada: {}, bo: {}, cy: {} };
const hi = { to: ['bo'], body: 'hi' };

describe('send', () => {
  test('two agents share one thread; several targets or a group start a new one unless it is named', async () => {
    const { ada, bo } = await testBus({ ...three, cy: { role: 'qa' } });
    const threadOf = async (sender, input) => (await sender.send({ body: 'hi', ...input })).message.thread;
    expect([await threadOf(ada, { to: ['bo'] }), await threadOf(bo, { to: ['ada'] })]).toEqual([
      'p2p/ada__bo',
      'p2p/ada__bo',
    ]);
    const fresh = [
      await threadOf(ada, { to: ['bo', 'cy'] }),
      await threadOf(ada, { to: ['bo', 'cy'] }),
      await threadOf(ada, { to: ['@qa'] }),
    ];
    expect(new Set(fresh.filter((thread) => thread.startsWith('group/'))).size).toBe(3);

    const { message } = await ada.send({ to: ['bo', 'cy'], body: 'hi', thread: 'release' });
    expect([message.thread, await threadOf(bo, { to: ['ada'], thread: message.shortId })]).toEqual([
      'release',
      'release',
    ]);
  });

  test('several targets succeed or fail together, and each recipient gets one copy', async () => {
    const { ada, bo, user } = await testBus(three);
    const before = await user.journal();
    expect((await refusal(ada.send({ to: ['bo', 'nobody'], body: 'hi' }))).code).toBe('unknown_target');
    expect(await user.journal()).toEqual(before);
    expect((await ada.send({ to: ['cy', '@all', 'cy'], body: 'hi' })).message.to).toEqual(['cy', 'bo']);
    expect((await bo.inbox()).unread).toBe(1);
  });

  test('every field reaches the file that AMQ reads', async () => {
    const { ada } = await testBus();
    const first = (await ada.send(hi)).message;
    const context = JSON.parse('{"__proto__": {"a": 1}, "paths": ["a.ts"]}');
    const sent = await ada.send({
      ...hi,
      subject: ' Plan ',
      kind: 'todo',
      labels: ['ui'],
      context,
      ack: true,
      refs: [first.shortId, 'elsewhere'],
    });
    const { header } = parseMessage((await ada.messageFile({ id: sent.message.id })).file);
    expect(header).toMatchObject({
      subject: 'Plan',
      kind: 'todo',
      priority: 'normal',
      labels: ['ui'],
      ackRequired: true,
      refs: [first.id, 'elsewhere'],
    });
    expect(JSON.stringify(header.context)).toBe(JSON.stringify(context));
    expect(sent.warnings).toEqual([expect.stringContaining('"elsewhere"')]);
  });

  test('a key gives back the first message, even within one batch, and is refused for other content', async () => {
    const { ada, bo } = await testBus();
    const [first, second, other] = await Promise.all([
      ada.send(hi, { key: 'k' }),
      ada.send(hi, { key: 'k' }),
      refusal(ada.send({ ...hi, subject: 'other' }, { key: 'k' })),
    ]);
    expect([second.message.id, first.duplicate, second.duplicate, other.code]).toEqual([
      first.message.id,
      false,
      true,
      'key_conflict',
    ]);
    expect((await bo.send(hi, { key: 'k' })).duplicate).toBe(false);
  });

  test("a key is for one meaning: a context's order does not matter, and a label's project does", async () => {
    const { as, ada } = await testBus({ ada: {}, bo: { label: 'api' }, lu: { label: 'api', project: 'blog' } });
    await ada.send({ ...hi, context: { a: 1, b: { c: [2], d: 3 } } }, { key: 'k' });
    expect((await ada.send({ ...hi, context: { b: { d: 3, c: [2] }, a: 1 } }, { key: 'k' })).duplicate).toBe(true);
    const deployIn = (name) => as({ project: { key: name, name } }).send({ to: ['api'], body: 'deploy' }, { key: 'k' });
    await deployIn('shop');
    expect((await refusal(deployIn('blog'))).code).toBe('key_conflict');
  });

  test('a shortened id names a thread or a ref, and a name that only looks like one is warned of', async () => {
    const { ada } = await testBus();
    const { id, shortId } = (await ada.send({ ...hi, thread: 'plan' })).message;
    const short = shortId.slice(0, 6);
    expect(await ada.send({ ...hi, thread: short, refs: [short] })).toMatchObject({
      message: { thread: 'plan', refs: [id] },
      warnings: [],
    });
    expect((await ada.send({ ...hi, thread: shortId.slice(0, 4) })).warnings).toEqual([
      expect.stringContaining('new thread'),
    ]);
  });

  test('a key outlives a restart, and the group that it was sent to', async () => {
    const { ada, bo, restart } = await testBus();
    const first = await ada.send({ to: ['@all'], body: 'hi' }, { key: 'k' });
    await bo.leave();
    await restart();
    expect((await ada.send({ to: ['@all'], body: 'hi' }, { key: 'k' })).message.id).toBe(first.message.id);
  });

  test('the limit is on the file form, to the byte', async () => {
    const { ada, clock } = await testBus();
    const { file } = await ada.messageFile({ id: (await ada.send(hi)).message.id });
    const room = MAX_MESSAGE_SIZE - messageSize({ header: parseMessage(file).header, body: '' });
    await clock.advance(1000);
    expect((await ada.send({ ...hi, body: `${'x'.repeat(room - 1)}\n` })).message.bytes).toBe(room);
    expect((await refusal(ada.send({ ...hi, body: `${'x'.repeat(room)}\n` }))).code).toBe('message_too_large');
  });

  test.each([
    [{ body: ' \r\n\uFEFF' }, 'blank_body'],
    [{ body: 'half \ud83d' }, 'invalid_encoding'],
    [{ kind: 'gossip' }, 'invalid_kind'],
    [{ kind: { toString: 0 } }, 'invalid_kind'],
    [{ priority: 'high' }, 'invalid_priority'],
    [{ to: [] }, 'invalid_input'],
    [{ to: Array(1001).fill('bo') }, 'too_many_recipients'],
    [{ to: Array(1001).fill(0) }, 'too_many_recipients'],
    [{ expires: '10' }, 'invalid_duration'],
    [{ expires: '0s' }, 'invalid_duration'],
    [{ context: [] }, 'invalid_input'],
    [{ context: { n: [Infinity] } }, 'invalid_input'],
    [{ context: JSON.parse(`${'{"a":'.repeat(40)}1${'}'.repeat(40)}`) }, 'invalid_input'],
    [{ context: { big: 'x'.repeat(70_000) } }, 'invalid_input'],
    [{ thread: 'a\nb' }, 'invalid_input'],
    [{ from: 'user' }, 'invalid_input'],
  ])('bad input %# is refused as %s, and nothing is stored', async (input, code) => {
    const { ada, user } = await testBus();
    const before = await user.journal();
    expect((await refusal(ada.send({ ...hi, ...input }))).code).toBe(code);
    expect(await user.journal()).toEqual(before);
  });
});

describe('group commit', () => {
  test('writes that arrive together are one commit, in which a bad one fails alone and each sees those before it', async () => {
    const { ada, user, store } = await testBus();
    let commits = 0;
    store.onCommit(() => commits++);
    const outcomes = await Promise.allSettled([
      ada.send({ to: ['cy'], body: 'too early' }),
      user.join({ alias: 'cy', project: 'shop', label: 'web' }),
      ada.send({ to: ['cy'], body: 'by alias' }),
      ada.send({ to: ['web'], body: 'by label' }),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled', 'fulfilled']);
    expect([commits, (await user.inbox({ target: 'cy' })).unread]).toEqual([1, 2]);
  });

  test('when the commit fails, no write of the batch is acknowledged', async () => {
    const { ada, bo, store } = await testBus();
    const { transact } = store;
    store.transact = (work) =>
      transact(async (transaction) => Promise.reject(new Error('disk', { cause: await work(transaction) })));
    const outcomes = await Promise.allSettled([ada.send(hi), ada.send(hi)]);
    store.transact = transact;
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual(['disk', 'disk']);
    expect((await bo.inbox()).unread).toBe(0);
  });
});

describe('reply', () => {
  test.each([
    [
      { subject: 'Plan', kind: 'question', priority: 'urgent', labels: ['ui'] },
      { subject: 'Re: Plan', kind: 'answer', priority: 'normal', labels: [] },
    ],
    [
      { subject: 'RE: Plan', kind: 'review_request' },
      { subject: 'RE: Plan', kind: 'review_response' },
    ],
    [{ kind: 'todo' }, { subject: 'Re: (no subject)', kind: 'todo' }],
    [{ context: { a: 1 } }, { kind: null, context: null }],
  ])('to %j is %j', async (original, expected) => {
    const { ada, bo } = await testBus();
    const { message } = await ada.send({ ...hi, ...original, thread: 'plan' });
    expect((await bo.reply({ id: message.id, body: 'ok' })).message).toMatchObject({
      ...expected,
      to: ['ada'],
      thread: 'plan',
    });
  });

  test('refs grow by the original, and answering does not mark it read', async () => {
    const { ada, bo } = await testBus();
    const first = (await ada.send(hi)).message;
    const second = (await bo.reply({ id: first.shortId, body: 'ok' })).message;
    expect((await ada.reply({ id: second.id, body: 'good' })).message.refs).toEqual([first.id, second.id]);
    expect((await ada.receipts({ id: first.id })).deliveries).toMatchObject([
      { state: 'answered', answer: second.id, readAt: null },
    ]);
    expect((await bo.inbox()).messages[0].id).toBe(first.id);
  });

  test("goes to the sender, to one's own first recipient, or to all but oneself", async () => {
    const { ada, bo, user } = await testBus(three);
    const { id } = (await ada.send({ to: ['cy', 'bo'], body: 'hi' })).message;
    const to = async (sender, all) => (await sender.reply({ id, body: 'ok', all })).message.to;
    expect([await to(bo), await to(bo, true), await to(ada), await to(ada, true), await to(user)]).toEqual([
      ['ada'],
      ['ada', 'cy'],
      ['cy'],
      ['cy', 'bo'],
      ['ada'],
    ]);
  });

  test('is refused to a sender who has not joined, and from a bystander', async () => {
    const { as, ada, bo } = await testBus();
    const sent = await as('ci').send(hi);
    const { id } = sent.message;
    expect(sent.warnings).toEqual([expect.stringContaining('nobody can reply')]);
    expect((await refusal(bo.reply({ id, body: 'ok' }))).code).toBe('unanswerable');
    expect((await refusal(as('ci').receipts({ id, until: 'reply', wait: 5 }))).code).toBe('unanswerable');
    expect((await refusal(ada.reply({ id, body: 'ok' }))).code).toBe('not_a_recipient');
  });
});
