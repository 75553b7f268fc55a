import { groupBy } from '@crewline/helpers';
import type { Change, ReservationRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { Actor } from '../agents/actor.ts';
import { busNotice } from '../mail/bus-notice.ts';
import { patternList } from './reservation-record.ts';

/** Tells the holders of reservations that an editor was let past under `deny_once`. `mark` keeps that to once. */
export async function planPassing(
  batch: Batch,
  editor: Actor,
  passed: readonly ReservationRecord[],
  mark: string,
): Promise<Plan<undefined>> {
  const changes: Change[] = [];
  const who = editor.alias ?? 'A conversation that has not joined';
  for (const [alias, theirs] of groupBy(passed, ({ holder }) => holder)) {
    // They were read before this batch, and may have been released or marked since.
    const patterns = new Set(theirs.map(({ pattern }) => pattern));
    const held = await batch.read((store) => store.listReservations({ project: theirs[0].project, holder: alias }));
    const untold = held.filter(({ pattern, told }) => patterns.has(pattern) && !told.includes(mark));
    const holder = await batch.agent(alias);
    if (!holder || untold.length === 0) continue;

    for (const each of untold)
      changes.push({ type: 'put-reservation', reservation: { ...each, told: [...each.told, mark] }, event: undefined });
    // The editor chose the files' names, so the notice leaves them out.
    const body = `${who} was refused once, and then went ahead with an edit or a commit of files under these reservations of yours:\n\n${patternList(untold)}\n\nLook at \`crewline changes\` and \`git log\` before you go on with those files.\n`;
    changes.push(
      ...busNotice(batch, holder, { subject: `${who} went past your reservation`, body, priority: 'urgent' }),
    );
  }
  return { changes, result: undefined };
}
