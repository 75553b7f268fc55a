import { abridge } from '@crewline/helpers';
import { LIMITS } from '@crewline/protocol';
import type { AgentRecord, CarriedReservation, ReservationRecord, TaskRecord } from '@crewline/store';
import type { Steps } from '../../engine/batch.ts';
import { isHuman } from '../access/owners.ts';
import { busNotice, MAX_LISTED } from '../mail/bus-notice.ts';
import { taskIdOf, threadOf } from '../tasks/task-record.ts';
import { checkInBatch } from './overlap-check.ts';
import { changeReservation } from './reservation-record.ts';

/**
 * Grants an agent the reservations that a task carries, in that agent's own worktree, and never against anybody else's.
 * Gives those that the task must go on carrying.
 */
export async function handOver(
  steps: Steps,
  task: TaskRecord,
  carried: readonly CarriedReservation[],
  to: AgentRecord,
): Promise<CarriedReservation[]> {
  const isInReach = ({ project }: CarriedReservation): boolean =>
    isHuman(to) ? (to.person?.projects.includes(project) ?? true) : project === to.project;
  const offered = carried.filter(isInReach);
  const held: ReservationRecord[] = [];
  for (const project of new Set(offered.map((each) => each.project)))
    held.push(...(await steps.read((store) => store.listReservations({ project }))));

  const own = new Map(held.filter(({ holder }) => holder === to.alias).map((each) => [keyOf(each), each]));
  for (const reservation of offered.flatMap((each) => own.get(keyOf(each)) ?? [])) {
    const tasks = reservation.tasks && [...new Set([...reservation.tasks, task.number])];
    if (tasks) steps.stage([{ type: 'put-reservation', reservation: { ...reservation, tasks }, event: undefined }]);
  }

  const lacking = offered.filter((each) => !own.has(keyOf(each)));
  const wanted = lacking.map((each) => inherited(each, task, to, steps.now));
  const verdicts = checkInBatch(wanted, held);
  const granted = wanted.filter((_, index) => verdicts[index] === 'free').slice(0, LIMITS.reservationsEach - own.size);
  steps.stage(granted.map((reservation) => changeReservation(reservation, 'reservation.granted')));

  const grantedKeys = new Set(granted.map(keyOf));
  const refused = lacking.filter((each) => !grantedKeys.has(keyOf(each)));
  const inTheWay = [...new Set(verdicts.flatMap((verdict) => (typeof verdict === 'string' ? [] : verdict.holder)))];
  // A task that is only reassigned so far gets another try at its claim.
  const isClaimed = task.lease !== null;
  tell(steps, task, to, { granted: granted.length, refused: isClaimed ? refused.length : 0, inTheWay });
  return [...carried.filter((each) => !isInReach(each)), ...(isClaimed ? [] : refused)];
}

const keyOf = ({ project, pattern }: CarriedReservation): string => `${project} ${pattern}`;

function inherited(carried: CarriedReservation, task: TaskRecord, to: AgentRecord, now: number): ReservationRecord {
  return {
    ...carried,
    holder: to.alias,
    worktree: to.place?.worktree ?? null,
    lease: { ...carried.lease, runsFrom: now },
    createdAt: now,
    told: [],
    tasks: [task.number],
    isInherited: true,
  };
}

/** Another agent chose the patterns, so the notice only counts them. */
function tell(
  steps: Steps,
  task: TaskRecord,
  to: AgentRecord,
  { granted, refused, inTheWay }: { granted: number; refused: number; inTheWay: string[] },
): void {
  if (granted + refused === 0) return;
  const id = taskIdOf(task.number);
  const why =
    inTheWay.length > 0
      ? `Files that they cover are reserved by ${abridge(inTheWay, MAX_LISTED)}, so ask before you edit those.`
      : 'There were too many, so reserve what you need yourself.';
  const paragraphs = [
    granted > 0 && `You now hold ${granted} of the reservations that were made for ${id}. They end with that task.`,
    refused > 0 && `You did not get ${refused} of the reservations that were made for ${id}. ${why}`,
    '`crewline reservations` lists who holds what.',
  ];
  const notice = {
    subject: refused > 0 ? `Not all the reservations of ${id} came with it` : `Reservations came with ${id}`,
    body: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
    priority: refused > 0 ? 'urgent' : 'low',
    thread: threadOf(task),
  } as const;
  steps.stage(busNotice(steps, to, notice));
}
