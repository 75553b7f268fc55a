import {
  as,
  CONTROLLER,
  CONVERSATION,
  KEYED_SEND,
  MEMBER_TOKEN,
  PRUNED_ID,
  AMQ_ROOT,
  startSampleBus,
} from './sample-bus.ts';

const each = (items, read) => Promise.all(items.map(read));

/** What the product says of a sample. Every table has a part in it. */
export async function readWhole(store) {
  // No operation gives these as they are stored, and a bus that starts takes over the holds and adds to the journal.
  const stored = {
    connections: await store.listConnections(),
    projects: await store.listProjects(),
    isOutsideSender: await store.isOutsideSender('ci'),
    wasPruned: await store.wasPruned(PRUNED_ID),
    pruningMarks: await store.readPruningMarks(),
    expiring: (await store.listExpiring(100)).map(({ header }) => header.id),
    dependents: await store.listDependents(1, 0, 100),
    cascades: await store.listCascades(),
    offer: await store.findOffer('bo'),
    helperRequests: await store.listHelperRequests('user'),
    journal: await store.readJournal(0, 1000),
  };

  const bus = await startSampleBus(store);
  const { agents } = await bus.agents({ all: true, limit: 100 });
  const inboxes = await each(agents, ({ alias }) => bus.inbox({ target: alias, status: 'all', limit: 100 }));
  const ids = [...new Set(inboxes.flatMap(({ messages }) => messages.map(({ id }) => id)))];
  const { tasks } = await bus.tasks({});
  const work = await bus.vaultWork(CONTROLLER);
  const answers = {
    ...stored,
    agents,
    inboxes,
    messages: await each(ids, async (id) => ({
      ...(await bus.messageFile({ id })),
      deliveries: (await bus.receipts({ id })).deliveries,
    })),
    thread: await bus.thread({ id: 'schema' }),
    found: (await bus.search({ query: 'schema final' })).messages.map(({ id }) => id).sort(),
    tasks: await each(tasks, ({ id }) => bus.task({ id })),
    reservations: await bus.reservations({ project: 'shop' }),
    changes: await bus.changes({ project: 'shop' }),
    values: await bus.values({ project: 'shop' }),
    vaults: await bus.vaults({}),
    notes: await bus.vaultNotes(CONTROLLER),
    vaultWork: work,
    vaultCommands: await each(work.commands, ({ id }) => bus.vaultCommand({ id })),
    crews: await bus.crews({}),
    tokens: await bus.tokens({}),
    devices: await bus.devices({}),
    links: await bus.links({}),
    crossings: await bus.linkWork({ root: AMQ_ROOT }),
    exported: (await bus.exportMail({ limit: 100 })).messages.map(({ id, copies }) => ({ id, copies })),
    ofConversation: (await bus.whoami({}, { caller: CONVERSATION })).agent.alias,
    ofToken: (await bus.whoami({}, { caller: { token: MEMBER_TOKEN } })).agent.alias,
    repeatedSend: await bus.send(KEYED_SEND.input, { ...as('ada'), key: KEYED_SEND.key }),
  };
  return JSON.parse(JSON.stringify(answers));
}
