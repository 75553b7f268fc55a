import { EventEmitter, once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { createClient } from '@crewline/client';
import { onTestFinished } from 'vitest';
import { randomFor } from '../support/random.ts';
import { createWorld } from '../support/world.ts';
import { daemonsInTurn } from './daemons.ts';
import { readFinalState } from './final-state.ts';
import type { Entry } from './history.ts';
import { agentAtWork } from './workload.ts';

const ALIASES = Array.from({ length: 16 }, (_, index) => `a${index}`);

/** Long enough for the search index to be at work, and for the log to be folded into the database. */
const LONG_LIFE_MS = 1000;

interface Plan {
  kills: number;
  /** The least that each client does under each daemon. */
  callsEach?: number;
  plant?: string;
}

/** Kills one daemon after another under sixteen clients, which get over it by the client's own retries. */
export async function crashRun({ kills, callsEach = 2, plant }: Plan) {
  const world = createWorld();
  const daemons = daemonsInTurn(world, plant);
  await daemons.startNext({ isLast: kills === 0 });
  const caller = { project: { key: world.project, name: 'shop' } };
  await Promise.all(ALIASES.map((alias) => world.bus.join({ alias }, { caller })));

  let steps = 0;
  let isOver = false;
  onTestFinished(() => void (isOver = true));
  const lander = createClient({ env: world.env, daemon: daemons.forClients });
  const team = { aliases: ALIASES, tasks: [], reviewed: new Set<string>(), submitted: [], lander, step: () => ++steps };
  const answers = new EventEmitter().setMaxListeners(ALIASES.length);
  const working = ALIASES.map(async (agent) => {
    const bus = createClient({ env: world.env, caller: { agent }, daemon: daemons.forClients });
    const move = agentAtWork(bus, agent, team);
    const history: Entry[] = [];
    while (!isOver) answers.emit(agent, history.push(await move()));
    return history;
  });
  // A client rightly gives up on a call that a dozen daemons in a row have dropped, so each is served by every daemon.
  const everyoneServed = () =>
    Promise.all(
      ALIASES.map(async (agent) => {
        for (let answered = 0; answered < callsEach; answered++) await once(answers, agent);
      }),
    );

  const random = randomFor('kills');
  const outages = [];
  while (outages.length < kills) {
    await everyoneServed();
    // This only chooses the moment of the kill: nothing is waited out.
    await pause(random.next() * (random.next() < 0.02 ? LONG_LIFE_MS : 40));
    const began = team.step();
    await daemons.kill(outages.length % 3 === 0 ? 'at a commit' : 'now');
    const deadAt = Date.now();
    await daemons.startNext({ isLast: outages.length + 1 === kills });
    outages.push({ began, deadAt, ended: team.step() });
    if (outages.length % 100 === 0) console.log(`${outages.length} kills`);
  }
  await everyoneServed();
  isOver = true;
  const histories = await Promise.all(working);

  const state = await readFinalState(world.bus, ALIASES);
  await world.bus.daemon.stop();
  return { world, histories, state, figures: figuresOf(histories.flat(), state, outages) };
}

/** Shows that the kills hit something. A write was cut off if it was made to one daemon and answered by a later one. */
function figuresOf(entries: Entry[], { deliveries }, outages) {
  const created = new Map(deliveries.map(({ id, created }) => [id, Date.parse(created)]));
  const writes = entries.filter(({ call }) => call !== 'fetch');
  const across = outages.map(({ ended }) => writes.filter((write) => write.began < ended && write.ended > ended));
  const cutOff = outages.map(({ began }, index) => across[index].filter((write) => write.began < began));
  const stored = outages.map(({ deadAt }, index) =>
    across[index].filter(({ call, ids }) => call === 'send' && created.get(ids?.[0]) <= deadAt),
  );
  return {
    kills: outages.length,
    calls: entries.length,
    acknowledgedWrites: writes.filter(({ error }) => !error).length,
    refusedWrites: writes.filter(({ error }) => error).length,
    writesCutOff: new Set(cutOff.flat()).size,
    killsWithWritesCutOff: cutOff.filter((cut) => cut.length > 0).length,
    sendsStoredButUnanswered: new Set(stored.flat()).size,
  };
}
