import { onTestFinished } from 'vitest';

/** An agent whose harness is played by the test: it reports its own moments, and is online until it is killed. */
export async function reportingAgent(world, alias, { process = `${alias}-process` } = {}) {
  const project = { key: world.project, name: 'shop' };
  const caller = { agent: alias, harness: 'claude', conversation: `${alias}-conversation`, process, project };
  const report = (input) => world.bus.report({ reportsPermission: true, ...input }, { caller });
  await report({ moment: 'start', source: 'opened' });

  const stopper = new AbortController();
  const kill = () => stopper.abort();
  onTestFinished(kill);
  await new Promise((resolve, reject) => {
    const sentinel = world.bus.attend({ role: 'sentinel', wakes: true }, { caller, signal: stopper.signal });
    (async () => {
      for await (const state of sentinel) resolve(state);
    })().catch(reject);
  });

  return {
    caller,
    report,
    kill,
    /** Opens a prompt, and gives its id. */
    ask: async (asked) =>
      (await report({ moment: 'permission', asked: { kind: 'command', canBeAnswered: true, ...asked } })).promptId,
    /** What its harness would be handed, once that has come or, with no wait, so far. */
    answerTo: async (id, wait = 30) => (await world.bus.awaitAnswer({ id, wait }, { caller })).answer,
    async take(title) {
      const { id } = (await world.bus.createTask({ target: alias, title })).task;
      await world.bus.claimTask({ id }, { caller });
      return id;
    },
  };
}
