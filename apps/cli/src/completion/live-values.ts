import {
  isFinalStatus,
  TASK_STATUSES,
  type Agent,
  type Bus,
  type Input,
  type MessageSummary,
} from '@crewline/protocol/wire';
import { allPages, targetNames } from '@crewline/station';
import type { Offer } from './find-slot.ts';

/**
 * Only reads. The line's `--as` is looked at and not spoken for, since any call in an agent's name renews its leases.
 */
export type Lookup = (bus: Bus, given: ReadonlyMap<string, string>) => Promise<Offer[]>;

/** More ids than this are no help in a list. */
const LATEST = 30;

function listAgents(bus: Bus): Promise<Agent[]> {
  return allPages(
    (page) => bus.agents(page),
    ({ agents }) => agents,
  );
}

function describe({ alias, project, label, presence }: Agent): Offer {
  const name = project !== null && label !== null ? `${project}:${label}` : project;
  return { value: alias, about: name === null ? undefined : `${name}, ${presence}` };
}

function targets({ withGroups, withSelf }: { withGroups: boolean; withSelf: boolean }): Lookup {
  return async (bus, given) => {
    const [agents, caller, neighbours] = await Promise.all([
      listAgents(bus),
      bus.whoami({}).catch(() => undefined),
      // Only the bus knows what it calls this folder's project.
      bus.resolve({ target: '@all' }).catch(() => undefined),
    ]);
    const byAlias = new Map(agents.map((agent) => [agent.alias, agent]));
    const self = given.get('as') ?? caller?.agent.alias ?? '';
    const projectOf = (alias = ''): string | undefined => byAlias.get(alias)?.project ?? undefined;
    const ownProject = given.get('project') ?? projectOf(self) ?? projectOf(neighbours?.aliases[0]);
    const others = agents.filter(({ alias }) => withSelf || alias !== self);
    return targetNames(others, { ownProject, withGroups }).map((value) => {
      const agent = byAlias.get(value);
      return agent ? describe(agent) : { value };
    });
  };
}

export const recipients = targets({ withGroups: true, withSelf: false });
export const assignees = targets({ withGroups: true, withSelf: true });
export const agentNames = targets({ withGroups: false, withSelf: true });

export const aliases: Lookup = async (bus) => (await listAgents(bus)).map(describe);

export const projects: Lookup = async (bus) =>
  (await listAgents(bus)).flatMap(({ project }) => (project === null ? [] : [{ value: project }]));

export const vaults: Lookup = async (bus) => (await bus.vaults({})).vaults.map(({ name }) => ({ value: name }));

function tasks(input: Input<'tasks'>): Lookup {
  return async (bus) =>
    (await bus.tasks({ ...input, newestFirst: true })).tasks.map(({ id, status, title }) => ({
      value: id,
      about: `${status}: ${title}`,
    }));
}

export const latestTasks = tasks({});
export const unfinishedTasks = tasks({ status: TASK_STATUSES.filter((status) => !isFinalStatus(status)) });

function offerMessage({ shortId, from, subject }: MessageSummary): Offer {
  return { value: shortId, about: subject === '' ? `from ${from}` : `from ${from}: ${subject}` };
}

function mail(input: Input<'inbox'>): Lookup {
  return async (bus, given) => (await bus.inbox({ ...input, target: given.get('as') })).messages.map(offerMessage);
}

export const unreadMail = mail({ status: 'unread' });
export const receivedMail = mail({ status: 'all', limit: LATEST });

export const latestOfThreads: Lookup = async (bus) => (await bus.threads({ limit: LATEST })).latest.map(offerMessage);

export const openPrompts: Lookup = async (bus) =>
  (await bus.prompts({})).prompts
    .filter(({ canBeAnswered, sent }) => canBeAnswered && sent === null)
    .map(({ id, agent, kind }) => ({ value: id, about: `${agent}: ${kind}` }));
