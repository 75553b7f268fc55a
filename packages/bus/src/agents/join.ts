import { BusError, OPERATOR, quote, type Caller, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, ConnectionRecord } from '@crewline/store';
import type { Batch } from '../engine/batch.ts';
import type { Plan } from '../engine/group-commit.ts';
import { once } from '../engine/once.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import { aliasOfConversation, checkAlias, conversationKey } from './actor.ts';
import { describeAgent, putAgent } from './agent-record.ts';
import { projectNamed, projectOfFolder } from './projects.ts';
import { unusedAlias } from './readable-alias.ts';

type Hold = Omit<ConnectionRecord, 'alias'>;

export function join(runtime: Runtime, input: ParsedInput<'join'>, { caller, key }: Call): Promise<Output<'join'>> {
  return runtime.write((batch) =>
    once(batch, {
      caller: caller.agent ?? OPERATOR,
      key,
      request: ['join', input],
      decide: () => planJoin(runtime, batch, input, caller),
      outcomeOf: ({ agent }) => agent.alias,
      recall: async (alias) => describeAgent(batch, (await batch.agent(alias)) as AgentRecord),
    }),
  );
}

/** Joins, or rejoins with whatever is not given left as it was. With a `hold`, the alias is held from the same moment. */
export async function planJoin(
  runtime: Runtime,
  batch: Batch,
  input: ParsedInput<'join'>,
  caller: Caller,
  hold?: Hold,
): Promise<Plan<Output<'join'>>> {
  const ownAlias = await aliasOfConversation(batch, caller);
  const alias = input.alias ?? ownAlias ?? caller.agent ?? (await unusedAlias(batch));
  checkAlias(alias);
  if (ownAlias !== undefined && ownAlias !== alias) await requireDeparted(batch, ownAlias);

  const connections = await batch.read((store) => store.listConnections(alias));
  const replaced = connections.filter(({ holder }) => holder !== null && holder === hold?.holder);
  const others = connections.filter((connection) => !replaced.includes(connection));
  if (ownAlias !== alias) refuseIfHeld(runtime, alias, others, caller);

  const before = await batch.agent(alias);
  const project = await chooseProject(batch, input.project, before, caller);
  const agent: AgentRecord = {
    alias,
    project: project.name,
    projectPinned: input.project !== undefined || (before?.projectPinned ?? false),
    label: input.label ?? before?.label ?? null,
    role: input.role ?? before?.role ?? null,
    presence: hold || others.length > 0 ? 'online' : 'away',
    joinedAt: before?.joinedAt ?? batch.now,
  };

  const changes = [...project.changes, putAgent(agent, 'agent.joined')];
  const conversation = conversationKey(caller);
  if (conversation !== undefined) changes.push({ type: 'bind-conversation', conversation, alias });
  for (const { id } of replaced) changes.push({ type: 'remove-connection', id });
  if (hold) changes.push({ type: 'add-connection', connection: { ...hold, alias } });
  return { changes, result: await describeAgent(batch, agent) };
}

async function requireDeparted(batch: Batch, alias: string): Promise<void> {
  if ((await batch.agent(alias))?.presence === 'departed') return;
  throw new BusError(
    'already_joined',
    `This conversation has already joined as ${quote(alias)}. Set a label to be found by another name, or leave first.`,
    { alias },
  );
}

function refuseIfHeld(runtime: Runtime, alias: string, connections: ConnectionRecord[], caller: Caller): void {
  const rival = connections.find(({ holder, daemon, pid }) => {
    // Somebody who already acts under the alias may well be the one who waits under it.
    if (holder === null) return caller.agent !== alias;
    return daemon === runtime.daemon || pid === null || runtime.isProcessAlive(pid);
  });
  if (!rival) return;
  const process = rival.pid === null ? 'another live process' : `another live process (pid ${rival.pid})`;
  throw new BusError(
    'alias_held',
    `The alias ${quote(alias)} is held by ${process}. Choose another alias, or end that process.`,
    {
      alias,
      pid: rival.pid,
    },
  );
}

async function chooseProject(
  batch: Batch,
  named: string | undefined,
  before: AgentRecord | undefined,
  { project: folder }: Caller,
): Promise<{ name: string | null; changes: Change[] }> {
  if (named !== undefined) return projectNamed(batch, named, folder);
  if (folder && !before?.projectPinned) return projectOfFolder(batch, folder);
  return { name: before?.project ?? '', changes: [] };
}
