import { onTestFinished } from 'vitest';

/** A conversation that has started under this alias, whose sentinel can wake it. */
export async function conversation({ as }, alias, always = {}) {
  const bus = as({
    harness: 'codex',
    conversation: alias,
    process: `${alias}-1`,
    agent: alias,
    project: { key: 'shop', name: 'shop' },
  });
  const report = (moment, fields) =>
    bus.report({
      moment,
      canTell: true,
      reportsPermission: true,
      pane: { socket: 's', id: '%1' },
      ...always,
      ...fields,
    });
  await report('start', { source: 'opened' });

  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  const attending = bus.attend({ role: 'sentinel', wakes: true }, { signal: controller.signal });
  await attending.next();
  const wakes = [];
  let onWake = () => undefined;
  const ended = (async () => {
    for await (const { wake } of attending) if (wake) onWake(wakes.push(wake));
  })().catch((error) => error);

  return {
    bus,
    wakes,
    report,
    woken: (count) =>
      new Promise((resolve) => (wakes.length >= count ? resolve() : (onWake = (seen) => seen >= count && resolve()))),
    hangUp: () => (controller.abort(), ended),
    /** Ends a turn as a hook would, and says whether it goes on. */
    async endTurn() {
      const { notice } = await report('turn_end');
      if (notice) await bus.confirmNotice({ notice: { upTo: notice.upTo, scope: notice.scope }, continuedTurn: true });
      return notice !== null;
    },
  };
}

/** Two commits later, whatever the first of them set off has been decided. */
export async function settle({ user, nextTurn }) {
  for (let round = 0; round < 3; round++) await user.markRead({ ids: [] });
  await nextTurn();
}
