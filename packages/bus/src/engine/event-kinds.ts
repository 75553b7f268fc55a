import type { EventFamily, EventOf, JournalEntry } from '@crewline/protocol';

/** What a waiter can be woken for. */
export type Topic =
  | 'any'
  | 'nothing'
  | 'arrivals'
  | 'expiry'
  | 'lease'
  | 'ready task'
  | 'tokens'
  | 'vaults'
  | `crew ${string}`
  | `task ${string}`
  | `reservations ${string}`
  | `agent ${string}`
  | `inbox ${string}`
  | `message ${string}`;

/** Who may see an event besides the operator, who sees them all. */
export type Visibility =
  | { to: 'nobody' }
  | { to: 'whoever sees the mail'; from: string; recipients: string[]; projects: string[] }
  | { to: 'whoever sees the work'; parties: string[]; projects: string[] }
  | { to: 'whoever knows the agent'; alias: string; project: string | null }
  | { to: 'whoever knows the crew'; crew: string }
  | { to: 'whoever has every project' };

interface EventKind<Event> {
  /** Whom it concerns: the topics whose waiters it wakes. */
  topics: (event: Event) => Topic[];
  visibility: (event: Event) => Visibility;
}

type Kind<Family extends EventFamily> = EventKind<EventOf<Family>>;

const agentChange: Kind<'agent'> = {
  topics: ({ alias }) => [`agent ${alias}`],
  visibility: ({ alias, project }) => ({ to: 'whoever knows the agent', alias, project }),
};

/** A new role or project opens other pools to an agent. */
const membershipChange: Kind<'agent'> = {
  ...agentChange,
  topics: ({ alias }) => [`agent ${alias}`, 'ready task', 'arrivals'],
};

const ofOnePerson = ({ person }: { person: string }): Visibility => ({
  to: 'whoever sees the work',
  parties: [person],
  projects: [],
});

const promptChange: Kind<'prompt'> = { topics: ({ alias }) => [`agent ${alias}`], visibility: ofOnePerson };

const newMail: Kind<'message'> = {
  topics({ to, expires }) {
    const inboxes = to.flatMap((alias): Topic[] => [`inbox ${alias}`, `agent ${alias}`]);
    return expires === undefined ? inboxes : [...inboxes, 'expiry'];
  },
  visibility: ({ from, to, projects }) => ({ to: 'whoever sees the mail', from, recipients: to, projects }),
};

const oldMail: Kind<'message'> = { ...newMail, topics: () => [] };

const deliveryChange: Kind<'delivery'> = {
  topics: ({ id, alias }) => [`message ${id}`, `agent ${alias}`],
  visibility: ({ from, alias, projects }) => ({ to: 'whoever sees the mail', from, recipients: [alias], projects }),
};

const taskChange: Kind<'task'> = {
  topics({ task, status, vault }) {
    const topics: Topic[] = [`task ${task}`, status === 'claimed' ? 'lease' : 'ready task'];
    return vault === undefined ? topics : [...topics, 'vaults'];
  },
  visibility: ({ creator, target, projects }) => ({
    to: 'whoever sees the work',
    parties: [creator, target],
    projects,
  }),
};

const reservationChange: Kind<'reservation'> = {
  topics: ({ projects }) => ['lease', `reservations ${projects.join()}`],
  visibility: ({ projects }) => ({ to: 'whoever sees the work', parties: [], projects }),
};

const changeReport: Kind<'changes'> = {
  topics: () => [],
  visibility: ({ projects }) => ({ to: 'whoever sees the work', parties: [], projects }),
};

const valueChange: Kind<'value'> = {
  topics: () => [],
  visibility: ({ projects }) => ({ to: 'whoever sees the work', parties: [], projects }),
};

const vaultChange: Kind<'vault'> = {
  topics: () => ['vaults'],
  visibility: () => ({ to: 'whoever has every project' }),
};

const vaultCommand: EventKind<EventOfType<'vault.command'>> = {
  topics: () => ['vaults'],
  visibility: ({ by, projects }) => ({ to: 'whoever sees the work', parties: [by], projects }),
};

const crewChange: Kind<'crew'> = {
  topics: ({ crew }) => [`crew ${crew}`],
  visibility: ({ crew }) => ({ to: 'whoever knows the crew', crew }),
};

const linkChange: Kind<'amq'> = { topics: () => [], visibility: () => ({ to: 'whoever has every project' }) };

const tokenChange: Kind<'token'> = { topics: () => ['tokens'], visibility: () => ({ to: 'nobody' }) };

const deviceChange: Kind<'device'> = { topics: () => ['tokens'], visibility: ofOnePerson };

const helperChange: Kind<'helper'> = { topics: ({ person }) => [`agent ${person}`], visibility: ofOnePerson };

/** Several types share one schema, so this picks each schema that includes the type. */
type EventOfType<Type, Event = JournalEntry> = Event extends { type: infer Types }
  ? Type extends Types
    ? Event
    : never
  : never;

/** The compiler asks for a row for each new type of event. */
const EVENT_KINDS: { [Type in JournalEntry['type']]: EventKind<EventOfType<Type>> } = {
  'agent.joined': membershipChange,
  'agent.left': membershipChange,
  'agent.updated': membershipChange,
  'agent.presence': agentChange,
  'agent.activity': agentChange,
  'agent.branch': agentChange,
  'agent.listening': agentChange,
  'agent.wake_tried': agentChange,
  'agent.wake_failed': agentChange,
  'agent.continued': agentChange,
  'agent.over_budget': agentChange,
  'agent.paused': agentChange,
  'agent.resumed': agentChange,
  'agent.died': agentChange,
  'prompt.asked': promptChange,
  'prompt.updated': promptChange,
  'prompt.answered': promptChange,
  'prompt.closed': promptChange,
  'message.sent': newMail,
  'message.imported': oldMail,
  'delivery.notified': deliveryChange,
  'delivery.read': deliveryChange,
  'delivery.acknowledged': deliveryChange,
  'delivery.answered': deliveryChange,
  'delivery.lapsed': deliveryChange,
  'delivery.withdrawn': deliveryChange,
  'task.created': taskChange,
  'task.updated': taskChange,
  'task.ready': taskChange,
  'task.reordered': taskChange,
  'task.reworded': taskChange,
  'task.delayed': taskChange,
  'task.commented': taskChange,
  'reservation.granted': reservationChange,
  'reservation.released': reservationChange,
  'reservation.lapsed': reservationChange,
  'reservation.broken': reservationChange,
  'changes.reported': changeReport,
  'value.set': valueChange,
  'value.deleted': valueChange,
  'vault.added': vaultChange,
  'vault.removed': vaultChange,
  'vault.state': vaultChange,
  'vault.command': vaultCommand,
  'vault.outcome': vaultCommand,
  'crew.starting': crewChange,
  'crew.running': crewChange,
  'crew.member_exited': crewChange,
  'crew.member_died': crewChange,
  'crew.stopping': crewChange,
  'crew.stopped': crewChange,
  'amq.linked': linkChange,
  'amq.unlinked': linkChange,
  'token.created': tokenChange,
  'token.revoked': tokenChange,
  'device.signed_in': deviceChange,
  'device.revoked': deviceChange,
  'helper.asked': helperChange,
  'helper.answered': helperChange,
};

/** A newer daemon on the same database may write a type that this one does not know. */
const UNKNOWN: EventKind<JournalEntry> = { topics: () => [], visibility: () => ({ to: 'nobody' }) };

function kindOf({ type }: JournalEntry): EventKind<JournalEntry> {
  return Object.hasOwn(EVENT_KINDS, type) ? (EVENT_KINDS[type] as EventKind<JournalEntry>) : UNKNOWN;
}

export function topicsOf(entry: JournalEntry): Topic[] {
  return kindOf(entry).topics(entry);
}

export function visibilityOf(entry: JournalEntry): Visibility {
  return kindOf(entry).visibility(entry);
}
