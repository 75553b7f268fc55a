import {
  BUS_SENDER,
  BusError,
  LIMITS,
  quote,
  type CrewMember,
  type Output,
  type ParsedInput,
} from '@crewline/protocol';
import type { Change, CrewRecord } from '@crewline/store';
import { userRecordOf } from '../../core/access/owners.ts';
import { planDeparture } from '../../core/agents/departure.ts';
import { busNotice } from '../../core/mail/bus-notice.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { tasksOfMember } from '../../core/tasks/capacity.ts';
import { creatorOf } from '../../core/tasks/task-mail.ts';
import { tellOfTasks, type TaskNotice } from '../../core/tasks/task-notices.ts';
import { addStep, putTask, taskIdOf } from '../../core/tasks/task-record.ts';
import type { Batch, Steps } from '../../engine/batch.ts';
import { findOwnCrew, putCrew, toCrew } from './crew-record.ts';

/** A member never comes back, so its tasks fail where another agent's would reopen. Gives how many did. */
async function removeMember(batch: Steps, { alias }: CrewMember, why: string): Promise<number> {
  const tasks = await tasksOfMember(batch, alias, Number.MAX_SAFE_INTEGER);
  const notices: TaskNotice[] = [];
  for (const before of tasks) {
    const task = { ...before, status: 'failed', holder: alias, lease: null, updatedAt: batch.now } as const;
    const [id, note] = [taskIdOf(task.number), `${alias} is gone: ${why}.`];
    batch.stage([
      putTask(before, task, 'task.updated', BUS_SENDER),
      ...addStep(batch, task, { at: batch.now, by: BUS_SENDER, status: 'failed', note }),
    ]);
    notices.push({
      to: await creatorOf(batch, task),
      task,
      subject: `Task ${id} failed`,
      body: `${note} So ${id} has failed.\n`,
    });
  }
  batch.stage(await tellOfTasks(batch, 'failed', notices));

  const agent = await batch.agent(alias);
  if (agent) batch.stage((await planDeparture(batch, agent, why)).changes);
  batch.stage([{ type: 'revoke-tokens', alias }]);
  return tasks.length;
}

export function endMember(
  runtime: Runtime,
  { id, member: name, ending, isFault, log }: ParsedInput<'endMember'>,
  { caller }: Call,
): Promise<Output<'endMember'>> {
  return runtime.writeSteps(async (batch) => {
    const before = await findOwnCrew(batch, caller, id, 'end a member');
    const member = before.members.find((candidate) => candidate.name === name);
    if (!member) throw new BusError('unknown_member', `The crew ${id} has no member ${quote(name)}.`);
    if (member.state !== 'running') return { changes: [], result: { crew: toCrew(before) } };

    const hasDied = (await removeMember(batch, member, ending)) > 0 || isFault;
    const ended = { ...member, state: hasDied ? 'died' : 'exited', ending } as const;
    const crew = { ...before, members: before.members.with(before.members.indexOf(member), ended) };
    const type = hasDied ? 'crew.member_died' : 'crew.member_exited';
    const changes = [putCrew(crew, { type, member: name, detail: ending })];
    changes.push(...(await tellThoseWaiting(batch, ended)));
    if (hasDied) changes.push(...(await deathNotice(batch, crew, ended, log)));
    return { changes, result: { crew: toCrew(crew) } };
  });
}

/** Whoever waits for a reply would wait for ever. */
async function tellThoseWaiting(batch: Batch, { alias, ending }: CrewMember): Promise<Change[]> {
  const query = { alias, status: 'all', order: 'newest', filter: {}, limit: LIMITS.pageSize } as const;
  const unanswered = (await batch.read((store) => store.readInbox(query))).entries
    .filter(({ delivery, message }) => delivery.answeredAt === null && message.header.context?.task === undefined)
    .map(({ message }) => message.header.from);
  const body = `${alias} is gone for good: ${ending ?? ''}. No reply to your mail will come.\n`;
  return (await batch.agents([...new Set(unanswered)]))
    .filter(({ presence }) => presence !== 'departed')
    .flatMap((sender) => busNotice(batch, sender, { subject: `${alias} has ended`, body }));
}

async function deathNotice(
  batch: Batch,
  { id, owner }: CrewRecord,
  { name, alias, ending }: CrewMember,
  log: string,
): Promise<Change[]> {
  // The log is the member's words, and so stands behind a margin.
  const tail = log === '' ? 'Its log is empty.' : `Its log ends:\n\n${log.replace(/^/gm, '    ')}`;
  return busNotice(batch, await userRecordOf(batch, { owner }), {
    subject: `${alias} has died`,
    context: { agent: alias, about: 'death' },
    body: `${name} of the crew ${id} is gone: ${ending ?? ''}. See \`crewline crew logs ${name} --crew ${id}\`. ${tail}\n`,
  });
}

export async function endCrew(batch: Steps, before: CrewRecord, ending: string): Promise<CrewRecord> {
  for (const member of before.members) if (member.state === 'running') await removeMember(batch, member, ending);
  const members = before.members.map((member): CrewMember =>
    member.state === 'running' ? { ...member, state: 'stopped' } : member,
  );
  const crew = { ...before, status: 'stopped', ending, hold: null, members } as const;
  batch.stage([putCrew(crew, { type: 'crew.stopped', detail: ending })]);
  return crew;
}
