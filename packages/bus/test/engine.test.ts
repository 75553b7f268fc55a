import { operations, routes } from '@crewline/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { newAgent, putAgent } from '../src/core/agents/agent-record.ts';
import { planTask } from '../src/core/tasks/create-task.ts';
import { startEngine } from '../src/engine/engine.ts';
import { refusal, testBus } from './test-bus.ts';

/** An engine with no rules of its own, on the store of a bus that shows what it wrote. */
async function testEngine() {
  const bus = await testBus();
  const followed = [];
  const engine = await startEngine(
    { store: bus.store, clock: bus.clock, onError: expect.unreachable },
    { onCall() {}, hooks: [], followUps: [async (_steps, changes) => void followed.push(...changes)] },
  );
  onTestFinished(() => engine.journal.close());
  return { ...bus, engine, followed };
}

const joining = (alias) => putAgent({ ...newAgent(alias, 0), project: 'shop' }, 'agent.joined');

async function planned(batch, title) {
  const sender = { kind: 'operator', alias: 'user' };
  const target = { target: 'bo', project: 'shop', changes: [], warnings: [] };
  return (await planTask(batch, sender, target, { title, body: '', priority: 'normal', after: [] })).changes;
}

test('steps that end in a refusal store nothing, and the other writes of their batch are kept', async () => {
  const { engine, store, followed } = await testEngine();
  const before = await store.lastPosition();
  const [, refused, seen] = await Promise.all([
    engine.write(async () => ({ changes: [joining('first')] })),
    refusal(
      engine.writeSteps(async (steps) => {
        steps.stage([joining('applied')]);
        expect(await steps.read((reader) => reader.findAgents(['applied']))).toHaveLength(1);
        steps.stage([joining('waiting')]);
        throw new Error('No');
      }),
    ),
    engine.writeSteps(async (steps) => {
      steps.stage([joining('last')]);
      return { changes: [], result: await steps.agents(['first', 'applied', 'waiting']) };
    }),
  ]);

  expect(refused.message).toBe('No');
  expect(seen).toMatchObject([{ alias: 'first' }]);
  expect(followed.map(({ agent }) => agent.alias)).toEqual(['first', 'last']);
  expect(await store.readJournal(before, 10)).toMatchObject([{ alias: 'first' }, { alias: 'last' }]);
});

test('tasks that one rule plans get a number each, and a refused rule uses up none', async () => {
  const { engine, user } = await testEngine();
  await Promise.all([
    refusal(engine.write((batch) => planned(batch, 'Refused').then(() => Promise.reject(new Error('No'))))),
    engine.write(async (batch) => ({ changes: [...(await planned(batch, 'One')), ...(await planned(batch, 'Two'))] })),
    engine.write(async (batch) => ({ changes: await planned(batch, 'Three') })),
  ]);
  expect((await user.tasks()).tasks.map(({ id, title }) => `${id} ${title}`)).toEqual(['t1 One', 't2 Two', 't3 Three']);
});

test('an event of a type that this daemon does not know is shown only to the operator', async () => {
  const { engine, store, ada, event } = await testEngine();
  const after = await store.lastPosition();
  const unknown = { ...joining('cy'), event: { type: 'prompt.asked', alias: 'ada', projects: ['shop'] } };
  await engine.write(async () => ({ changes: [unknown, joining('di')] }));

  expect(await event({}, after)).toMatchObject({ type: 'prompt.asked' });
  for await (const first of ada.events({ after })) return expect(first).toMatchObject({ alias: 'di' });
  expect.unreachable('the stream ended');
});

test('the operations that say they wait are those that take a number of seconds to wait', () => {
  const names = Object.keys(routes);
  expect(names.filter((name) => routes[name].waits)).toEqual(names.filter((name) => operations[name].input.shape.wait));
});
