import { randomBytes } from 'node:crypto';
import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change, CrewRecord } from '@crewline/store';
import { aliasOfMember } from '../../core/access/edges.ts';
import { ownerFor } from '../../core/access/owners.ts';
import { requireHuman } from '../../core/access/require-human.ts';
import { hashToken } from '../../core/access/token-cache.ts';
import type { Actor } from '../../core/agents/actor.ts';
import { newAgent, putAgent } from '../../core/agents/agent-record.ts';
import { ownProject } from '../../core/agents/own-project.ts';
import { startsPaused } from '../../core/attention/pause.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch, Plan } from '../../engine/batch.ts';
import { once } from '../../engine/once.ts';
import { findCrew, putCrew, toCrew } from './crew-record.ts';
import { endIfUnsupervised } from './supervise.ts';

type Start = ParsedInput<'startCrew'>;

export async function startCrew(runtime: Runtime, input: Start, { caller, key }: Call): Promise<Output<'startCrew'>> {
  checkMembers(input);
  const started = await runtime.write(async (batch) => {
    const human = await requireHuman(batch, caller, 'start a crew');
    return once(batch, {
      caller: human.alias,
      key,
      request: ['startCrew', input],
      decide: () => planCrew(batch, human, input, caller.grant !== undefined),
      outcomeOf: ({ crew }) => crew.id,
      recall: async (id) => ({ crew: toCrew(await findCrew(batch, id)) }),
    });
  });
  endIfUnsupervised(runtime, started.crew.id);
  return started;
}

function checkMembers({ members }: Start): void {
  const names = new Set(members.map(({ name }) => name));
  const isSound =
    names.size === members.length &&
    new Set(members.map(({ token }) => token)).size === members.length &&
    members.filter(({ entry }) => entry).length === 1 &&
    members.every(({ calls }) => calls.every((name) => names.has(name)));
  if (isSound) return;
  throw new BusError(
    'invalid_input',
    'A crew needs distinct names and tokens, one entry member, and calls to its own members only. Admit its roster first.',
    { field: 'members' },
  );
}

async function unusedId(batch: Batch, names: readonly string[]): Promise<string> {
  for (let tries = 0; ; tries++) {
    const id = randomBytes(2 + Math.floor(tries / 8)).toString('hex');
    const namesakes = await batch.agents(names.map((name) => aliasOfMember(id, name)));
    if (namesakes.length === 0 && !(await batch.read((store) => store.findCrew(id)))) return id;
  }
}

async function planCrew(
  batch: Batch,
  human: Actor,
  { members, ...where }: Start,
  isRemote: boolean,
): Promise<Plan<Output<'startCrew'>>> {
  const { name: project, changes: registering } = await ownProject(batch, human, undefined);
  const owner = ownerFor(human);
  const isPaused = await startsPaused(batch, { owner });
  const id = await unusedId(
    batch,
    members.map(({ name }) => name),
  );
  const crew: CrewRecord = {
    id,
    project,
    ...where,
    owner,
    isRemote,
    status: 'starting',
    ending: null,
    startedAt: batch.now,
    hold: null,
    members: [],
  };

  const changes: Change[] = [];
  for (const { token, ...member } of members) {
    const { name, entry, holds } = member;
    const alias = aliasOfMember(id, name);
    const tokenHash = hashToken(token);
    if (await batch.read((store) => store.findToken(tokenHash)))
      throw new BusError('invalid_input', `The token for ${name} is in use. Make a new one.`, { field: 'members' });

    const calls = member.calls.map((callee) => aliasOfMember(id, callee));
    const agent = { ...newAgent(alias, batch.now), project, projectPinned: true, label: name, isPaused, owner };
    crew.members.push({ ...member, alias, state: 'running', ending: null, worktree: null });
    changes.push(putAgent({ ...agent, crew: { id, name, isEntry: entry, holds, calls } }, 'agent.joined'), {
      type: 'add-token',
      token: { hash: tokenHash, alias },
    });
  }
  return {
    changes: [...registering, putCrew(crew, { type: 'crew.starting' }), ...changes],
    result: { crew: toCrew(crew) },
  };
}
