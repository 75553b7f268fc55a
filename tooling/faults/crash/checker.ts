// Judges a run by what its clients were told and what the bus holds. It shares no code with the product.
import { PATTERNS, type Entry, type FinalState } from './history.ts';

export interface Violation {
  kind: 'lost' | 'doubled' | 'unasked' | 'read unshown' | 'two holders' | 'overlap' | 'failed';
  about: string;
}

/** Losing a race is the only refusal that these clients have earned. */
const FAIR_REFUSALS = {
  claim: ['task_refused', 'task_taken'],
  reserve: ['reserved'],
  approve: ['task_refused'],
  land: ['task_refused'],
};

const STATUS_AFTER = {
  claim: 'claimed',
  'give back': 'open',
  complete: 'completed',
  rework: 'claimed',
  approve: 'landing',
  return: 'claimed',
  land: 'completed',
};

export function check(histories: Entry[][], state: FinalState): Violation[] {
  const entries = histories.flat().sort((a, b) => a.began - b.began);
  const done = entries.filter(({ error }) => error === undefined);
  const failed = entries.filter(({ call, error }) => error && !FAIR_REFUSALS[call]?.includes(error));
  return [
    ...failed.map((entry): Violation => ({ kind: 'failed', about: JSON.stringify(entry) })),
    ...checkMail(done, state),
    ...checkTasks(done, state),
    ...checkReservations(done, state),
  ];
}

const only = (entries: Entry[], ...calls: string[]) => entries.filter(({ call }) => calls.includes(call));

/** Both lists must have each item equally often. */
function* compare(what: string, acknowledged: string[], stored: string[]): Iterable<Violation> {
  const counts = new Map<string, [number, number]>([...acknowledged, ...stored].map((item) => [item, [0, 0]]));
  for (const item of acknowledged) counts.get(item)[0]++;
  for (const item of stored) counts.get(item)[1]++;
  for (const [item, [expected, found]] of counts) {
    if (found === expected) continue;
    const kind = found < expected ? 'lost' : expected > 0 ? 'doubled' : 'unasked';
    yield { kind, about: `${what} ${item}: acknowledged ${expected}, stored ${found}` };
  }
}

function* checkMail(done: Entry[], { deliveries }: FinalState): Iterable<Violation> {
  const sends = only(done, 'send');
  // The rest is the bus's own mail about tasks.
  const sent = deliveries.filter(({ body }) => /^letter \d+ from \w+$/.test(body));
  yield* compare(
    'message',
    sends.map(({ subject }) => subject),
    sent.map(({ body }) => body),
  );
  for (const { body } of sent.filter(({ isWithdrawn }) => isWithdrawn))
    yield { kind: 'lost', about: `${body}, withdrawn` };
  const bodies = new Map(sent.map(({ id, body }) => [id, body]));
  for (const { ids, subject } of sends)
    if (bodies.get(ids[0]) !== subject) yield { kind: 'lost', about: `the id ${ids[0]} of ${subject}` };

  const seenBy = (call: string) =>
    new Set(only(done, call).flatMap(({ client, ids }) => ids.map((id) => `${client} ${id}`)));
  const [shown, marked] = [seenBy('fetch'), seenBy('mark')];
  const isRead = new Map(deliveries.map(({ alias, id, isRead }) => [`${alias} ${id}`, isRead]));
  for (const about of shown) if (!isRead.has(about)) yield { kind: 'lost', about: `what was shown to ${about}` };
  for (const about of marked) if (!isRead.get(about)) yield { kind: 'lost', about: `the read of ${about}` };
  for (const [about, read] of isRead)
    if (read && !marked.has(about)) yield { kind: shown.has(about) ? 'unasked' : 'read unshown', about };
}

function* checkTasks(done: Entry[], { tasks, events }: FinalState): Iterable<Violation> {
  yield* compare(
    'task',
    only(done, 'create').map(({ ids, subject }) => `${ids[0]} ${subject}`),
    tasks.map(({ id, title }) => `${id} ${title}`),
  );
  const reviewed = new Set(
    only(done, 'create').flatMap(({ ids, subject }) => (subject.startsWith('change') ? ids : [])),
  );
  function stepOf({ call, subject, client }: Entry): string {
    const status = call === 'complete' && reviewed.has(subject) ? 'in_review' : STATUS_AFTER[call];
    return `${subject} ${status} ${call === 'land' || call === 'return' ? 'crewline' : client}`;
  }
  yield* compare(
    'move',
    only(done, 'move').map(({ subject }) => subject),
    events.filter(({ type, status }) => type === 'task.delayed' && status === 'landing').map(({ task }) => task),
  );
  yield* compare(
    'landing',
    only(done, 'land').map(({ subject }) => subject),
    tasks.filter(({ id, status }) => reviewed.has(id) && status === 'completed').map(({ id }) => id),
  );
  yield* compare(
    'step',
    only(done, ...Object.keys(STATUS_AFTER)).map(stepOf),
    events.filter(({ type }) => type === 'task.updated').map(({ task, status, by }) => `${task} ${status} ${by}`),
  );
  // Whoever completes a task stays its holder.
  const holds = holdsOf(done, 'claim', 'give back');
  yield* compare(
    'holder',
    stillHeld(holds),
    tasks.flatMap(({ id, holder }) => (holder ? `${id} ${holder}` : [])),
  );
  for (const about of clashes(holds, (task) => [task])) yield { kind: 'two holders', about };
}

function* checkReservations(done: Entry[], { reservations, events }: FinalState): Iterable<Violation> {
  const nameOf = ({ pattern, holder }: { pattern?: string; holder?: string }) => `${pattern} ${holder}`;
  // A repeated `reserve` renews, and has an event of its own. So grants are counted by how they end.
  yield* compare(
    'release',
    only(done, 'release').map(({ subject, client }) => `${subject} ${client}`),
    events.filter(({ type }) => /^reservation\.(?!granted)/.test(type)).map(nameOf),
  );
  const holds = holdsOf(done, 'reserve', 'release');
  yield* compare('reservation', stillHeld(holds), reservations.map(nameOf));
  for (const about of clashes(holds, (pattern) => PATTERNS[pattern])) yield { kind: 'overlap', about };
}

interface Hold {
  client: string;
  subject: string;
  from: number;
  until: number;
}

/** When a client surely held something: from being told so until it asked to let go. */
function holdsOf(done: Entry[], take: string, letGo: string): Hold[] {
  const holds: Hold[] = [];
  const latest = new Map<string, Hold>();
  for (const { client, call, subject, began, ended } of only(done, take, letGo)) {
    if (call === letGo) latest.get(client).until = began;
    else {
      latest.set(client, { client, subject, from: ended, until: Infinity });
      holds.push(latest.get(client));
    }
  }
  return holds.sort((a, b) => a.from - b.from);
}

function stillHeld(holds: Hold[]): string[] {
  return holds.filter(({ until }) => until === Infinity).map(({ subject, client }) => `${subject} ${client}`);
}

function* clashes(holds: Hold[], covers: (subject: string) => string[]): Iterable<string> {
  const longest = new Map<string, Hold>();
  for (const hold of holds) {
    for (const thing of covers(hold.subject)) {
      const other = longest.get(thing);
      if (other && other.until > hold.from) yield `${thing}: ${other.client} and ${hold.client}, at step ${hold.from}`;
      if (!other || hold.until > other.until) longest.set(thing, hold);
    }
  }
}
