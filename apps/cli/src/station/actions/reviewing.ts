import { choicesFor, isApprovable, loadDiff, type Subject } from '@crewline/station';
import { ReadingPage } from '../pages/reading-page.ts';
import { documentOf } from '../reading/documents.ts';
import type { Station } from '../station.ts';
import type { Action } from './action.ts';

/** The page keeps the task as it was loaded, so that an approval is for what the person has in front of them. */
async function openDiff(station: Station, id: string): Promise<Subject> {
  const subject = await loadDiff(station.bus, id, station.diffOf);
  station.push(
    new ReadingPage(
      () => subject,
      (width) => documentOf(station.mirror, subject, width, true),
    ),
  );
  return subject;
}

function leaveDiff(station: Station, outcome: string): void {
  if (station.page.subject?.kind === 'diff') station.pop();
  station.say(outcome, 'green');
}

export const reviewing: Action[] = [
  {
    keys: ['A'],
    label: 'approve',
    help: 'approve the task in review',
    plan(station, subject) {
      if (subject?.kind !== 'task' && subject?.kind !== 'diff') return undefined;
      if (!isApprovable(subject.task, station.mirror.viewer)) return undefined;
      return async () => {
        const shown = subject.kind === 'diff' ? subject : await openDiff(station, subject.task.id);
        const { approve } = choicesFor(station.mirror, shown);
        if (!approve) station.say(`${subject.task.id} is no longer in review.`, 'yellow');
        else if (await station.confirm(approve.question)) leaveDiff(station, await approve.run(station.bus));
      };
    },
  },
  {
    keys: ['R'],
    label: 'rework',
    help: 'send the task back',
    plan(station, subject) {
      const { rework } = choicesFor(station.mirror, subject);
      if (!rework) return undefined;
      return async () => {
        const question = { label: `What must change in ${rework.id}:`, isLong: true };
        const outcome = await station.askUntilAccepted(question, (note, options) =>
          rework.run(station.bus, note, options),
        );
        if (outcome !== undefined) leaveDiff(station, outcome);
      };
    },
  },
  {
    keys: ['d'],
    label: 'diff',
    help: "show the task's diff",
    plan(station, subject) {
      if (subject?.kind !== 'task' || !station.mirror.task(subject.task.id)?.git) return undefined;
      return () => openDiff(station, subject.task.id);
    },
  },
];
