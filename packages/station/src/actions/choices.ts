import {
  BUS_SENDER,
  isFinalStatus,
  isHuman,
  isSubmittedStatus,
  OPERATOR,
  type Agent,
  type Bus,
  type CallOptions,
  type TaskSummary,
} from '@crewline/protocol/wire';
import type { Mirror } from '../mirror/mirror.ts';
import type { Subject } from '../subject.ts';
import { needsOf } from '../views/needs.ts';
import { approvalQuestion, approveShown, isApprovable, sendBack } from './review.ts';
import { targetNames } from './target-names.ts';
import { answerTask, breakReservation, cancelTask, dismissFailure, reassignTask, replyToMail } from './write.ts';

interface Confirmable {
  /** To be put to the person first. */
  question: string;
  run: (bus: Bus) => Promise<string>;
}

/** What can be done with a subject. Each `run` gives the sentence that says how it went. */
export interface Choices {
  reply?: { to: string; run: (bus: Bus, body: string, options: CallOptions) => Promise<string> };
  reassign?: { id: string; run: (bus: Bus, target: string) => Promise<string> };
  /** Only a diff has it, since an approval is for the commit that was shown. */
  approve?: Confirmable;
  rework?: { id: string; run: (bus: Bus, note: string, options: CallOptions) => Promise<string> };
  cancel?: Confirmable;
  /** Takes a failed task off the list of needs, and leaves it failed. */
  dismiss?: Confirmable;
  breakReservation?: Confirmable;
}

export function choicesFor(mirror: Mirror, subject: Subject | undefined): Choices {
  switch (subject?.kind) {
    case 'message': {
      const { message } = subject;
      if (message.from === BUS_SENDER) return {};
      const to = partyOf(mirror, { kind: 'message', message }) ?? mirror.viewer;
      return { reply: { to, run: (bus, body, options) => replyToMail(bus, message, body, options) } };
    }
    case 'task': {
      const { task } = subject;
      const { id, title, holder, status } = task;
      const choices: Choices = { rework: reworkOf(task) };
      const to = partyOf(mirror, subject) ?? mirror.viewer;
      if (holder !== null) choices.reply = { to, run: (bus, body, options) => answerTask(bus, task, body, options) };
      if (status !== 'completed') choices.reassign = { id, run: (bus, target) => reassignTask(bus, task, target) };
      if (!isFinalStatus(status))
        choices.cancel = { question: `Cancel ${id}, ${title}?`, run: (bus) => cancelTask(bus, task) };
      else if (needsOf(mirror)?.some((need) => need.kind === 'task' && need.task.id === id))
        choices.dismiss = { question: `Leave ${id} ${status}?`, run: (bus) => dismissFailure(bus, task) };
      return choices;
    }
    case 'diff': {
      const approve = { question: approvalQuestion(subject), run: (bus: Bus) => approveShown(bus, subject) };
      return {
        approve: isApprovable(subject.task, mirror.viewer) ? approve : undefined,
        rework: reworkOf(subject.task),
      };
    }
    case 'reservation': {
      const { reservation } = subject;
      const question = `Break ${reservation.holder}'s reservation of ${reservation.pattern}?`;
      return { breakReservation: { question, run: (bus) => breakReservation(bus, reservation) } };
    }
    default:
      return {};
  }
}

function reworkOf(task: TaskSummary): Choices['rework'] {
  if (!isSubmittedStatus(task.status)) return undefined;
  return { id: task.id, run: (bus, note, options) => sendBack(bus, task, note, options) };
}

/** The agent that a subject is most about, if the viewer runs it. Only such an agent has a terminal to go to. */
export function ownAgentOf(mirror: Mirror, subject: Subject | undefined): Agent | undefined {
  const party = subject && partyOf(mirror, subject);
  const agent = mirror.agents.get()?.find(({ alias }) => alias === party);
  return agent && !isHuman(agent) && mirror.isViewers(agent) ? agent : undefined;
}

/** The names that the viewer can write to. */
export function targetsOf({ agents, viewer }: Mirror): string[] {
  return targetNames((agents.get() ?? []).filter(({ alias }) => alias !== OPERATOR && alias !== viewer));
}

/** Whom a subject is most about, besides the viewer. */
function partyOf({ viewer }: Mirror, subject: Subject): string | undefined {
  return aliasesIn(subject).find(
    (alias) => alias !== undefined && alias !== viewer && alias !== BUS_SENDER && !alias.includes('@'),
  );
}

function aliasesIn(subject: Subject): (string | undefined)[] {
  switch (subject.kind) {
    case 'message':
      return [subject.recipient, subject.message.from, ...subject.message.to];
    case 'task':
    case 'diff':
      return [subject.task.holder ?? subject.task.target];
    case 'landing':
      return [];
    case 'prompt':
      return [subject.prompt.agent];
    case 'agent':
      return [subject.alias];
    case 'reservation':
      return [subject.reservation.holder];
  }
}
