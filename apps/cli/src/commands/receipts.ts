import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { deliveryTable } from '../views/deliveries.ts';

export function addReceiptCommands(program: CrewlineCommand, session: Session): void {
  program
    .command('ack')
    .description('acknowledge a message')
    .argument('<id>', 'the message')
    .examples('ack 1f0c77a3')
    .action(async (id: string) => {
      const acknowledged = await session.bus.ack({ id });
      const { shortId, delivery } = acknowledged.message;
      await session.output.show(acknowledged, () => [
        ['Acknowledged ', styled('cyan', shortId)],
        ...(delivery?.unread ? [styled('dim', `It stays unread until it is shown: crewline read ${shortId}`)] : []),
      ]);
    });

  program
    .command('receipts')
    .description('show how far a message got with each recipient')
    .argument('<id>', 'the message')
    .examples('receipts 1f0c77a3')
    .action(async (id: string) => {
      const { message, deliveries } = await session.bus.receipts({ id });
      await session.output.show({ message, deliveries }, () => [deliveryTable(deliveries)]);
    });
}
