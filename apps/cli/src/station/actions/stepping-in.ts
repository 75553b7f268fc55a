import { nudge } from '@crewline/conversation';
import { shellQuote, showPane } from '@crewline/harness';
import { groupBy } from '@crewline/helpers';
import {
  BUS_SENDER,
  isFinalStatus,
  isHuman,
  OPERATOR,
  type Agent,
  type CallOptions,
  type Output,
  type TaskSummary,
} from '@crewline/protocol/wire';
import { targetNames } from '../../input/target-names.ts';
import { ListPage } from '../pages/list-page.ts';
import type { Subject } from '../screens/listing.ts';
import type { Station } from '../station.ts';
import type { Action } from './action.ts';
import { open } from './moving.ts';

const MOST_NAMED = 3;

/** Whom a row is most about, besides the viewer. */
function partyOf({ mirror }: Station, subject: Subject | undefined): string | undefined {
  const aliases =
    subject?.kind === 'message'
      ? [subject.recipient, subject.message.from, ...subject.message.to]
      : subject?.kind === 'task'
        ? [subject.task.holder ?? subject.task.target]
        : [subject?.kind === 'agent' ? subject.alias : subject?.reservation.holder];
  return aliases.find(
    (alias) => alias !== undefined && ![mirror.viewer, BUS_SENDER].includes(alias) && !alias.includes('@'),
  );
}

/** The same, if it is an agent that the viewer runs. */
function ownAgentOf(station: Station, subject: Subject | undefined): Agent | undefined {
  const { mirror } = station;
  const agent = mirror.agents.get()?.find(({ alias }) => alias === partyOf(station, subject));
  return agent && !isHuman(agent) && mirror.isViewers(agent) ? agent : undefined;
}

function targetsOf({ mirror }: Station): () => string[] {
  return () =>
    targetNames((mirror.agents.get() ?? []).filter(({ alias }) => alias !== OPERATOR && alias !== mirror.viewer));
}

function tellSent(station: Station, { deliveries, warnings }: Output<'send'>): void {
  const told = [...groupBy(deliveries, ({ wakeReason }) => wakeReason)].map(([reason, alike]) => {
    const who = alike.length > MOST_NAMED ? `${alike.length} agents` : alike.map(({ alias }) => alias).join(', ');
    return `${who}, ${alike.length > 1 ? 'each of whom' : 'who'} ${reason}`;
  });
  station.say([`Sent to ${told.join('; ')}.`, ...warnings].join(' '), 'green');
}

function tellTask(station: Station, deed: string, { task, warnings }: Output<'createTask'>): void {
  station.say(
    [`${deed} ${task.id}${task.status === 'open' ? ` for ${task.target}` : ''}.`, ...warnings].join(' '),
    'green',
  );
}

/** A name that means nothing is refused before any text is written for it. */
function askTargets(station: Station, label: string, suggestion: string | undefined): Promise<string[] | undefined> {
  return station.insist({ label, suggestion, choices: targetsOf(station) }, async (typed) => {
    const targets = typed.split(',').map((target) => target.trim());
    for (const target of targets) await station.bus.resolve({ target });
    return targets;
  });
}

/** What a task's holder last wrote, which is what an answer replies to. */
async function answer(
  station: Station,
  { thread, holder }: TaskSummary,
  body: string,
  options: CallOptions,
): Promise<Output<'send'>> {
  const { bus } = station;
  const asked = (await bus.thread({ id: thread, latest: true })).messages.findLast(({ from }) => from === holder);
  const sent = await (asked
    ? bus.reply({ id: asked.id, body }, options)
    : bus.send({ to: [holder ?? ''], thread, body }, options));
  // The task, which is open, shows that message's words as its latest step.
  if (asked?.delivery?.unread) await bus.markRead({ ids: [asked.id] });
  return sent;
}

export const steppingIn: Action[] = [
  {
    keys: ['r'],
    label: 'reply',
    help: 'answer mail or a task',
    plan(station, subject) {
      const isMail = subject?.kind === 'message' && subject.message.from !== BUS_SENDER;
      if (!isMail && !(subject?.kind === 'task' && subject.task.holder !== null)) return undefined;
      return async () => {
        if (station.page instanceof ListPage) open(station, subject);
        const to = partyOf(station, subject.kind === 'message' ? { ...subject, recipient: undefined } : subject);
        const sent = await station.insist(
          { label: `Reply to ${to ?? station.mirror.viewer}:`, isLong: true },
          (body, options) =>
            subject.kind === 'task'
              ? answer(station, subject.task, body, options)
              : station.bus.reply({ id: subject.message.id, body }, options),
        );
        if (sent) tellSent(station, sent);
      };
    },
  },
  {
    keys: ['p'],
    label: 'pane',
    help: 'jump to its tmux pane',
    plan(station, subject) {
      const pane = ownAgentOf(station, subject)?.pane;
      if (!pane) return undefined;
      return async () => {
        const attach = await showPane(pane, station.env);
        const failure = attach && (await station.terminal.lend(attach, { ...station.env, TMUX: undefined }));
        if (failure) station.say(`tmux ${failure}. To see why, run: ${attach.map(shellQuote).join(' ')}`, 'red');
      };
    },
  },
  {
    keys: ['a'],
    label: 'assign',
    help: 'reassign the task',
    plan(station, subject) {
      if (subject?.kind !== 'task' || subject.task.status === 'completed') return undefined;
      const { id } = subject.task;
      return () =>
        station.insist({ label: `Reassign ${id} to:`, choices: targetsOf(station) }, async (target) =>
          tellTask(station, 'Reassigned', await station.bus.reassignTask({ id, target: target.trim() })),
        );
    },
  },
  {
    keys: ['x'],
    label: 'cancel',
    help: 'cancel the task',
    plan(station, subject) {
      if (subject?.kind !== 'task' || isFinalStatus(subject.task.status)) return undefined;
      const { id, title } = subject.task;
      return async () => {
        if (await station.confirm(`Cancel ${id}, ${title}?`))
          tellTask(station, 'Cancelled', await station.bus.updateTask({ id, status: 'cancelled' }));
      };
    },
  },
  {
    keys: ['x'],
    label: 'break',
    help: 'break the reservation',
    plan(station, subject) {
      if (subject?.kind !== 'reservation') return undefined;
      const { pattern, holder, project } = subject.reservation;
      return async () => {
        if (!(await station.confirm(`Break ${holder}'s reservation of ${pattern}?`))) return;
        await station.bus.release({ patterns: [pattern], holder, project });
        station.say(`Broke it, and told ${holder}.`, 'green');
      };
    },
  },
  {
    keys: ['n'],
    label: 'nudge',
    help: 'nudge it about its mail',
    plan(station, subject) {
      const agent = ownAgentOf(station, subject);
      if (!agent || agent.unread === 0) return undefined;
      return async () =>
        station.say(`Nudged ${agent.alias} in pane ${(await nudge(station.bus, agent.alias)).pane}.`, 'green');
    },
  },
  {
    keys: ['c'],
    label: 'compose',
    help: 'write mail',
    plan: (station, subject) => async () => {
      const to = await askTargets(station, 'To:', subject?.kind === 'agent' ? subject.alias : undefined);
      if (!to) return;
      const sent = await station.insist({ label: `To ${to.join(', ')}:`, isLong: true }, (body, options) =>
        station.bus.send({ to, body }, options),
      );
      if (sent) tellSent(station, sent);
    },
  },
  {
    keys: ['t'],
    label: 'task',
    help: 'create a task',
    plan: (station, subject) => async () => {
      const target = (
        await askTargets(station, 'Task for:', subject?.kind === 'agent' ? subject.alias : undefined)
      )?.join();
      if (target === undefined) return;
      await station.insist({ label: `Task for ${target}:`, isLong: true }, async (text, options) => {
        const [title = '', ...rest] = text.trim().split('\n');
        tellTask(
          station,
          'Created',
          await station.bus.createTask({ target, title, body: rest.join('\n').trim() }, options),
        );
      });
    },
  },
];
