import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';

const event = { type: 'agent.joined', alias: 'ada', project: 'shop', label: null, role: null, presence: 'away' };

const agent = (alias, fields = {}) => ({
  type: 'put-agent',
  agent: {
    alias,
    project: 'shop',
    projectPinned: false,
    label: null,
    role: null,
    presence: 'away',
    joinedAt: 1,
    ...fields,
  },
  event,
});

export const message = (id, { body = 'hello', tail = id, projects = ['shop'], expiresAt = null, ...header } = {}) => ({
  type: 'add-message',
  message: {
    header: { schema: 1, id, from: 'ada', to: ['bo'], thread: 't', created: '2027-01-01T00:00:00Z', ...header },
    body,
    tail,
    projects,
    expiresAt,
  },
  event,
});

export const apply = (store, ...changes) => store.transact((transaction) => transaction.apply(changes, 1000));

export async function find(store, text, query = {}) {
  const hits = await store.search({ text, filter: {}, upTo: Number.MAX_SAFE_INTEGER, offset: 0, limit: 10, ...query });
  return hits.map((hit) => hit.message.header.id);
}

const ids = (messages) => messages.map(({ header }) => header.id);
const inbox = (store, query) =>
  store.readInbox({ alias: 'bo', status: 'unread', order: 'oldest', filter: {}, limit: 10, ...query });
const inboxIds = async (store, query) => ids((await inbox(store, query)).entries.map((entry) => entry.message));

async function markRead(store, id) {
  const [{ position }] = await store.matchMessages(id, 1);
  const [delivery] = await store.findDeliveries('bo', [position]);
  await apply(store, { type: 'update-delivery', delivery: { ...delivery, readAt: 5 }, event });
}

/** What every engine must do. `create` gives an empty store's `open`, which may be called again after a close. */
export function describeStore(engine, create) {
  describe(`${engine}: transactions`, () => {
    test('what was committed is there after reopening', async () => {
      const { open } = create();
      const first = await open();
      await apply(first, agent('ada', { projectPinned: true, label: 'api' }), message('m1'));
      await first.close();
      const second = await open();
      expect(await second.findAgents(['nobody', 'ada'])).toEqual([
        agent('ada', { projectPinned: true, label: 'api' }).agent,
      ]);
      expect(await inboxIds(second)).toEqual(['m1']);
    });

    test('going back to a savepoint undoes what came after it, and leaves no gap in the journal', async () => {
      const store = await create().open();
      await store.transact(async (transaction) => {
        await transaction.apply([message('m1')], 1);
        const undone = await transaction.savepoint();
        await transaction.apply([message('m2'), agent('ada')], 1);
        expect(await transaction.countUnread(['bo'])).toEqual([2]);
        await undone.rollBack();
        const kept = await transaction.savepoint();
        await transaction.apply([message('m3')], 1);
        await kept.release();
      });
      expect(await inboxIds(store)).toEqual(['m1', 'm3']);
      expect(await store.findAgents(['ada'])).toEqual([]);
      expect((await store.readJournal(0, 10)).map(({ position }) => position)).toEqual([1, 2]);
    });

    test('a new task never replaces one that has its number', async () => {
      const store = await create().open();
      const created = (title) => ({
        type: 'put-task',
        task: { number: 1, title, status: 'failed', target: 'bo', lease: null },
        event: { type: 'task.created' },
      });
      await apply(store, created('First'));
      await expect(apply(store, created('Second'))).rejects.toThrow();
      expect(await store.findTasks([1])).toMatchObject([{ title: 'First' }]);
    });

    test('a transaction sees its own changes, and nobody else does before the commit', async () => {
      const store = await create().open();
      await store.transact(async (transaction) => {
        await transaction.apply([message('m1')], 1);
        expect(await transaction.countUnread(['bo'])).toEqual([1]);
        expect(await store.countUnread(['bo'])).toEqual([0]);
        expect(await store.lastPosition()).toBe(0);
      });
      expect(await store.countUnread(['bo'])).toEqual([1]);
    });

    test('a failed transaction stores nothing, hints nothing, and does not harm the next', async () => {
      const store = await create().open();
      let hints = 0;
      store.onCommit(() => hints++);
      await expect(apply(store, agent('ada'), message('m1'), message('m1'))).rejects.toThrow();
      expect([await store.findAgents(['ada']), await store.lastPosition(), hints]).toEqual([[], 0, 0]);
      await apply(store, message('m1'));
      expect([await store.countUnread(['bo']), hints]).toEqual([[1], 1]);
    });

    test('writers take turns', async () => {
      const store = await create().open();
      const appendNext = () =>
        store.transact(async (transaction) => transaction.apply([message(`m${await transaction.lastPosition()}`)], 1));
      await Promise.all([appendNext(), appendNext(), appendNext()]);
      expect(await inboxIds(store)).toEqual(['m0', 'm1', 'm2']);
    });

    test('each change has its event in the journal, in order', async () => {
      const store = await create().open();
      await apply(store, agent('ada'), message('m1'), message('m2'));
      const at = '1970-01-01T00:00:01.000Z';
      expect(await store.readJournal(1, 1)).toEqual([{ ...event, position: 2, at }]);
      expect((await store.matchMessages('m2', 1))[0].position).toBe(await store.lastPosition());
    });
  });

  describe(`${engine}: agents`, () => {
    test('lists by alias, with or without the departed', async () => {
      const store = await create().open();
      await apply(store, agent('cy'), agent('bo', { presence: 'departed' }), agent('ada'));
      const aliases = async (includeDeparted) =>
        (await store.listAgents({ includeDeparted })).map(({ alias }) => alias);
      expect([await aliases(false), await aliases(true)]).toEqual([
        ['ada', 'cy'],
        ['ada', 'bo', 'cy'],
      ]);
    });

    test('keeps projects, conversations, outside senders, connections and keys', async () => {
      const store = await create().open();
      const connection = { id: 'c1', alias: 'ada', daemon: 'd', kind: 'server', hearsMail: true, holder: 'h', pid: 7 };
      const record = { caller: 'ada', key: 'k', fingerprint: 'f', outcome: 'm1' };
      await apply(
        store,
        { type: 'put-project', project: { name: 'shop', key: null } },
        { type: 'put-project', project: { name: 'shop', key: 'host/shop' } },
        { type: 'bind-conversation', conversation: 'claude 1', alias: 'ada' },
        { type: 'bind-conversation', conversation: 'claude 2', alias: 'bo' },
        { type: 'unbind-conversations', alias: 'bo' },
        { type: 'add-outside-sender', alias: 'ci' },
        { type: 'add-connection', connection },
        { type: 'add-connection', connection: { ...connection, id: 'c2' } },
        { type: 'remove-connection', id: 'c2' },
        { type: 'add-request-key', record },
      );
      expect(await store.findProject({ key: 'host/shop' })).toEqual({ name: 'shop', key: 'host/shop' });
      expect(await store.listProjects()).toEqual([await store.findProject({ name: 'shop' })]);
      expect([await store.findConversation('claude 1'), await store.findConversation('claude 2')]).toEqual([
        'ada',
        undefined,
      ]);
      expect([await store.isOutsideSender('ci'), await store.isOutsideSender('ada')]).toEqual([true, false]);
      expect([await store.listConnections('ada'), await store.listConnections('bo')]).toEqual([[connection], []]);
      expect(
        await store.findRequestKeys([
          { caller: 'bo', key: 'k' },
          { caller: 'ada', key: 'k' },
        ]),
      ).toEqual([record]);
    });
  });

  describe(`${engine}: mail`, () => {
    test.each([
      ['NUL, CRLF and a BOM', '\uFEFFa\0b\r\nc'],
      ['an emoji where a list stops loading', `${'x'.repeat(4095)}😀${'y'.repeat(9000)}`],
      ['few characters of many bytes', '語'.repeat(2000)],
    ])('a body with %s comes back byte for byte', async (_name, body) => {
      const store = await create().open();
      await apply(store, message('m1', { body }));
      const [record] = await store.matchMessages('m1', 1);
      expect([await store.readBody(record), record.bodyBytes]).toEqual([body, Buffer.byteLength(body)]);
    });

    test('matches a whole id alone, and otherwise the start of an id or a tail', async () => {
      const store = await create().open();
      await apply(
        store,
        message('a_1f', { tail: '1f' }),
        message('a_1f0', { tail: '1f0' }),
        message('b_1f0', { tail: '1f0' }),
      );
      expect(ids(await store.matchMessages('a_1f', 9))).toEqual(['a_1f']);
      expect(ids(await store.matchMessages('a_', 9))).toEqual(['a_1f', 'a_1f0']);
      expect((await store.matchMessages('1f', 9)).map(({ tailIsShared }) => tailIsShared)).toEqual([false, true, true]);
      expect(await store.matchMessages('%', 9)).toEqual([]);
    });

    test('orders and pages an inbox in every way, and counts each read once', async () => {
      const store = await create().open();
      const priorities = { m1: 'low', m2: undefined, m3: 'urgent', m4: 'normal', m5: 'urgent' };
      await apply(store, ...Object.entries(priorities).map(([id, priority]) => message(id, { priority })));
      await markRead(store, 'm4');
      await markRead(store, 'm4');

      async function pageThrough(query) {
        const seen = [];
        for (let after; ;) {
          const { entries } = await inbox(store, { ...query, after, limit: 2 });
          if (entries.length === 0) return seen;
          seen.push(...ids(entries.map((entry) => entry.message)));
          after = entries.at(-1).place;
        }
      }
      expect(await pageThrough({})).toEqual(['m1', 'm2', 'm3', 'm5']);
      expect(await pageThrough({ order: 'priority', status: 'all' })).toEqual(['m3', 'm5', 'm2', 'm1', 'm4']);
      expect(await pageThrough({ order: 'newest', status: 'all' })).toEqual(['m5', 'm4', 'm3', 'm2', 'm1']);
      expect(await pageThrough({ status: 'read' })).toEqual(['m4']);
      expect((await inbox(store)).unread).toBe(4);
    });

    test.each([
      [{ from: 'cy' }],
      [{ to: 'di' }],
      [{ kind: 'todo' }],
      [{ priority: 'low' }],
      [{ label: 'ui' }],
      [{ thread: 'other' }],
      [{ project: 'blog' }],
      [{ visibleTo: { alias: 'di', projects: [] } }],
      [{ visibleTo: { alias: 'cy', projects: [] } }],
      [{ visibleTo: { alias: null, projects: ['blog', 'none'] } }],
    ])('filters an inbox and a search by %j', async (filter) => {
      const store = await create().open();
      const odd = {
        from: 'cy',
        to: ['bo', 'di'],
        kind: 'todo',
        priority: 'low',
        labels: ['ui'],
        thread: 'other',
        projects: ['blog'],
      };
      await apply(store, message('m1', { labels: ['uix'] }), message('m2', odd));
      expect([await inboxIds(store, { filter }), await find(store, 'hello', { filter })]).toEqual([['m2'], ['m2']]);
    });

    test('pages a thread, and lists expiries soonest first until they are cleared', async () => {
      const store = await create().open();
      await apply(store, message('m1', { expiresAt: 9 }), message('m2', { thread: 'u', expiresAt: 3 }), message('m3'));
      expect(ids(await store.readThread({ thread: 't', after: 1, limit: 9 }))).toEqual(['m3']);
      expect(ids(await store.listExpiring(9))).toEqual(['m2', 'm1']);
      await apply(store, { type: 'clear-expiry', message: 2 });
      expect(ids(await store.listExpiring(9))).toEqual(['m1']);
    });
  });

  describe(`${engine}: text`, () => {
    const value = (key) => ({ project: 'shop', key, value: key, author: 'ada', revision: 1, updatedAt: 1 });

    test.each([
      ['NUL and its neighbours', 'a\0b\x01\x01\x01\x02'],
      ['what looks like an escape', '\\u0000 \\\0 "{NULL}'],
      ['more than an index holds', randomBytes(4000).toString('hex')],
    ])('%s comes back, and can be asked for', async (_name, text) => {
      const store = await create().open();
      const reservation = { project: 'shop', holder: 'ada', pattern: text };
      const note = { vault: 'home', identifier: text };
      await apply(
        store,
        message('m1', { subject: `${text} \ud800`, thread: text, labels: [text], body: text }),
        message('m2', { thread: text.slice(0, -1), labels: [text.replace('\0', '')].filter((one) => one !== text) }),
        { type: 'put-project', project: { name: 'shop', key: text } },
        { type: 'put-reservation', reservation },
        { type: 'put-note', note },
        { type: 'put-value', value: { ...value('k'), value: text }, event },
      );
      const [found, ...others] = await store.readThread({ thread: text, after: 0, limit: 9 });
      expect([found.header.subject, await store.readBody(found), others]).toEqual([`${text} \ud800`, text, []]);
      expect([await inboxIds(store, { filter: { label: text } }), await find(store, text)]).toEqual([['m1'], ['m1']]);
      expect([await store.findProject({ key: text }), await store.findValue('shop', 'k')]).toMatchObject([
        { key: text },
        { value: text },
      ]);
      expect([await store.listReservations({}), await store.findNote(note)]).toEqual([[reservation], note]);
      expect([await store.findAgents([text]), await store.matchMessages(text, 9)]).toEqual([[], []]);
    });

    test('keys are listed in byte order', async () => {
      const store = await create().open();
      const keys = ['B', 'a', 'a\0', 'a\0z', 'a\x01', 'a\x02', 'a-b', 'aa', 'é', '\uFFFD', '😀'];
      await apply(store, ...keys.toReversed().map((key) => ({ type: 'put-value', value: value(key), event })));
      expect(await store.listValues('shop', '', 99)).toEqual(keys.map(value));
      expect(await store.listValues('shop', 'a\0', 2)).toEqual(['a\0z', 'a\x01'].map(value));
    });
  });

  describe(`${engine}: work`, () => {
    const task = (number, fields) => ({
      type: 'put-task',
      task: {
        number,
        status: 'open',
        priority: 'normal',
        labels: [],
        creator: 'ada',
        target: 'bo',
        projects: ['shop'],
        holder: null,
        lease: null,
        after: [],
        unmet: 0,
        ...fields,
      },
      event,
    });
    const numbers = (tasks) => tasks.map(({ number }) => number);

    test('finds the next ready task, the held, the dependents and a detail', async () => {
      const store = await create().open();
      const step = (note) => ({ type: 'add-task-step', task: 1, step: { at: 1, by: 'ada', status: 'open', note } });
      await apply(
        store,
        task(1, { priority: 'low' }),
        task(2, { priority: 'urgent', after: [1], unmet: 1 }),
        task(3, { target: 'shop:@all' }),
        task(4),
        ...[
          [2, [1]],
          [4, [1]],
          [4, []],
        ].map(([number, after]) => ({ type: 'set-task-order', task: number, after })),
        task(5, { status: 'claimed', priority: 'urgent', holder: 'bo', lease: { ms: 1, runsFrom: 1 } }),
        task(6, { status: 'completed', holder: 'bo' }),
        { type: 'put-task-body', task: 1, body: 'a\0b' },
        ...['one', 'two', 'three'].map(step),
      );
      expect([
        (await store.nextReadyTask(['bo', 'shop:@all'])).number,
        (await store.nextReadyTask(['bo'])).number,
      ]).toEqual([3, 4]);
      expect([
        numbers(await store.listHeldTasks()),
        numbers(await store.listHeldTasks('cy')),
        await store.listDependents(1, 0, 9),
      ]).toEqual([[5], [], [2]]);
      expect([await store.lastTaskNumber(), numbers(await store.findTasks([6, 9, 1]))]).toEqual([6, [6, 1]]);
      expect(await store.listHolders()).toEqual(['bo']);
      expect(await store.readTaskDetail(1, 2)).toEqual({ body: 'a\0b', steps: [step('two').step, step('three').step] });
      expect((await store.readTaskDetail(1, 9, 7)).steps).toEqual([step('three').step]);
      expect(numbers(await store.listReadyTasks('bo', 9))).toEqual([4, 1]);
    });

    test('finds the ready tasks of agents that have left', async () => {
      const store = await create().open();
      await apply(
        store,
        ...[agent('bo', { presence: 'departed' }), agent('cy')],
        ...[task(1, { status: 'completed' }), task(2, { unmet: 1 }), task(3, { target: 'cy' }), task(4), task(5)],
      );
      expect([numbers(await store.listStrandedTasks(9)), numbers(await store.listStrandedTasks(1))]).toEqual([
        [4, 5],
        [4],
      ]);
    });

    test('walks the order of tasks, each once, and counts what is unmet', async () => {
      const store = await create().open();
      const order = { 2: [1], 3: [1], 4: [2, 3], 5: [3], 6: [] };
      await apply(
        store,
        ...[task(1, { status: 'completed' }), task(2), task(3, { status: 'failed' }), task(4), task(5), task(6)],
        ...Object.entries(order).map(([number, after]) => ({ type: 'set-task-order', task: Number(number), after })),
      );
      const after = async (options) => (await store.listTasksAfter(1, options)).sort();
      expect([await after({ onlyOpen: false }), await after({ onlyOpen: true })]).toEqual([
        [2, 3, 4, 5],
        [2, 4],
      ]);
      expect(await after({ onlyOpen: false, limit: 3 })).toHaveLength(3);
      expect([await store.listDependents(1, 0, 1), await store.listDependents(1, 2, 9)]).toEqual([[2], [3]]);
      expect(await store.countUnmet([4, 2, 5, 6])).toEqual([2, 0, 1, 0]);
    });

    test('keeps one report of changes for each project, owner and machine', async () => {
      const store = await create().open();
      const [blog, laptop, desk, mayas] = [
        { project: 'blog', owner: 'user', machine: 'laptop' },
        { project: 'shop', owner: 'user', machine: 'laptop' },
        { project: 'shop', owner: 'user', machine: 'desk' },
        { project: 'shop', owner: 'maya', machine: 'laptop' },
      ];
      const later = { ...laptop, at: 2, worktrees: [{ path: '/a\0b' }] };
      const reports = [laptop, blog, desk, mayas, later];
      await apply(store, ...reports.map((report) => ({ type: 'put-change-report', report })));
      expect(await store.listChangeReports('shop')).toEqual([mayas, desk, later]);

      await apply(store, { type: 'remove-change-report', report: laptop });
      expect(await store.listChangeReports()).toEqual([blog, mayas, desk]);
    });

    test("keeps a plan with its context, and lists a project's plans newest first", async () => {
      const store = await create().open();
      const [first, second, blog] = ['shop', 'shop', 'blog'].map((project, index) => ({ number: index + 1, project }));
      const renamed = { ...first, name: 'new.md' };
      const put = (plan, context = '') => ({ type: 'put-plan', plan, context });
      await apply(store, put(first, 'Old'), put(second), put(blog), put(renamed, 'a\0b'));
      expect(await store.listPlans('shop')).toEqual([second, renamed]);
      expect(await store.findPlan(1)).toEqual({ plan: renamed, context: 'a\0b' });
      expect(await store.findPlan(4)).toBeUndefined();
    });

    test('keeps offers and cascades until they are removed', async () => {
      const store = await create().open();
      const offers = [null, 9, 5].map((dueAt) => ({ target: `shop:@${dueAt}`, messages: [], woken: ['bo'], dueAt }));
      const cascade = { task: 1, by: 'bo', after: null };
      await apply(store, ...offers.map((offer) => ({ type: 'put-offer', offer })), { type: 'put-cascade', cascade });
      expect([await store.listTimedOffers(9), await store.findOffer('shop:@null'), await store.listCascades()]).toEqual(
        [[offers[2], offers[1]], offers[0], [cascade]],
      );
      await apply(store, { type: 'remove-offer', target: 'shop:@5' }, { type: 'remove-cascade', task: 1 });
      expect([await store.listTimedOffers(9), await store.listCascades()]).toEqual([[offers[1]], []]);
    });

    test.each([
      [{ statuses: ['open', 'failed'] }],
      [{ onlyReady: true }],
      [{ for: { alias: 'cy', targets: ['blog:@all'] } }],
      [{ creator: 'lu' }],
      [{ label: 'ui' }],
      [{ project: 'blog' }],
      [{ visibleTo: { alias: 'lu', projects: [] } }],
      [{ after: 1 }],
    ])('filters tasks by %j', async (query) => {
      const store = await create().open();
      await apply(
        store,
        task(1, { status: 'completed' }),
        task(2, { target: 'blog:@all', creator: 'lu', labels: ['ui'], projects: ['blog'] }),
      );
      expect(numbers(await store.listTasks({ statuses: [], onlyReady: false, after: 0, limit: 9, ...query }))).toEqual([
        2,
      ]);
    });

    test("counts a task in review or landing as its holder's, and not one that has ended", async () => {
      const store = await create().open();
      const statuses = ['in_review', 'landing', 'completed'];
      await apply(
        store,
        ...statuses.map((status, index) => task(index + 1, { status, holder: 'cy' })),
        task(4, { status: 'in_review', holder: 'bo' }),
      );
      const query = { onlyReady: false, after: 0, limit: 9, for: { alias: 'cy', targets: ['cy'] } };
      expect(numbers(await store.listTasks({ ...query, statuses: [] }))).toEqual([1, 2]);
      expect(numbers(await store.listTasks({ ...query, statuses: ['landing'] }))).toEqual([2]);
      expect(await store.listTasks({ ...query, statuses: ['claimed'] })).toEqual([]);
    });

    test('keeps reservations, and values with their deletions', async () => {
      const store = await create().open();
      const reservation = (type, holder, pattern) => ({
        type,
        reservation: { project: 'shop', holder, pattern },
        event,
      });
      const value = (key, text) => ({
        type: 'put-value',
        value: { project: 'shop', key, value: text, author: 'ada', revision: 1, updatedAt: 1 },
        event,
      });
      await apply(
        store,
        reservation('put-reservation', 'bo', 'b'),
        reservation('put-reservation', 'ada', 'z'),
        reservation('put-reservation', 'bo', 'a'),
      );
      await apply(
        store,
        reservation('remove-reservation', 'bo', 'b'),
        value('a', '1'),
        value('b', null),
        value('c', '3'),
      );
      const patterns = async (only) => (await store.listReservations(only)).map(({ pattern }) => pattern);
      expect([
        await patterns({ project: 'shop' }),
        await patterns({ holder: 'bo' }),
        await patterns({ project: 'blog' }),
      ]).toEqual([['z', 'a'], ['a'], []]);
      expect([await store.findValue('shop', 'b'), await store.listValues('shop', 'a', 9)]).toEqual([
        value('b', null).value,
        [value('c', '3').value],
      ]);
    });
  });

  describe(`${engine}: vaults`, () => {
    test('lists the vaults that are not removed, and the commands that are still awaited', async () => {
      const store = await create().open();
      const vault = (name, isRemoved = false) => ({ type: 'put-vault', vault: { name, isRemoved } });
      const command = (number, ...awaiting) => ({ type: 'put-vault-command', command: { number, awaiting } });
      await apply(store, vault('work'), vault('old', true), vault('home'));
      await apply(store, command(1, 'home'), command(2, 'home', 'work'), command(3, 'work'), command(1));
      expect(await store.listVaults()).toEqual([vault('home').vault, vault('work').vault]);
      expect(await store.findVault('old')).toEqual(vault('old', true).vault);
      expect(await store.listCommandsAwaiting('work')).toEqual([2, 3]);
      expect([await store.listCommandsAwaiting('home'), await store.lastVaultCommandNumber()]).toEqual([[2], 3]);
    });

    test("keeps a note's steps until they are dropped, and never reuses their numbers", async () => {
      const store = await create().open();
      const [a, b] = ['a', 'b'].map((identifier) => ({ vault: 'home', identifier }));
      const queue = (note, by) => ({ type: 'queue-note-step', note, step: { at: 1, by, status: 'open', note: '\0' } });
      await apply(store, { type: 'put-note', note: b }, { type: 'put-note', note: a }, queue(b, 'x'), queue(a, 'y'));
      expect([await store.findNote(a), await store.listNotes('home', 'a', 9)]).toEqual([a, [b]]);
      expect(await store.listNotesBehind('home')).toEqual(['b', 'a']);

      const drop = { type: 'drop-note-steps', note: a, upTo: (await store.listNoteSteps(a))[0].step };
      await apply(store, drop, queue(a, 'z'), drop);
      expect(await store.listNoteSteps(a)).toMatchObject([{ by: 'z', note: '\0' }]);
    });
  });

  describe(`${engine}: crews`, () => {
    test('lists every live crew before the latest stopped ones, and revokes the tokens of one alias', async () => {
      const store = await create().open();
      const crew = (id, status, startedAt) => ({ type: 'put-crew', crew: { id, status, startedAt } });
      const token = (alias) => ({ type: 'add-token', token: { hash: `#${alias}`, alias } });
      await apply(store, crew('a', 'running', 1), crew('b', 'stopped', 2), crew('c', 'running', 3));
      await apply(store, crew('d', 'starting', 4), crew('c', 'stopped', 3), token('x'), token('y'));
      await apply(store, { type: 'revoke-tokens', alias: 'x' });
      expect((await store.listCrews(1)).map(({ id }) => id)).toEqual(['d', 'a', 'c']);
      expect(await store.findCrew('b')).toEqual(crew('b', 'stopped', 2).crew);
      expect([await store.findToken('#x'), await store.findToken('#y')]).toEqual([undefined, token('y').token]);
    });
  });

  describe(`${engine}: a team`, () => {
    test('lists issued tokens without those of members, and removes one by its hash', async () => {
      const store = await create().open();
      const tokens = [{ hash: '#m' }, { hash: '#a', id: 'a' }, { hash: '#b', id: 'b' }];
      await apply(store, ...tokens.map((token) => ({ type: 'add-token', token: { ...token, alias: 'ada' } })));
      await apply(store, { type: 'remove-token', hash: '#a', event });
      expect(await store.listIssuedTokens()).toEqual([{ hash: '#b', id: 'b', alias: 'ada' }]);
    });

    test('leaves out quiet mail only when asked, and knows how much is unread since when', async () => {
      const store = await create().open();
      expect(await store.readBacklog()).toEqual({ unread: 0, oldestSentAt: null });
      const sent = (id, fields) => ({ ...message(id), message: { ...message(id).message, ...fields } });
      await apply(store, sent('m1', { sentAt: 1 }), sent('m2', { sentAt: 2, quietFor: ['bo'] }), message('m3'));
      await markRead(store, 'm1');
      expect([await inboxIds(store), await inboxIds(store, { withoutQuiet: true })]).toEqual([['m2', 'm3'], ['m3']]);
      expect(await store.readBacklog()).toEqual({ unread: 2, oldestSentAt: 2 });
    });

    test('counts a daemon as live until it withdraws', async () => {
      const store = await create().open();
      const [withdraw] = [await store.enrol('one'), await store.enrol('two')];
      await withdraw();
      expect(await store.listDaemons()).toEqual(['two']);
      expect(await store.transact((transaction) => transaction.listDaemons())).toEqual(['two']);
    });
  });

  describe(`${engine}: the latest`, () => {
    test('reads messages from the end, and lists the deliveries that have lapsed and are still open', async () => {
      const store = await create().open();
      await apply(store, message('m1'), message('m2'), message('m3'));
      const latest = await store.readThread({ after: 0, limit: 2, fromEnd: true });
      expect(latest.map(({ header }) => header.id)).toEqual(['m3', 'm2']);

      const [third, second] = await store.findDeliveries(
        'bo',
        latest.map(({ position }) => position),
      );
      const lapse = (delivery) => ({
        type: 'update-delivery',
        delivery: { ...delivery, lapsedAt: 9 },
        event: { type: 'x' },
      });
      await apply(store, lapse(third), lapse({ ...second, answeredAt: 10 }));
      expect(await store.listLapsed(8, 9)).toMatchObject([
        { message: { header: { id: 'm3' } }, delivery: { alias: 'bo' } },
      ]);
      expect(await store.listLapsed(9, 9)).toEqual([]);
    });
  });

  describe(`${engine}: AMQ`, () => {
    test('keeps the original and the given deliveries of a message, and the crossings of a link until it goes', async () => {
      const store = await create().open();
      const added = message('m1');
      const original = { file: '\uFEFF\0', copies: null };
      Object.assign(added.message, { original, deliveries: [{ alias: 'bo', readAt: 5 }] });
      const queue = (root) => ({ type: 'queue-crossing', crossing: { root, id: 'm1' } });
      await apply(store, added, { type: 'put-link', link: { root: '/a' } }, queue('/a'), queue('/b'), queue('/a'));
      const [{ position }] = await store.readThread({ after: 0, limit: 9 });
      expect(await store.findOriginal(position)).toEqual(original);
      expect([await store.listDeliveries(position), await store.countUnread(['bo'])]).toMatchObject([
        [{ readAt: 5 }],
        [0],
      ]);

      const [first, second] = await store.listCrossings('/a', 0, 9);
      await apply(store, { type: 'drop-crossing', number: second.number }, queue('/a'));
      expect((await store.listCrossings('/a', first.number, 9))[0].number).toBeGreaterThan(second.number);
      await apply(store, { type: 'remove-link', root: '/a' });
      expect([await store.listLinks(), await store.countCrossings('/a'), await store.countCrossings('/b')]).toEqual([
        [],
        0,
        1,
      ]);
    });
  });

  describe(`${engine}: pruning`, () => {
    const prune = (store, what, ...numbers) => apply(store, { type: 'prune', what, numbers });

    test('a survey says which mail is pending, and when each last moved', async () => {
      const store = await create().open();
      const asking = ['unacknowledged', 'acknowledged', 'answered'].map((id) => message(id, { ackRequired: true }));
      await apply(store, message('read', { refs: ['a\0'] }), message('half read', { to: ['bo', 'cy'] }), ...asking);
      await apply(store, message('expiring', { expiresAt: 9 }), message('crossing'));
      await apply(store, { type: 'queue-crossing', crossing: { root: '/a', id: 'crossing' } });
      const more = { acknowledged: { acknowledgedAt: 2000 }, answered: { answeredAt: 3000 } };
      for (const { id, position } of await store.surveyMessages(0, 9)) {
        const [delivery] = await store.findDeliveries('bo', [position]);
        await apply(store, { type: 'update-delivery', delivery: { ...delivery, readAt: 5, ...more[id] } });
      }

      const survey = await store.surveyMessages(0, 9);
      expect(survey.filter(({ isPending }) => !isPending).map(({ id, touchedAt }) => [id, touchedAt])).toEqual([
        ['read', 1000],
        ['acknowledged', 2000],
        ['answered', 3000],
      ]);
      expect(survey[0]).toMatchObject({ thread: 't', refs: ['a\0'], bodyBytes: 5 });
      expect(await store.surveyMessages(survey[0].position, 2)).toEqual(survey.slice(1, 3));
    });

    test('a message goes with all its parts and leaves its id, and the marks last', async () => {
      const { open } = create();
      const first = await open();
      const imported = message('m1');
      imported.message.original = { file: 'x', copies: null };
      await apply(first, agent('ada'), imported, message('m2'));
      await markRead(first, 'm1');
      expect(await find(first, 'hello')).toHaveLength(2);
      await prune(first, 'messages', 2);
      await prune(first, 'events', 1);
      await apply(first, { type: 'mark-retention', at: 7 });
      expect(await find(first, 'hello')).toEqual(['m2']);
      await first.close();

      const store = await open();
      expect(await store.readPruningMarks()).toEqual({ prunedUpTo: 2, messagesPruned: 1, retentionAt: 7 });
      expect(await Promise.all(['m1', 'm2', 'm'].map((id) => store.wasPruned(id)))).toEqual([true, false, false]);
      expect([await store.listDeliveries(2), await store.findOriginal(2)]).toEqual([[], undefined]);
      expect([await inboxIds(store, { status: 'all' }), await store.countUnread(['bo'])]).toEqual([['m2'], [1]]);
      expect(await store.surveyEvents(0, 9)).toEqual([
        { position: 3, at: 1000, hasMessage: true },
        { position: 4, at: 1000, hasMessage: false },
      ]);
    });

    test('a task goes with its body, steps and order, and a command alone', async () => {
      const store = await create().open();
      const task = (number) => ({ type: 'put-task', task: { number, status: 'failed', target: 'bo', lease: null } });
      const command = (number) => ({ type: 'put-vault-command', command: { number, awaiting: [] } });
      await apply(store, task(1), task(2), command(1), command(2), command(3));
      await apply(
        store,
        { type: 'set-task-order', task: 1, after: [2] },
        { type: 'put-task-body', task: 1, body: 'do it' },
        { type: 'add-task-step', task: 1, step: { at: 1, by: 'ada', status: 'open', note: null } },
      );
      await prune(store, 'tasks', 1);
      await prune(store, 'vaultCommands', 1);
      expect([await store.findTasks([1, 2]), await store.listVaultCommands(0, 1)]).toEqual([
        [task(2).task],
        [command(2).command],
      ]);
      await apply(store, task(1));
      expect([await store.readTaskDetail(1, 9), await store.listDependents(2, 0, 9)]).toEqual([
        { body: '', steps: [] },
        [],
      ]);
    });
  });

  describe(`${engine}: search`, () => {
    test('finds a message as soon as it is committed, a match in the subject first', async () => {
      const store = await create().open();
      await apply(
        store,
        message('m1', { subject: 'Tokens', body: 'about login' }),
        message('m2', { body: 'a token, and more' }),
      );
      await apply(
        store,
        message('m3', { body: 'other' }),
        message('m4', { body: 'other' }),
        message('m5', { body: 'other' }),
      );
      expect(await find(store, 'token')).toEqual(['m1', 'm2']);
      expect(await find(store, 'token login')).toEqual(['m1']);
      expect(await find(store, 'token', { offset: 1 })).toEqual(['m2']);
      expect(await find(store, 'token', { upTo: 1 })).toEqual(['m1']);
    });

    test.each([
      ['after a NUL', 'before\0needle', 'needle'],
      ['at the end of a long body', `${'word '.repeat(5000)}needle`, 'needle'],
      ['without its accent', 'le café', 'CAFE'],
      ['in text without spaces', '認証トークンを更新', 'トークン'],
      ['before a Korean particle', '로그인 페이지를 고쳤습니다', '페이지'],
      ['within a Korean compound, saved decomposed', '로그인페이지에서'.normalize('NFD'), '페이지'],
      ['in Lao', 'ພາສາລາວງາມ', 'ລາວ'],
      ['in Khmer', 'ភាសាខ្មែរពិរោះ', 'ខ្មែរ'],
      ['in Burmese', 'ဗမာစကားပြော', 'စကား'],
      ['that looks like syntax', 'cats AND NOT dogs, see src/a.ts', 'NOT "dogs* (src/a.ts)'],
    ])('finds a word %s', async (_name, body, text) => {
      const store = await create().open();
      await apply(store, message('m1', { body }), message('m2'));
      expect(await find(store, text)).toEqual(['m1']);
    });

    test.each(['"', '*', 'hello OR nothing', 'hel*', 'body:hello', '^', '-', 'NEAR(hello)', '\0', "'; --"])(
      'takes %j as words',
      async (text) => {
        const store = await create().open();
        await apply(store, message('m1'));
        expect(await find(store, text)).toEqual([]);
      },
    );
  });
}
