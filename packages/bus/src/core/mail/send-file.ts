import { BusError, OPERATOR, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { checkCall } from '../access/edges.ts';
import type { Call, Runtime } from '../runtime.ts';
import { resolveName } from '../targets/resolve-name.ts';
import { checkThread } from './check-thread.ts';
import { planStoring } from './compose.ts';
import { findTwin, planAnswer, readMessageFile, unlessReproducible } from './message-file.ts';
import { envelopeFrom, recall, submitMessage } from './submit.ts';

export function sendFile(runtime: Runtime, { file }: ParsedInput<'sendFile'>, call: Call): Promise<Output<'sendFile'>> {
  const { header: written, body } = readMessageFile(file);
  const header = { ...written, to: [...new Set(written.to)] };
  return submitMessage(runtime, call, {
    request: ['sendFile', file],
    targets: header.to,
    async decide(batch, sender) {
      if (header.from !== sender.alias) {
        const message = `That file is from ${quote(header.from)}, and you are ${sender.alias}. Send only your own.`;
        throw new BusError('not_the_sender', message, { from: header.from });
      }
      if (await findTwin(batch, file, { header: written, body }))
        return { changes: [], result: await recall(batch, header.id) };

      await checkThread(batch, sender, header.thread);
      // A file stands as it is, so it names aliases and no labels.
      const recipients: AgentRecord[] = [];
      for (const alias of header.to)
        recipients.push(checkCall(sender, await resolveName(batch, sender, alias, async () => null)));
      const owner = sender.kind === 'agent' ? sender.agent.owner : undefined;
      if (owner !== undefined && header.to.includes(OPERATOR))
        throw new BusError(
          'invalid_message',
          `A file stands as it is, and to you user means ${owner}. Address it to ${owner}.`,
        );
      const original = { file: unlessReproducible(file, { header, body }), copies: null };
      const plan = planStoring(batch, { header, body, original }, { ...envelopeFrom(sender), recipients });
      plan.changes.push(...(await planAnswer(batch, header)));
      return plan;
    },
  });
}
