import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, ConnectionRecord, SessionRecord } from '@crewline/store';
import { later } from '../../engine/background.ts';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { Caller } from '../../engine/caller.ts';
import { checkProject } from '../access/project-scope.ts';
import { allowedProjectsOf } from '../agents/actor.ts';
import { putAgent, withConnections } from '../agents/agent-record.ts';
import { arrive } from '../agents/arrive.ts';
import { planDeparture } from '../agents/departure.ts';
import { disconnect } from '../agents/presence.ts';
import { attendToMoment, outcomeAt } from '../attention/at-moment.ts';
import type { WakeDecision } from '../attention/decide-wake.ts';
import { promptEvents } from '../prompts/prompt-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { ACTIVITY_REFRESH_MS, activityOf, stallOf, turnBeganAt } from '../status/activity.ts';
import { agentByProcess, bind, newSession } from './bindings.ts';
import { briefingFor } from './briefing.ts';
import { aliasForNewConversation, findHookedAgent, type HookedAgents } from './choose-agent.ts';
import { planEnd } from './end-conversation.ts';

type Report = ParsedInput<'report'>;
type Answer = Output<'report'>;

/** A hook's word keeps its agent online this long, by when the sentinel that it starts has taken over. */
const SENTINEL_START_MS = 10_000;

const NO_AGENT: Answer = { alias: null, briefing: null, notice: null, needsSentinel: false };

export async function report(runtime: Runtime, input: Report, { caller }: Call): Promise<Answer> {
  if (caller.harness === undefined || caller.conversation === undefined) {
    throw new BusError(
      'invalid_input',
      'A report is about a conversation. Name its harness and its id in the headers.',
    );
  }
  const standIn = {
    id: randomUUID(),
    daemon: runtime.daemon,
    kind: 'sentinel',
    hearsMail: input.sentinelWakes,
    holder: null,
    pid: null,
  } as const;
  const answer = await runtime.write((batch) =>
    input.moment === 'end' ? planEnding(batch, caller) : planMoment(runtime, batch, input, caller, standIn),
  );
  const { alias } = answer;
  if (answer.needsSentinel && alias !== null)
    later(runtime, SENTINEL_START_MS, () => disconnect(runtime, { id: standIn.id, alias }));
  return answer;
}

async function planEnding(batch: Batch, caller: Caller): Promise<Plan<Answer>> {
  const { changes, result: alias } = await planEnd(batch, caller);
  return { changes, result: { ...NO_AGENT, alias } };
}

/** A departed agent comes back when its conversation does. A hook that merely ran late must not bring it back. */
function staysAway(own: AgentRecord | undefined, { moment, source, subagent }: Report): boolean {
  const isSubagent = subagent !== undefined;
  if (own?.presence !== 'departed') return isSubagent && !own;
  return (
    source !== 'opened' && (isSubagent || own.session?.hasQuit === true || (moment !== 'start' && moment !== 'prompt'))
  );
}

async function planMoment(
  runtime: Runtime,
  batch: Batch,
  input: Report,
  caller: Caller,
  standIn: Omit<ConnectionRecord, 'alias'>,
): Promise<Plan<Answer>> {
  const hooked = await findHookedAgent(batch, caller, input);
  const { own } = hooked;
  if (staysAway(own, input)) return { changes: [], result: NO_AGENT };

  const arrival = await planArrival(runtime, batch, hooked, input, caller);
  const { alias } = arrival.agent;
  const hasMoved = own?.session?.process !== (caller.process ?? null);
  const watched = await keepWatched(batch, alias, caller.process, hasMoved, standIn);

  const session = sessionAfter(own?.session ?? newSession(caller), caller, input);
  const place = input.place ?? arrival.agent.place;
  const present = withConnections({ ...arrival.agent, session, place }, watched.connections, batch.now);
  const attended = await attendToMoment(runtime, batch, present, input);
  const { agent, briefing } = await brief(batch, attended, input);

  const changes = [
    ...arrival.changes,
    ...watched.changes,
    ...promptEvents(own, { ...agent, lastActiveAt: batch.now }, (prompt) => outcomeAt(prompt, input) ?? 'closed'),
    ...record(own, agent, arrival.isArriving, batch.now),
    ...attended.changes,
  ];
  const { notice, overBudget, promptId } = attended;
  if (overBudget) changes.push(putAgent({ ...agent, lastActiveAt: batch.now }, 'agent.over_budget', overBudget));
  return { changes, result: { alias, briefing, notice, needsSentinel: watched.needsSentinel, promptId } };
}

/** The agent that the conversation is from now on, and what binds the two. */
async function planArrival(
  runtime: Runtime,
  batch: Batch,
  { own, premature }: HookedAgents,
  { source }: Report,
  caller: Caller,
): Promise<{ agent: AgentRecord; changes: Change[]; isArriving: boolean }> {
  const alias = own?.alias ?? (await aliasForNewConversation(runtime, batch, caller));
  const isArriving = !own || own.presence === 'departed' || source === 'opened';
  const arrival = isArriving ? await arrive(batch, alias, caller) : { agent: own, changes: [] };
  checkProject({ allowedProjects: allowedProjectsOf(caller) }, arrival.agent.project ?? '');

  const changes = [...arrival.changes];
  if (premature) changes.push(...(await planDeparture(batch, premature, 'its conversation was a resumed one')).changes);
  const isBound =
    own?.session?.conversation === caller.conversation && (await agentByProcess(batch, caller))?.alias === alias;
  if (!isBound) changes.push(...bind(caller, alias, !own));
  return { agent: arrival.agent, changes, isArriving };
}

/** A briefing counts once its hook confirms it. Where there is nothing to say, there is nothing to confirm. */
async function brief(
  batch: Batch,
  { agent, notice }: WakeDecision,
  { canTell, moment }: Report,
): Promise<{ agent: AgentRecord; briefing: Answer['briefing'] }> {
  const { session } = agent;
  if (!canTell || moment === 'turn_end' || session?.isBriefed !== false) return { agent, briefing: null };
  const briefing = await briefingFor(batch, agent, notice !== null);
  return { agent: briefing ? agent : { ...agent, session: { ...session, isBriefed: true } }, briefing };
}

function endsTurn({ moment, source, subagent }: Report): boolean {
  return (
    subagent === undefined &&
    (moment === 'turn_end' || moment === 'interrupt' || moment === 'failure' || source === 'cleared')
  );
}

function sessionAfter(before: SessionRecord, caller: Caller, input: Report): SessionRecord {
  const lastWords = (input.subagent === undefined ? input.lastWords : undefined) ?? before.lastWords;
  return {
    ...newSession(caller),
    isHooked: true,
    isBriefed: before.isBriefed && input.moment !== 'start',
    activity: before.activity,
    ...(before.activitySince !== undefined && { activitySince: before.activitySince }),
    ...(before.prompts && { prompts: before.prompts }),
    ...(lastWords !== undefined && { lastWords }),
    isWatched: input.isWatched,
    reportsPermission: input.reportsPermission,
    pane: input.pane ?? null,
    turnsEnded: (before.turnsEnded ?? 0) + Number(endsTurn(input)),
  };
}

/**
 * Stands in for a missing sentinel. A conversation that is open in two terminals has one sentinel in each, which ends
 * with its own process.
 */
async function keepWatched(
  batch: Batch,
  alias: string,
  process: string | undefined,
  hasMoved: boolean,
  standIn: Omit<ConnectionRecord, 'alias'>,
): Promise<{ connections: ConnectionRecord[]; changes: Change[]; needsSentinel: boolean }> {
  const connections = await batch.read((store) => store.listConnections(alias));
  const holders = connections.filter(({ kind }) => kind === 'sentinel').map(({ holder }) => holder);
  // The hook that made an earlier stand-in may have died before it could start the real one.
  const needsSentinel = process !== undefined && !holders.includes(process);
  const added = needsSentinel && (hasMoved || !holders.includes(null)) ? [{ ...standIn, alias }] : [];
  return {
    connections: [...connections, ...added],
    changes: added.map((connection): Change => ({ type: 'add-connection', connection })),
    needsSentinel,
  };
}

/** A hook runs after every tool call, and most find nothing new. Those cost no write at all. */
function record(before: AgentRecord | undefined, agent: AgentRecord, isArriving: boolean, now: number): Change[] {
  const after = { ...agent, lastActiveAt: now };
  if (!before || (isArriving && before.presence !== 'online')) return [putAgent(after, 'agent.joined')];
  if (before.presence !== after.presence) return [putAgent(after, 'agent.presence')];
  const freesWaker = before.attention.pendingWake !== null && after.attention.pendingWake === null;
  const hasChanged =
    activityOf(before) !== activityOf(after) ||
    turnBeganAt(before) !== turnBeganAt(after) ||
    !isDeepStrictEqual(stallOf(before), stallOf(after));
  if (freesWaker || hasChanged) return [putAgent(after, 'agent.activity')];
  const branch = after.place?.branch ?? undefined;
  if (branch !== (before.place?.branch ?? undefined)) return [putAgent(after, 'agent.branch', branch)];
  const isFresh = now - (before.lastActiveAt ?? 0) < ACTIVITY_REFRESH_MS;
  return isFresh && isDeepStrictEqual(before, agent) ? [] : [putAgent(after)];
}
