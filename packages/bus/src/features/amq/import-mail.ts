import { BusError, isBusError, OPERATOR, type AmqCopy, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, MessageRecord } from '@crewline/store';
import { requireOperator } from '../../core/access/require-human.ts';
import { sharedWith } from '../../core/access/visibility.ts';
import { putAgent } from '../../core/agents/agent-record.ts';
import { whoseNewMail } from '../../core/attention/unread-mail.ts';
import { planStoring } from '../../core/mail/compose.ts';
import { findDelivery, updateDelivery } from '../../core/mail/delivery-record.ts';
import { findTwin, readMessageFile, unlessReproducible } from '../../core/mail/message-file.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch } from '../../engine/batch.ts';
import { renamed } from './rename.ts';

/** The sender of an imported file that says it is from `user`. */
const AMQ_USER = 'amq-user';

type Import = ParsedInput<'importMail'>;
export type Verdict = Output<'crossIn'>;

/** A fault of the file is that file's verdict, and stops nothing else. */
export async function verdictOn(attempt: () => Promise<Verdict['result']>): Promise<Verdict> {
  try {
    return { result: await attempt() };
  } catch (error) {
    if (!isBusError(error) || error.exitCode === 1) throw error;
    return { result: 'refused', reason: error.message };
  }
}

export function importMail(
  runtime: Runtime,
  { aliases, messages, dryRun }: Import,
  { caller }: Call,
): Promise<Output<'importMail'>> {
  return runtime.writeSteps(async (batch) => {
    await requireOperator(batch, caller, 'import mail');
    const byHandle = new Map(aliases.map(({ handle, alias }) => [handle, alias]));
    const unroused: string[] = [];
    for (const agent of await batch.agents([...byHandle.values()]))
      if (!(await whoseNewMail(batch, agent))) unroused.push(agent.alias);

    const verdicts: Verdict[] = [];
    for (const message of messages) {
      const attempt = async (): Promise<Verdict['result']> => {
        const { result, changes } = await planImport(
          batch,
          message,
          (handle) => byHandle.get(handle) ?? handle,
          dryRun,
        );
        // Staged at once, since the next file may have the same id.
        if (!dryRun) batch.stage(changes);
        return result;
      };
      verdicts.push(await verdictOn(attempt));
    }
    const isNews = !dryRun && verdicts.some(({ result }) => result === 'stored');
    return { changes: isNews ? await markAsWoken(batch, unroused) : [], result: { verdicts } };
  });
}

/** Old mail counts as mail that a wake has been spent on. An agent with newer mail is to be woken anyway. */
async function markAsWoken(batch: Batch, aliases: readonly string[]): Promise<Change[]> {
  const upTo = await batch.read((store) => store.lastPosition());
  return (await batch.agents(aliases)).map((agent) =>
    putAgent({ ...agent, attention: { ...agent.attention, urgedUpTo: upTo, overdueUpTo: upTo } }),
  );
}

async function planImport(
  batch: Batch,
  { file, copies }: Import['messages'][number],
  aliasOf: (handle: string) => string,
  dryRun: boolean,
): Promise<{ result: Verdict['result']; changes: Change[] }> {
  const message = readMessageFile(file);
  // A root keeps its files, so every later import meets what was pruned.
  if (await batch.read((store) => store.wasPruned(message.header.id))) return { result: 'duplicate', changes: [] };
  const readTimes = readTimesOf(copies, aliasOf);
  const twin = await findTwin(batch, file, message);
  const receipted = copies.filter(({ hasReceipt }) => hasReceipt);
  if (twin) return { result: 'duplicate', changes: await catchUp(batch, twin, readTimesOf(receipted, aliasOf)) };
  if (dryRun) return { result: 'stored', changes: [] };

  // A file may lie in the mailbox of somebody whom it does not name.
  const named = renamed(message.header, aliasOf);
  // Any program can write a file, so one that says it is from the operator proves nothing.
  const isAsOperator = named.from === OPERATOR;
  const header = {
    ...named,
    from: isAsOperator ? AMQ_USER : named.from,
    to: [...new Set([...named.to, ...readTimes.keys()])],
  };
  const recipients: AgentRecord[] = await batch.agents(header.to);
  if (recipients.length < header.to.length)
    throw new BusError('unknown_target', 'One of its recipients has no agent. Import the root again.');

  const original = {
    file: unlessReproducible(file, { header, body: message.body }),
    copies: copies.map(({ session, handle, box }) => ({ session, handle, box, alias: aliasOf(handle) })),
  };
  const deliveries = [...readTimes].map(([alias, readAt]) => ({ alias, readAt }));
  const envelope = { fromProject: sharedWith(await batch.agent(header.from)), recipients, isOld: true };
  const { changes } = planStoring(batch, { header, body: message.body, original, deliveries }, envelope);
  if (isAsOperator) changes.push({ type: 'add-outside-sender', alias: AMQ_USER });
  return { result: 'stored', changes };
}

/** When each alias that has a copy read it, or null. */
function readTimesOf(copies: readonly AmqCopy[], aliasOf: (handle: string) => string): Map<string, number | null> {
  const readTimes = new Map<string, number | null>();
  for (const { handle, box, readAt } of copies) {
    const alias = aliasOf(handle);
    if (box === 'inbox') readTimes.set(alias, readTimes.get(alias) ?? (Date.parse(readAt ?? '') || null));
  }
  return readTimes;
}

/** What has been read in AMQ since the last import. Only a receipt says so, since a link moves unread mail too. */
async function catchUp(batch: Batch, message: MessageRecord, readTimes: Map<string, number | null>): Promise<Change[]> {
  const changes: Change[] = [];
  for (const [alias, readAt] of readTimes) {
    const delivery = readAt === null ? undefined : await findDelivery(batch, alias, message);
    if (delivery?.readAt === null) changes.push(updateDelivery(message, { ...delivery, readAt }, 'delivery.read'));
  }
  return changes;
}
