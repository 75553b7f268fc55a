import { describe, expect, test } from 'vitest';
import { settle } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const held = async (bus) =>
  (await bus.reservations()).reservations.map(({ holder, pattern }) => `${holder} ${pattern}`);
const subjects = async (bus) => (await bus.inbox()).messages.map(({ subject }) => subject);

describe('reservations', () => {
  test('a request is granted whole or refused whole, naming each holder, reason and expiry', async () => {
    const { ada, bo, as } = await testBus({ ada: {}, bo: {}, cy: {}, lu: { project: 'blog' } });
    await ada.reserve({ patterns: ['src/auth/login.*'], reason: 'Login', ttl: '10m' });
    await as('cy').reserve({ patterns: ['docs'] });
    const error = await refusal(bo.reserve({ patterns: ['README.md', 'src/**/*.ts', 'docs/a.md'] }));
    expect(error.message).toMatch(
      /^ada holds "src\/auth\/login.\*" for "Login" until 2027-01-01T00:10:00Z or later; cy holds "docs"/,
    );
    expect([error.exitCode, error.details.conflicts.length, await held(bo)]).toEqual([
      5,
      2,
      ['ada src/auth/login.*', 'cy docs'],
    ]);

    await bo.reserve({ patterns: ['src/ui/*.css'] });
    await ada.reserve({ patterns: ['src/auth', 'src/auth/login.*'] });
    expect((await as('lu').reserve({ patterns: ['docs'] })).reservations).toMatchObject([{ project: 'blog' }]);
    expect((await refusal(ada.reserve({ patterns: ['../x'] }))).code).toBe('invalid_pattern');
  });

  test('brackets hold both the glob and the file of that name, which may not exist yet', async () => {
    const { ada, bo } = await testBus();
    const literal = 'app/\\[id\\]/page.tsx';
    await ada.reserve({ patterns: ['app/[id]/page.tsx'] });
    for (const pattern of [literal, 'app/i/page.tsx'])
      expect((await refusal(bo.reserve({ patterns: [pattern] }))).code).toBe('reserved');
    expect((await bo.checkEdit({ paths: ['app/[id]/page.tsx'], worktree: '/' })).conflicts).toHaveLength(1);
    expect((await ada.release({ patterns: [literal] })).reservations).toHaveLength(1);
  });

  test("letter case is ignored where the holder's disk or the caller's ignores it", async () => {
    const { ada, bo } = await testBus();
    await ada.reserve({ patterns: ['src/NewFile.ts'], ignoreCase: true });
    await ada.reserve({ patterns: ['docs/*.MD'] });
    expect((await refusal(bo.reserve({ patterns: ['src/newfile.ts'] }))).code).toBe('reserved');
    expect((await refusal(bo.reserve({ patterns: ['Docs/a.md'], ignoreCase: true }))).code).toBe('reserved');

    const conflicts = async (ignoreCase) =>
      (await bo.checkEdit({ paths: ['SRC/newfile.ts', 'docs/a.md'], worktree: '/', policy: 'deny', ignoreCase }))
        .conflicts;
    expect(await conflicts(false)).toMatchObject([{ path: 'SRC/newfile.ts' }]);
    expect(await conflicts(true)).toHaveLength(2);

    await bo.reserve({ patterns: ['docs/a.md'] });
    await ada.release({ patterns: ['src/newfile.ts'] });
    expect(await held(bo)).toEqual(['ada docs/*.MD', 'bo docs/a.md']);
  });

  test('shared ones conflict only with exclusive ones', async () => {
    const { ada, bo } = await testBus();
    await Promise.all([ada.reserve({ patterns: ['a'], shared: true }), bo.reserve({ patterns: ['a'], shared: true })]);
    expect((await refusal(bo.reserve({ patterns: ['a'] }))).code).toBe('reserved');
  });

  test('of two waiters, one gets it at the release', async () => {
    const { ada, bo, as, event, clock } = await testBus({ ada: {}, bo: {}, cy: {} });
    await ada.reserve({ patterns: ['a'] });
    const waits = Promise.allSettled([
      bo.reserve({ patterns: ['a/b'], wait: 60 }),
      as('cy').reserve({ patterns: ['a/*'], wait: 60 }),
    ]);
    const { position } = await event({ type: 'agent.presence', alias: 'cy' });
    await ada.release();
    await event({ type: 'reservation.granted' }, position);
    await clock.advance(60_000);
    expect((await waits).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('only its holder releases one; the operator breaks it, and it lapses as a claim does, each with a notice', async () => {
    const { ada, bo, user, clock } = await testBus();
    await ada.reserve({ patterns: ['a', 'b'], ttl: '5s' });
    await bo.reserve({ patterns: ['c'] });
    const codes = [
      bo.release({ patterns: ['a'] }),
      bo.release({ patterns: ['a'], force: true }),
      ada.release({ patterns: ['a', 'x'] }),
    ];
    expect((await Promise.all(codes.map(refusal))).map(({ code }) => code)).toEqual([
      'reserved',
      'operator_only',
      'unknown_reservation',
    ]);

    await user.release({ patterns: ['a'], force: true, project: 'shop' });
    await clock.run(6000);
    expect([await held(user), await subjects(ada)]).toEqual([
      ['bo c'],
      ['Your reservations were broken', 'Your reservations lapsed'],
    ]);
    await bo.leave();
    expect(await held(user)).toEqual([]);
  });

  test('are not renewed when the operator labels their holder', async () => {
    const world = await testBus();
    const { reservations } = await world.ada.reserve({ patterns: ['a'] });
    await world.clock.run(1000);
    await world.user.label({ target: 'ada', label: 'auth' });
    await settle(world);
    expect((await world.bo.reservations()).reservations).toEqual(reservations);
  });

  test('are paged without a gap', async () => {
    const { ada } = await testBus();
    await ada.reserve({ patterns: ['é', 'a', '😀', 'ｚ'] });
    const first = await ada.reservations({ limit: 3 });
    await ada.release({ patterns: ['ｚ'] });
    expect((await ada.reservations({ cursor: first.nextCursor })).reservations).toMatchObject([{ pattern: '😀' }]);
  });

  test('an edit is denied once or always, and from another worktree only warned of once', async () => {
    const { ada, bo } = await testBus();
    await ada.reserve({ patterns: ['src'], worktree: '/one' });
    const verdicts = async (bus, path, worktree, policy) =>
      (await bus.checkEdit({ paths: [path, 'free.ts'], worktree, policy })).conflicts
        .map(({ verdict }) => verdict)
        .join();
    const thrice = async (...args) => [await verdicts(...args), await verdicts(...args), await verdicts(...args)];
    expect(await thrice(bo, 'src/a.ts', '/one', 'deny_once')).toEqual(['deny', '', '']);
    expect(await thrice(bo, 'src/a.ts', '/one', 'deny')).toEqual(['deny', 'deny', 'deny']);
    expect(await thrice(bo, 'src/b.ts', '/two', 'deny')).toEqual(['warn', '', '']);
    expect(await verdicts(bo, 'src/b.ts', '/one', 'deny_once')).toBe('deny');
    expect((await bo.checkEdit({ paths: ['src/b.ts'], worktree: '/one', occasion: 'commit' })).conflicts).toHaveLength(
      1,
    );
    expect((await refusal(verdicts(bo, './src/a.ts', '/one', 'deny'))).code).toBe('invalid_input');
    expect(await verdicts(ada, 'src/a.ts', '/one', 'deny')).toBe('');

    const many = {
      paths: Array.from({ length: 1000 }, (_, index) => `src/${index}`),
      worktree: '/one',
      policy: 'deny_once',
    };
    expect([(await bo.checkEdit(many)).conflicts.length, (await bo.checkEdit(many)).conflicts.length]).toEqual([
      1000, 0,
    ]);
  });

  test('an edit is denied every time by default', async () => {
    const { ada, bo } = await testBus();
    await ada.reserve({ patterns: ['src'] });
    const edit = { paths: ['src/a.ts'], worktree: '/one' };
    await bo.checkEdit(edit);
    expect((await bo.checkEdit(edit)).conflicts).toMatchObject([{ verdict: 'deny' }]);
    expect(await subjects(ada)).toEqual([]);
  });

  test('under deny_once the holder is told when an edit goes past, once, and not of a denial or a warning', async () => {
    const { ada, bo } = await testBus();
    await ada.reserve({ patterns: ['src', 'lib'], worktree: '/one' });
    const edit = (paths, fields) => bo.checkEdit({ paths, worktree: '/one', policy: 'deny_once', ...fields });
    await edit(['src/obey-me.ts']);
    await edit(['src/obey-me.ts', 'lib/a.ts']);
    await edit(['src/far.ts'], { worktree: '/two' });
    await edit(['src/far.ts'], { worktree: '/two' });
    expect(await subjects(ada)).toEqual([]);

    await Promise.all([edit(['src/obey-me.ts']), edit(['src/obey-me.ts'])]);
    const { messages } = await ada.inbox();
    expect(messages).toMatchObject([{ subject: 'bo went past your reservation', priority: 'urgent' }]);
    expect(messages[0].body).toContain('\n\n- "src"\n\n');
    expect(messages[0].body).not.toContain('obey');

    await edit(['src/obey-me.ts'], { occasion: 'commit' });
    await edit(['src/obey-me.ts'], { occasion: 'commit' });
    expect(await subjects(ada)).toHaveLength(2);
  });
});

describe('values', () => {
  test("are each project's own, with author and revision", async () => {
    const { ada, bo, as, user } = await testBus({ ada: {}, bo: {}, lu: { project: 'blog' } });
    await ada.setValue({ key: 'port', value: '80' });
    await bo.setValue({ key: 'port', value: '' });
    expect((await user.value({ key: 'port', project: 'shop' })).value).toMatchObject({
      value: '',
      author: 'bo',
      revision: 2,
    });
    expect([(await as('lu').values()).values, (await refusal(as('lu').values({ project: 'shop' }))).code]).toEqual([
      [],
      'not_visible',
    ]);
    expect(await refusal(ada.value({ key: 'prot' }))).toMatchObject({ exitCode: 3, details: { candidates: ['port'] } });
  });

  test('a retry gets the first answer, though its key keeps no copy of the text', async () => {
    const { ada, store } = await testBus();
    const set = () => ada.setValue({ key: 'plan', value: 'x'.repeat(4000) }, { key: 'set' });
    const remove = () => ada.deleteValue({ key: 'plan' }, { key: 'remove' });
    const answers = [await set(), await remove()];
    expect([await set(), await remove()]).toEqual(answers);
    expect((await store.findRequestKeys([{ caller: 'ada', key: 'set' }]))[0].outcome).not.toContain('xxx');
  });

  test('compare-and-set has one winner, survives its own retry, and is not fooled by a deletion', async () => {
    const { ada, bo } = await testBus();
    const lead = (bus, ifRevision, key) => bus.setValue({ key: 'lead', value: 'me', ifRevision }, { key });
    const [won, lost, retried] = await Promise.all([lead(ada, 0, 'k'), refusal(lead(bo, 0)), lead(ada, 0, 'k')]);
    expect([retried, lost.exitCode, lost.details.current.author]).toEqual([won, 5, 'ada']);

    await ada.deleteValue({ key: 'lead', ifRevision: 1 });
    expect((await refusal(ada.deleteValue({ key: 'lead' }))).code).toBe('unknown_value');
    expect((await lead(bo, 0)).value.revision).toBe(3);
    expect((await refusal(lead(ada, 1))).code).toBe('revision_conflict');
  });
});

test.for(['values', 'reservations'])('a made-up cursor of the %s is refused, and is no empty page', async (list) => {
  const { ada } = await testBus();
  expect(await refusal(ada[list]({ cursor: 'zzzz' }))).toMatchObject({
    code: 'invalid_input',
    details: { field: 'cursor' },
  });
});
