import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, LinkRecord } from '@crewline/store';
import { checkCall } from '../../core/access/edges.ts';
import { requireOperator } from '../../core/access/require-human.ts';
import { sharedWith } from '../../core/access/visibility.ts';
import { planStoring } from '../../core/mail/compose.ts';
import { findDelivery } from '../../core/mail/delivery-record.ts';
import { findTwin, planAnswer, readMessageFile, unlessReproducible } from '../../core/mail/message-file.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch } from '../../engine/batch.ts';
import { verdictOn } from './import-mail.ts';
import { findLink, matchNewHandles, withHandles } from './link-record.ts';
import { renamed } from './rename.ts';

export function crossIn(
  runtime: Runtime,
  { root, mailbox, file }: ParsedInput<'crossIn'>,
  { caller }: Call,
): Promise<Output<'crossIn'>> {
  return runtime.write(async (batch) => {
    await requireOperator(batch, caller, 'carry mail for a root');
    const link = await findLink(batch, root);
    const owner = link.mailboxes.find(({ handle }) => handle === mailbox)?.alias;
    if (owner === undefined) throw new BusError('unknown_target', `${mailbox} is no bus agent's mailbox in that root.`);

    let changes: Change[] = [];
    const result = await verdictOn(async () => {
      changes = await planArrival(batch, link, { handle: mailbox, alias: owner }, file);
      return changes.length > 0 ? 'stored' : 'duplicate';
    });
    return { changes, result };
  });
}

/** The first copy to arrive brings the message to every bus agent that it names. */
async function planArrival(
  batch: Batch,
  before: LinkRecord,
  owner: LinkRecord['handles'][number],
  file: string,
): Promise<Change[]> {
  const message = readMessageFile(file);
  const twin = await findTwin(batch, file, message);
  if (twin && (await findDelivery(batch, owner.alias, twin))) return [];
  if (twin) throw new BusError('id_taken', `The bus has this message already, and not for ${owner.alias}.`);

  const { from, to } = message.header;
  const { link, sender, changes } = await senderOf(batch, before, from);
  const pairs = [...link.handles, ...link.mailboxes];
  const aliasOf = (handle: string): string => pairs.find((pair) => pair.handle === handle)?.alias ?? handle;
  const known = [...new Set([...to, owner.handle])].filter((handle) => pairs.some((pair) => pair.handle === handle));
  const header = { ...renamed(message.header, aliasOf), to: known.map(aliasOf) };

  const recipients = await batch.agents(header.to);
  for (const recipient of recipients) checkCall({ kind: 'agent', alias: sender.alias, agent: sender }, recipient);
  const mailboxes = link.mailboxes.filter(({ handle }) => known.includes(handle));
  const copies = [
    { session: null, handle: from, alias: sender.alias, box: 'sent' } as const,
    ...mailboxes.map(({ handle, alias }) => ({ session: null, handle, alias, box: 'inbox' }) as const),
  ];
  const original = { file: unlessReproducible(file, { header, body: message.body }), copies };
  // AMQ has given its own agents their copies, and none goes back.
  const deliveries = mailboxes.map(({ alias }) => ({ alias, readAt: null }));
  const stored = planStoring(
    batch,
    { header, body: message.body, original, deliveries },
    { fromProject: sharedWith(sender), recipients },
  );
  return [...changes, ...stored.changes, ...(await planAnswer(batch, header))];
}

/** Only one of the root's own handles. AMQ lets one send that has no mailbox yet. */
async function senderOf(
  batch: Batch,
  before: LinkRecord,
  handle: string,
): Promise<{ link: LinkRecord; sender: AgentRecord; changes: Change[] }> {
  const matches = await matchNewHandles(
    batch,
    before,
    before.handles.some((pair) => pair.handle === handle) ? [] : [{ handle }],
  );
  const { link, changes } = await withHandles(
    batch,
    before,
    matches.filter(({ clash }) => clash === undefined),
  );
  const alias = link.handles.find((pair) => pair.handle === handle)?.alias;
  const arrived = changes.find((change) => change.type === 'put-agent')?.agent;
  const sender = alias === undefined ? undefined : (arrived ?? (await batch.agent(alias)));
  if (!sender) throw new BusError('not_the_sender', `A file in the root cannot speak as ${handle}, who is on the bus.`);
  return {
    link,
    sender,
    changes: arrived ? [...changes, { type: 'put-link', link, event: { type: 'amq.linked', root: link.root } }] : [],
  };
}
