import { abridge } from '@crewline/helpers';
import { locateHome, readNotificationSettings } from '@crewline/home';
import { sendNews } from '@crewline/notifier';
import type { Task } from '@crewline/protocol/wire';
import type { PlanEnding } from '@crewline/runner';
import { showLog } from '../commands/log.ts';
import { styled, type Block } from '../output/view.ts';
import type { Session } from '../program/session.ts';

/** The longest run. Node's timers hold about 24 days. */
export const MAX_DURATION_MS = 7 * 24 * 60 * 60_000;

const MAX_NAMED = 10;

const ENDINGS: Record<PlanEnding, string> = {
  finished: 'The rest was not for this run.',
  stuck: 'The rest needs you.',
  stopped: 'It was stopped with all work kept. Run it again to go on.',
};

interface Result {
  ids: string[];
  ending: PlanEnding;
  started: number;
  warnings: string[];
  /** The worktrees of landed tasks that hold more than has landed, by their task's id. */
  kept: Map<string, string>;
  isNotified: boolean;
}

/** Gives a line for each destination that could not be told. */
export async function notifyOfEnd({ env }: Session, summary: string): Promise<string[]> {
  const home = locateHome(env);
  const attempts = await Promise.all(
    readNotificationSettings(home).targets.map((target) =>
      sendNews(target, 'the run has ended', summary, { home, env }),
    ),
  );
  return attempts.flatMap(({ destination, failure }) =>
    failure ? `${destination} was not told: ${failure.cause}.` : [],
  );
}

export async function report(
  session: Session,
  { ids, ending, started, warnings, kept, isNotified }: Result,
): Promise<void> {
  const { bus, output } = session;
  const tasks: Task[] = [];
  for (const id of ids) tasks.push((await bus.task({ id })).task);
  const landedAt = tasks.filter(({ landed }) => landed).map(({ updated }) => Date.parse(updated));
  const rest = tasks
    .filter(({ landed }) => !landed)
    .map(
      ({ id, status }) => `${id} (${status === 'completed' ? 'completed without landing' : status.replace('_', ' ')})`,
    );
  const isWhole = rest.length === 0;
  const summary = `${landedAt.length} of ${ids.length} tasks have landed.${isWhole ? '' : ` ${ENDINGS[ending]}`}`;
  if (!isWhole) output.exitCode = 1;

  const remarks = [
    ...(isWhole ? [] : [`Not landed: ${abridge(rest, MAX_NAMED)}.`]),
    ...ids.flatMap((id) => {
      const worktree = kept.get(id);
      return worktree === undefined ? [] : `The worktree of ${id} holds more than has landed, and is kept: ${worktree}`;
    }),
    ...(isNotified ? await notifyOfEnd(session, summary) : []),
  ];
  const heading: Block[] = [styled(isWhole ? 'green' : 'yellow', summary), ...remarks];
  // What an earlier run of the same plan has landed belongs in the report too.
  const elapsed = Math.min(Date.now() - Math.min(started, ...landedAt), MAX_DURATION_MS);
  await showLog(
    session,
    { since: `${Math.ceil(elapsed / 1000) + 1}s` },
    { heading, fields: { ending: isWhole ? 'finished' : ending, warnings: [...warnings, ...remarks] } },
  );
}
