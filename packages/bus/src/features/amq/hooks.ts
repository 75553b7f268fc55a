import type { Change } from '@crewline/store';
import type { Hooks } from '../../engine/hooks.ts';

/** Queues the mail and the receipts that a bridge has to write into its root. */
export const amqHooks: Hooks = {
  onMessageStored({ header: { id }, deliveries }, recipients) {
    // A message with deliveries of its own came from a root, and does not go back.
    if (deliveries) return [];
    return recipients.flatMap(({ alias, amq }): Change[] =>
      amq?.linkedRoot
        ? [{ type: 'queue-crossing', crossing: { root: amq.linkedRoot, kind: 'message', id, alias } }]
        : [],
    );
  },

  async onMessageRead(view, { header: { id, from } }, alias) {
    const amq = (await view.agent(from))?.amq;
    const root = amq?.linkedRoot ?? (amq?.hasJoined ? undefined : amq?.formerRoot);
    return root ? [{ type: 'queue-crossing', crossing: { root, kind: 'receipt', id, alias } }] : [];
  },
};
