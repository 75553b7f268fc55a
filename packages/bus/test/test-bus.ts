import { expect, onTestFinished } from 'vitest';
import { startBus } from '../src/index.ts';
import { testStore } from './test-store.ts';

/** Time that moves only when a test moves it. */
export function manualClock(nextTurn) {
  let now = Date.UTC(2027, 0, 1);
  const timers = new Set();
  return {
    now: () => now,
    setTimer(ms, callback) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Timers count what passes, and so keep the time that they have left. */
    setBack(ms) {
      now -= ms;
      for (const timer of timers) timer.at -= ms;
    },
    /** Time passing while the machine is awake, where `advance` jumps as a sleep does. */
    async run(ms) {
      for (let passed = 0; passed < ms; passed += 500) {
        await this.advance(500);
        for (let turn = 0; turn < 3; turn++) await nextTurn();
      }
    },
    /** Lets work that is under way reach its timer first. */
    async advance(ms) {
      await nextTurn();
      now += ms;
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.callback();
    },
  };
}

/** The real rules over a real database, with these agents joined: `{ alias: { project, label, role } }`. */
export async function testBus(agents = { ada: {}, bo: {} }, dependencies = {}) {
  const { store, nextTurn } = await testStore();
  const clock = manualClock(nextTurn);
  const livePids = new Set();
  const errors = [];
  const budget = { perTenMinutes: 12, withoutPerson: 30 };
  const start = () =>
    startBus({
      store,
      clock,
      site: 'here',
      wakeBudget: () => budget,
      recovery: () => ({ cushionSeconds: 15, firstRetrySeconds: 60, noProgressSeconds: 900 }),
      isProcessAlive: (pid) => livePids.has(pid),
      onError: (error) => errors.push(error),
      ...dependencies,
    });
  let running = await start();
  onTestFinished(async () => {
    await running.stop();
    expect(errors).toEqual([]);
  });

  /** The bus as this alias, or this whole caller, calls it. */
  const as = (who) =>
    new Proxy(
      {},
      {
        get:
          (_target, name) =>
          (input = {}, options = {}) =>
            running.bus[name](input, { caller: typeof who === 'string' ? { agent: who } : who, ...options }),
      },
    );
  const user = as({});
  await Promise.all(Object.entries(agents).map(([alias, fields]) => user.join({ alias, project: 'shop', ...fields })));

  return {
    as,
    user,
    ada: as('ada'),
    bo: as('bo'),
    store,
    nextTurn,
    clock,
    livePids,
    budget,
    async restart(downMs = 0) {
      await running.stop();
      await clock.advance(downMs);
      running = await start();
    },
    /** The first event after this position that has these fields. */
    async event(fields, after = 0) {
      for await (const entry of user.events({ after })) {
        if (Object.entries(fields).every(([name, value]) => entry[name] === value)) return entry;
      }
    },
  };
}

export const refusal = (promise) =>
  promise.then(
    () => expect.unreachable('it was not refused'),
    (error) => error,
  );
