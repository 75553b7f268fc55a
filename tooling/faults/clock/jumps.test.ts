import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { as, serve } from '../support/foreground.ts';
import { createWorld, preloading } from '../support/world.ts';

const YEAR_MS = 365 * 24 * 3_600_000;

async function worldWithClock() {
  const world = createWorld();
  const file = path.join(world.root, 'shift');
  function shiftClock(ms: number) {
    fs.writeFileSync(`${file}.new`, String(ms));
    fs.renameSync(`${file}.new`, file);
  }
  shiftClock(0);
  const env = { NODE_OPTIONS: preloading(path.join(import.meta.dirname, 'shifted-clock.cjs')), CLOCK_SHIFT_FILE: file };
  await serve(world, ['ada', 'bo', 'cy', 'di'], world.start(['daemon', 'run', '--json'], { env }));

  /** Resolves once a short lease has lapsed, which shows that the daemon has looked at every lease. */
  async function leasesLookedAt(pattern: string) {
    await world.bus.reserve({ patterns: [pattern], ttl: '1ms' }, as('cy'));
    await world.event({ type: 'reservation.lapsed', pattern });
  }
  return { ...world, shiftClock, leasesLookedAt };
}

describe.each([
  ['forward', YEAR_MS],
  ['back', -YEAR_MS],
])('a clock that jumps a year %s', (_, jump) => {
  test('keeps mail in order, keys good, waits waiting, and leases with their holders', async () => {
    const { bus, event, shiftClock, leasesLookedAt } = await worldWithClock();
    const send = async (body) => (await bus.send({ to: ['bo'], body }, { ...as('ada'), key: body })).message;
    const { id } = (await bus.createTask({ target: 'ada', title: 'job' })).task;
    await bus.claimTask({ id, lease: '1h' }, as('ada'));
    await bus.reserve({ patterns: ['held'], ttl: '1h' }, as('ada'));
    const before = await send('before');
    const waiting = bus.inbox({ wait: 280 }, as('di'));
    await event({ type: 'agent.presence', alias: 'di' });
    await leasesLookedAt('first');

    shiftClock(jump);
    await leasesLookedAt('second');
    expect((await bus.tasks({})).tasks).toMatchObject([{ id, holder: 'ada' }]);
    expect((await bus.reservations({})).reservations).toMatchObject([{ pattern: 'held', holder: 'ada' }]);

    const after = await send('after');
    expect(Math.round((Date.parse(after.created) - Date.parse(before.created)) / jump), 'the daemon saw it').toBe(1);
    expect((await send('before')).id).toBe(before.id);
    expect((await bus.inbox({ target: 'bo' })).messages).toMatchObject([{ id: before.id }, { id: after.id }]);
    await bus.send({ to: ['di'], body: 'awaited' });
    expect((await waiting).messages).toMatchObject([{ body: 'awaited' }]);
  });

  test('still lets the leases of a holder that has gone run out', async () => {
    const { bus, event, shiftClock } = await worldWithClock();
    const { id } = (await bus.createTask({ target: 'ada', title: 'job' })).task;
    // Nothing lapses while its holder is online, so the jump is sure to come first.
    const hangUp = new AbortController();
    const online = bus.inbox({ wait: 280, kind: 'answer' }, { ...as('ada'), signal: hangUp.signal }).catch(() => null);
    await event({ type: 'agent.presence', alias: 'ada' });
    await bus.claimTask({ id, lease: '200ms' }, as('ada'));
    await bus.reserve({ patterns: ['held'], ttl: '200ms' }, as('ada'));

    shiftClock(jump);
    hangUp.abort();
    await online;
    await event({ type: 'reservation.lapsed', pattern: 'held' });
    await event({ type: 'task.updated', task: id, status: 'open' });
    expect((await bus.claimTask({ id }, as('ada'))).task.holder).toBe('ada');
  });
});
