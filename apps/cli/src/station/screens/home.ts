import { OPERATOR } from '@crewline/protocol/wire';
import { agentsByProject, needsOf, type AgentAtWork, type Mirror, type Need } from '@crewline/station';
import { styled, textOf } from '../../output/view.ts';
import { age } from '../../views/time.ts';
import { heading, remark, type Listing, type Row } from './listing.ts';
import { deliveryRow, doingOf, messageRow, presenceMark, withCutOff } from './rows.ts';

/** With this many columns, an agent's row has room for words and its task's title. */
const ROOMY = 130;
const MAX_ALIAS_LENGTH = 16;

export function home(mirror: Mirror, columns: number): Listing {
  return {
    panes: [
      {
        title: 'Needs you',
        rows: needsOf(mirror)?.map(needRow),
        empty: 'Nothing needs you.',
        weight: columns < ROOMY ? 1.05 : 1,
      },
      {
        title: 'Agents',
        rows: withCutOff(agentRows(mirror, columns >= ROOMY), mirror.agents.get(), 'agents'),
        empty: 'Nobody is here. See: crewline setup',
      },
    ],
  };
}

function needRow(need: Need): Row {
  switch (need.kind) {
    case 'prompt':
      return agentNeedRow(need.alias, 'prompt', 'asks for permission');
    case 'died':
      return agentNeedRow(need.alias, 'died', need.ending.replace(/^it /, ''));
    case 'stuck': {
      const { task } = need;
      const tag = styled('yellow', task.status === 'blocked' ? 'stuck  ' : 'input  ');
      return {
        key: task.id,
        lines: [[tag, styled('cyan', task.id), ` ${task.title}`]],
        aside: [styled('dim', age(task.updated))],
        subject: { kind: 'task', task },
      };
    }
    case 'mail': {
      const { message } = need;
      const tag = styled('cyan', message.kind === 'question' ? 'asks   ' : 'mail   ');
      return messageRow(message, [tag, styled('bold', message.from)]);
    }
    case 'more mail':
      return remark(`and ${need.count} more unread`);
    case 'lapsed':
      return deliveryRow(need.message, need.alias, [styled('yellow', 'lapsed '), styled('bold', need.alias)]);
  }
}

function agentNeedRow(alias: string, tag: string, text: string): Row {
  return {
    key: `${tag} ${alias}`,
    lines: [[styled('red', tag.padEnd(7)), styled('bold', alias), ` ${text}`]],
    subject: { kind: 'agent', alias },
  };
}

function agentRows(mirror: Mirror, isRoomy: boolean): Row[] | undefined {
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
    const owner = !mirror.isViewers(agent) && `${agent.owner ?? OPERATOR}'s`;
    const held = task
      ? [styled('cyan', task.id), others.length > 0 ? `+${others.length}` : '', isRoomy ? ` ${task.title}` : '']
      : [];
    return {
      key: alias,
      lines: [[presenceMark(agent), ` ${alias.padEnd(width)} `, doing, gap, ...held]],
      aside: [styled('dim', [owner, ...counts].filter(Boolean).join(isRoomy ? ', ' : ' '))],
      subject: { kind: 'agent', alias },
    };
  }
  return projects.flatMap(({ project, agents }) => [heading(project ?? '(no project)'), ...agents.map(row)]);
}
