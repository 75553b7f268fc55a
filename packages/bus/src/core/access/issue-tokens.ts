import { randomBytes } from 'node:crypto';
import {
  BusError,
  OPERATOR,
  parseDuration,
  quote,
  type BusEvent,
  type Output,
  type ParsedInput,
  type Token,
} from '@crewline/protocol';
import type { AgentRecord, Change, IssuedTokenRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { toTime } from '../../engine/clock.ts';
import { once } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import { checkAlias } from '../agents/actor.ts';
import { newAgent, putAgent } from '../agents/agent-record.ts';
import { projectNamed } from '../agents/projects.ts';
import type { Call, Runtime } from '../runtime.ts';
import { planSigningOut } from './devices.ts';
import { isSenderName } from './owners.ts';
import { requireOperator } from './require-human.ts';
import { hasExpired, hashToken, newSecret } from './token-cache.ts';

type Request = ParsedInput<'createToken'>;

function toToken(record: IssuedTokenRecord, now: number): Token {
  const { id, kind, alias: name, projects, createdAt, expiresAt } = record;
  const created = toTime(createdAt);
  return { id, kind, name, projects, created, expires: toTime(expiresAt), expired: hasExpired(record, now) };
}

function eventOf(type: 'token.created' | 'token.revoked', { id, kind, alias }: IssuedTokenRecord): BusEvent {
  return { type, tokenId: id, kind, name: alias };
}

/** Those of browsers are listed as devices. */
async function listTokens(view: View): Promise<IssuedTokenRecord[]> {
  return (await view.read((store) => store.listIssuedTokens())).filter(({ device }) => !device);
}

async function findIssued(view: View, id: string): Promise<IssuedTokenRecord> {
  const record = (await listTokens(view)).find((token) => token.id === id);
  if (record) return record;
  // Without what was typed, which may be the secret.
  throw new BusError('unknown_token', 'No token has that id, or it is revoked already. See: crewline token list');
}

export function createToken(runtime: Runtime, input: Request, { caller, key }: Call): Promise<Output<'createToken'>> {
  checkRequest(input);
  const token = newSecret();
  const hash = hashToken(token);
  return runtime.writeSteps(async (batch) => {
    await requireOperator(batch, caller, 'create a token');
    return once(batch, {
      caller: OPERATOR,
      key,
      request: ['createToken', input],
      async decide() {
        const record: IssuedTokenRecord = {
          hash,
          id: randomBytes(6).toString('hex'),
          kind: input.kind,
          alias: input.name ?? OPERATOR,
          projects: [...new Set(input.projects)],
          createdAt: batch.now,
          expiresAt: input.expires === undefined ? null : batch.now + parseDuration(input.expires),
        };
        const changes = await planHolder(batch, record);
        changes.push({ type: 'add-token', token: record, event: eventOf('token.created', record) });
        return { changes, result: { ...toToken(record, batch.now), token } };
      },
      outcomeOf: ({ id }) => id,
      // The first secret was lost with its answer, so this one takes its place.
      async recall(id) {
        const first = await findIssued(batch, id);
        batch.stage([
          { type: 'remove-token', hash: first.hash, event: undefined },
          { type: 'add-token', token: { ...first, hash } },
        ]);
        return { ...toToken(first, batch.now), token };
      },
    });
  });
}

function checkRequest({ kind, name, projects, expires }: Request): void {
  if (expires !== undefined && parseDuration(expires) === 0)
    throw new BusError('invalid_duration', 'That would expire at once. Give a duration such as 30d.');
  if (kind === 'operator') {
    if (name === undefined && projects.length === 0) return;
    throw new BusError('invalid_input', "The operator's token is for the whole bus. Give it no name and no project.");
  }
  if (name === undefined) throw new BusError('invalid_input', `Name the ${kind}.`, { field: 'name' });
  checkAlias(name);
  if (kind !== 'agent' && projects.length === 0)
    throw new BusError('invalid_input', `A ${kind}'s token needs a project. Give one with --project.`, {
      field: 'projects',
    });
}

/** Makes its projects, and the agent or person that it is. One name never stands for two kinds of thing. */
async function planHolder(batch: Batch, { kind, alias, projects }: IssuedTokenRecord): Promise<Change[]> {
  if (kind === 'operator') return [];
  const before = await batch.agent(alias);
  const taken = before
    ? before.person
      ? 'person'
      : before.crew || before.amq?.linkedRoot
        ? 'member of a crew or an AMQ root'
        : 'agent'
    : (await isSenderName(batch, alias)) && 'sender';
  if (taken && taken !== kind)
    throw new BusError(
      'alias_held',
      `${quote(alias)} is the name of ${taken === 'agent' ? 'an' : 'a'} ${taken}. Choose another.`,
      { alias },
    );

  if (kind === 'agent') refuseMove(before, projects);

  const changes: Change[] = [];
  for (const project of projects) changes.push(...(await projectNamed(batch, project, undefined)).changes);
  const agent = before ?? { ...newAgent(alias, batch.now), lastActiveAt: null };
  if (kind === 'person') {
    const all = [...new Set([...(agent.person?.projects ?? []), ...projects])];
    const person = { wakers: [], ...agent.person, projects: all };
    changes.push(putAgent({ ...agent, person }, before ? 'agent.updated' : 'agent.joined'));
  } else if (kind === 'agent' && (!before || (!before.project && projects.length > 0))) {
    const placed = { ...agent, project: projects[0] ?? '', projectPinned: projects.length > 0 };
    changes.push(putAgent(placed, before ? 'agent.updated' : 'agent.joined'));
  }
  return changes;
}

/** Moving the agent would take its mail to another project, and leaving it would make a token that refuses every call. */
function refuseMove(agent: AgentRecord | undefined, projects: readonly string[]): void {
  if (!agent?.project || projects.length === 0 || projects.includes(agent.project)) return;
  const { alias, project } = agent;
  throw new BusError(
    'alias_held',
    `The agent ${alias} is in the project ${quote(project)}, which that token would lack. Add that project, choose another alias, or move the agent first: crewline join ${alias} --project ${projects[0] ?? ''}`,
    { alias, project },
  );
}

export async function tokens({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'tokens'>> {
  await requireOperator(view, caller, 'list the tokens');
  const issued = (await listTokens(view)).sort((a, b) => a.createdAt - b.createdAt);
  return { tokens: issued.map((record) => toToken(record, view.now)) };
}

export async function revokeToken(
  runtime: Runtime,
  { id }: ParsedInput<'revokeToken'>,
  { caller, key }: Call,
): Promise<Token> {
  const revoked = await runtime.write(async (batch) => {
    await requireOperator(batch, caller, 'revoke a token');
    return once<Token>(batch, {
      caller: OPERATOR,
      key,
      request: ['revokeToken', id],
      async decide() {
        const record = await findIssued(batch, id);
        const event = eventOf('token.revoked', record);
        const changes = await withoutProjectsOf(batch, record);
        changes.push(...(await planSigningOut(batch, ({ device }) => device.parent === id)), {
          type: 'remove-token',
          hash: record.hash,
          event,
        });
        return { changes, result: toToken(record, batch.now) };
      },
      outcomeOf: (token) => JSON.stringify(token),
      recall: async (outcome) => JSON.parse(outcome) as Token,
    });
  });
  runtime.tokens.forget();
  return revoked;
}

/** A person is listed in a project, and gets its mail, only while they have a token for it. */
async function withoutProjectsOf(batch: Batch, revoked: IssuedTokenRecord): Promise<Change[]> {
  const agent = await batch.agent(revoked.alias);
  if (!agent?.person) return [];
  const kept = (await listTokens(batch))
    .filter(({ alias, id }) => alias === revoked.alias && id !== revoked.id)
    .flatMap(({ projects }) => projects);
  return [putAgent({ ...agent, person: { ...agent.person, projects: [...new Set(kept)] } })];
}

export async function ownToken(
  { view, store }: Runtime,
  _input: unknown,
  { caller: { grant } }: Call,
): Promise<Output<'ownToken'>> {
  if (!grant) throw new BusError('unknown_token', 'This call came with no token that the operator issued. Give one.');
  const ofAgent = grant.kind === 'agent' ? (await view.agent(grant.alias))?.project : undefined;
  const names = grant.projects.length === 0 && ofAgent ? [ofAgent] : grant.projects;
  return {
    ...toToken(grant, view.now),
    folders: (await store.listProjects()).filter(({ name }) => names.includes(name)),
  };
}
