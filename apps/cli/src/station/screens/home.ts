import { shortened } from '@crewline/helpers';
import { describeNeed, LANDING_REASONS, OPERATOR, type Need, type TaskStatus } from '@crewline/protocol/wire';
import { age, agentsByProject, localTime, needsOf, type AgentAtWork, type Mirror } from '@crewline/station';
import { styled, textOf, type Span } from '../../output/view.ts';
import { activityAge } from '../../views/agents.ts';
import { heading, type Listing, type Row } from './listing.ts';
import { deliveryRow, doingOf, messageRow, presenceMark, withCutOff } from './rows.ts';

/** With this many columns, an agent's row has room for words and its task's title. */
const ROOMY = 130;
/** With this many it has room for its branch too. */
const WIDE = 180;
const MAX_ALIAS_LENGTH = 16;
const MAX_BRANCH_LENGTH = 16;

export function home(mirror: Mirror, columns: number): Listing {
  return {
    panes: [
      {
        title: 'Needs you',
        rows: needsOf(mirror)?.map(needRow),
        empty: nothingNeeded(mirror),
        weight: columns < ROOMY ? 1.05 : 1,
      },
      {
        title: 'Agents',
        rows: withCutOff(agentRows(mirror, columns), mirror.agents.get(), 'agents'),
        empty: 'Nobody is here. See: crewline setup',
      },
    ],
  };
}

/** Mail that asks for nothing is no need, but the person should know that it is there. */
function nothingNeeded(mirror: Mirror): string {
  const unread = mirror.overview.get()?.unread ?? 0;
  return unread > 0 ? `Nothing needs you. ${unread} unread, under Threads.` : 'Nothing needs you.';
}

const TASK_TAGS: Partial<Record<TaskStatus, Span>> = {
  open: styled('red', 'left   '),
  needs_input: styled('yellow', 'input  '),
  blocked: styled('yellow', 'stuck  '),
};

const AGENT_TAGS = {
  prompt: 'prompt',
  stalled: 'stall',
  died: 'died',
  over_budget: 'wakes',
  unread: 'unread',
};

function needRow(need: Need): Row {
  const aside = [styled('dim', age(need.since))];
  switch (need.kind) {
    case 'task': {
      const { task } = need;
      const tag = TASK_TAGS[task.status] ?? styled('red', 'failed ');
      return {
        key: task.id,
        lines: [[tag, styled('cyan', task.id), ` ${task.title}`]],
        aside,
        subject: { kind: 'task', task },
      };
    }
    case 'review': {
      const { task, reason } = need;
      const tag = styled('yellow', reason === 'reworks' ? 'rework ' : reason === 'rights' ? 'rights ' : 'review ');
      return {
        key: need.key,
        lines: [[tag, styled('cyan', task.id), ` ${task.title}`]],
        aside,
        subject: { kind: 'task', task },
      };
    }
    case 'landing': {
      const { key, reason, tasks } = need;
      const which = styled('cyan', `${tasks[0] ?? ''}${tasks.length > 1 ? `+${tasks.length - 1}` : ''}`);
      return {
        key,
        lines: [[styled('yellow', 'land   '), which, ` ${LANDING_REASONS[reason]}`]],
        aside,
        subject: { kind: 'landing', key },
      };
    }
    case 'mail': {
      const { message } = need;
      const tag = styled('cyan', message.kind === 'question' ? 'asks   ' : 'mail   ');
      return messageRow(message, [tag, styled('bold', message.from)]);
    }
    case 'lapsed':
      return deliveryRow(need.message, need.agent, [styled('yellow', 'lapsed '), styled('bold', need.agent)]);
    default: {
      const isSent = need.kind === 'prompt' && need.prompt.sent !== null;
      const tag = styled(isSent ? 'dim' : 'red', (isSent ? 'sent' : AGENT_TAGS[need.kind]).padEnd(7));
      return {
        key: need.key,
        lines: [[tag, styled('bold', need.agent), ` ${describeNeed(need, localTime)}`]],
        aside,
        subject:
          need.kind === 'prompt' ? { kind: 'prompt', prompt: need.prompt } : { kind: 'agent', alias: need.agent },
      };
    }
  }
}

function agentRows(mirror: Mirror, columns: number): Row[] | undefined {
  const isRoomy = columns >= ROOMY;
  const projects = agentsByProject(mirror);
  if (!projects) return undefined;
  const width = Math.min(
    isRoomy ? 2 * MAX_ALIAS_LENGTH : MAX_ALIAS_LENGTH - 4,
    Math.max(0, ...projects.flatMap(({ agents }) => agents.map(({ agent }) => agent.alias.length))),
  );

  function row({ agent, tasks, reservations }: AgentAtWork): Row {
    const { alias, unread } = agent;
    const [task, ...others] = tasks;
    const files = reservations.length;
    const doing = doingOf(agent);
    const gap = ' '.repeat(8 - textOf(doing).length);
    const counts = isRoomy
      ? [unread > 0 && `${unread} unread`, files > 0 && `${files} reserved`]
      : [unread > 0 && `✉${unread}`, files > 0 && `▪${files}`];
    const time = agent.activity !== 'idle' && activityAge(agent);
    const owner = !mirror.isViewers(agent) && `${agent.owner ?? OPERATOR}'s`;
    const branch = columns >= WIDE && agent.branch && `on ${shortened(agent.branch, MAX_BRANCH_LENGTH)}`;
    const held = task
      ? [styled('cyan', task.id), others.length > 0 ? `+${others.length}` : '', isRoomy ? ` ${task.title}` : '']
      : [];
    return {
      key: alias,
      lines: [[presenceMark(agent), ` ${alias.padEnd(width)} `, doing, gap, ...held]],
      aside: [styled('dim', [time, owner, branch, ...counts].filter(Boolean).join(isRoomy ? ', ' : ' '))],
      subject: { kind: 'agent', alias },
    };
  }
  return projects.flatMap(({ project, agents }) => [heading(project ?? '(no project)'), ...agents.map(row)]);
}
