import { BusError, quote, type BusEvent, type Crew, type EventOf } from '@crewline/protocol';
import type { Change, CrewRecord } from '@crewline/store';
import { membershipOf } from '../../core/access/edges.ts';
import { checkCanManage } from '../../core/access/owners.ts';
import { coversProject } from '../../core/access/project-scope.ts';
import { requireHuman } from '../../core/access/require-human.ts';
import type { Actor } from '../../core/agents/actor.ts';
import type { Caller } from '../../engine/caller.ts';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';

type CrewEvent = EventOf<'crew', BusEvent>;

export function putCrew(crew: CrewRecord, event?: Pick<CrewEvent, 'type' | 'member' | 'detail'>): Change {
  return { type: 'put-crew', crew, event: event && { ...event, crew: crew.id } };
}

/** A member knows of its own crew only, and a token's holder of those in its projects. */
export function knowsCrew(actor: Actor, { id, project }: CrewRecord): boolean {
  return (membershipOf(actor)?.id ?? id) === id && coversProject(actor, project);
}

/** With an actor, among those that it knows of. */
export async function findCrew(view: View, id: string, actor?: Actor): Promise<CrewRecord> {
  const isKnown = (record: CrewRecord): boolean => !actor || knowsCrew(actor, record);
  const crew = await view.read((store) => store.findCrew(id));
  if (crew && isKnown(crew)) return crew;
  const candidates = (await view.read((store) => store.listCrews(0))).filter(isKnown).map((live) => live.id);
  const nextStep = candidates.length > 0 ? `These are up: ${candidates.join(', ')}.` : 'None is up.';
  throw new BusError('unknown_crew', `No crew has the id ${quote(id)}. ${nextStep}`, { candidates });
}

/** For the operator, or the teammate who started it. `action` completes "Only the operator can …". */
export async function findOwnCrew(view: View, caller: Caller, id: string, action: string): Promise<CrewRecord> {
  const human = await requireHuman(view, caller, action);
  return checkCanManage(human, await findCrew(view, id, human), `The crew ${quote(id)}`);
}

export function toCrew(record: CrewRecord): Crew {
  const { id, project, host, pid, rosterFolder, startedIn, status, ending, members } = record;
  const started = toTime(record.startedAt);
  return { id, project, host, pid, rosterFolder, startedIn, status, ending, started, members };
}
