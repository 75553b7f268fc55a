import { nudge } from '@crewline/conversation';
import { shellQuote, showPane } from '@crewline/harness';
import type { CallOptions } from '@crewline/protocol/wire';
import {
  checkTargets,
  choicesFor,
  createTask,
  ownAgentOf,
  sendMail,
  targetsOf,
  withLocalTimes,
  type Subject,
} from '@crewline/station';
import { ListPage } from '../pages/list-page.ts';
import type { Station } from '../station.ts';
import type { Action } from './action.ts';
import { open } from './moving.ts';

/** Asks until the bus takes the text, and then says how it went. */
async function write(
  station: Station,
  question: Parameters<Station['askUntilAccepted']>[0],
  run: (text: string, options: CallOptions) => Promise<string>,
): Promise<void> {
  const outcome = await station.askUntilAccepted(question, run);
  if (outcome !== undefined) station.say(withLocalTimes(outcome), 'green');
}

function askTargets(station: Station, label: string, subject: Subject | undefined): Promise<string[] | undefined> {
  const suggestion = subject?.kind === 'agent' ? subject.alias : undefined;
  const choices = (): string[] => targetsOf(station.mirror);
  return station.askUntilAccepted({ label, suggestion, choices }, (typed) => checkTargets(station.bus, typed));
}

function afterConfirming(name: 'cancel' | 'dismiss' | 'breakReservation'): Action['plan'] {
  return (station, subject) => {
    const choice = choicesFor(station.mirror, subject)[name];
    if (!choice) return undefined;
    return async () => {
      if (await station.confirm(choice.question)) station.say(await choice.run(station.bus), 'green');
    };
  };
}

export const steppingIn: Action[] = [
  {
    keys: ['r'],
    label: 'reply',
    help: 'answer mail or a task',
    plan(station, subject) {
      const { reply } = choicesFor(station.mirror, subject);
      if (!subject || !reply) return undefined;
      return () => {
        if (station.page instanceof ListPage) open(station, subject);
        const question = { label: `Reply to ${reply.to}:`, isLong: true };
        return write(station, question, (body, options) => reply.run(station.bus, body, options));
      };
    },
  },
  {
    keys: ['p'],
    label: 'pane',
    help: 'jump to its tmux pane',
    plan(station, subject) {
      const pane = ownAgentOf(station.mirror, subject)?.pane;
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
      const { reassign } = choicesFor(station.mirror, subject);
      if (!reassign) return undefined;
      const question = { label: `Reassign ${reassign.id} to:`, choices: () => targetsOf(station.mirror) };
      return () => write(station, question, (target) => reassign.run(station.bus, target));
    },
  },
  { keys: ['x'], label: 'cancel', help: 'cancel the task', plan: afterConfirming('cancel') },
  { keys: ['x'], label: 'dismiss', help: 'dismiss the failed task', plan: afterConfirming('dismiss') },
  { keys: ['x'], label: 'break', help: 'break the reservation', plan: afterConfirming('breakReservation') },
  {
    keys: ['n'],
    label: 'nudge',
    help: 'nudge it about its mail',
    plan(station, subject) {
      const agent = ownAgentOf(station.mirror, subject);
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
      const to = await askTargets(station, 'To:', subject);
      if (!to) return;
      const question = { label: `To ${to.join(', ')}:`, isLong: true };
      await write(station, question, (body, options) => sendMail(station.bus, to, body, options));
    },
  },
  {
    keys: ['t'],
    label: 'task',
    help: 'create a task',
    plan: (station, subject) => async () => {
      const target = (await askTargets(station, 'Task for:', subject))?.join();
      if (target === undefined) return;
      const question = { label: `Task for ${target}:`, isLong: true };
      await write(station, question, (text, options) => createTask(station.bus, target, text, options));
    },
  },
];
