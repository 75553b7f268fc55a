import { startBus } from '@crewline/bus';
import { expect, onTestFinished } from 'vitest';

export const WRITTEN_AT = Date.UTC(2026, 0, 15, 9);
export const AMQ_ROOT = '/srv/shop/.agent-mail';
export const CONTROLLER = { name: 'notes', controller: 'sample-controller' };
export const CONVERSATION = { harness: 'codex', conversation: 'sample-conversation' };
export const MEMBER_TOKEN = 'not-a-secret-'.padEnd(32, '0');
export const KEYED_SEND = { input: { to: ['bo'], body: 'Sent once, however often it is tried.' }, key: 'sample-key' };
export const PRUNED_ID = '2026-01-01T09-00-00.000Z_pid1_00000001';

/** No time passes, so only a wait of none ever ends. */
function setTimer(ms, callback) {
  const timer = ms <= 0 ? setImmediate(callback) : undefined;
  return () => clearImmediate(timer);
}

/** The real rules on a made-up machine, whose clock stands still and whose folders are never touched. */
export async function startSampleBus(store, now = () => WRITTEN_AT) {
  const errors = [];
  const running = await startBus({
    store,
    clock: { now, setTimer },
    site: 'sample:/srv/crewline',
    wakeBudget: () => ({ perTenMinutes: 12, withoutPerson: 30 }),
    recovery: () => ({ cushionSeconds: 15, firstRetrySeconds: 60, noProgressSeconds: 900 }),
    isProcessAlive: () => true,
    amqHost: {
      inspect: (root) => ({ root, origins: [root], handles: [{ handle: 'cy' }], warnings: [] }),
      serve: async () => undefined,
      leave: async () => undefined,
    },
    onError: (error) => errors.push(error),
  });
  onTestFinished(async () => {
    await running.stop();
    expect(errors).toEqual([]);
  });
  return running.bus;
}

export const as = (agent) => ({ caller: { agent } });
