import type { FinalState } from './history.ts';

async function allPages(list: (page: object) => Promise<{ nextCursor: string | null }>, field: string) {
  const items = [];
  let cursor: string | undefined;
  do {
    const page = await list({ limit: 1000, cursor });
    items.push(...page[field]);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

export async function readFinalState(bus, aliases: string[]): Promise<FinalState> {
  const deliveries = [];
  for (const alias of aliases) {
    const messages = await allPages((page) => bus.inbox({ target: alias, status: 'all', ...page }), 'messages');
    for (const { id, body, created, delivery } of messages) {
      const isWithdrawn = delivery.state === 'withdrawn';
      deliveries.push({ id, alias, body, created, isRead: !delivery.unread && !isWithdrawn, isWithdrawn });
    }
  }

  const events = [];
  const { position } = await bus.journal({});
  for await (const event of bus.events({ after: 0 })) {
    if (/^(task|reservation)\./.test(event.type)) events.push(event);
    if (event.position >= position) break;
  }
  const tasks = await allPages(bus.tasks, 'tasks');
  return { deliveries, events, tasks, reservations: await allPages(bus.reservations, 'reservations') };
}
