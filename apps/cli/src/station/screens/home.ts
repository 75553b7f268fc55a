import { groupBy } from '@crewline/helpers';
import { isHuman, OPERATOR, type Agent, type TaskSummary } from '@crewline/protocol/wire';
import { styled, textOf } from '../../output/view.ts';
import { age } from '../../views/time.ts';
import type { Mirror } from '../data/mirror.ts';
import { heading, remark, type Listing, type Row } from './listing.ts';
import { deliveryRow, doingOf, messageRow, presenceMark, withCutOff } from './rows.ts';

/** With this many columns, an agent's row has room for words and its task's title. */
const ROOMY = 130;
const LONGEST_ALIAS = 16;

export function home(mirror: Mirror, columns: number): Listing {
  return {
    panes: [
      { title: 'Needs you', rows: needs(mirror), empty: 'Nothing needs you.', weight: columns < ROOMY ? 1.05 : 1 },
      {
        title: 'Agents',
        rows: withCutOff(agentRows(mirror, columns >= ROOMY), mirror.agents.get(), 'agents'),
        empty: 'Nobody is here. See: crewline setup',
      },
    ],
  };
}

/** What stops an agent comes first. */
export function needs(mirror: Mirror): Row[] | undefined {
  const [state, mail] = [mirror.overview.get(), mirror.inbox.get()];
  if (!state || !mail) return undefined;
  const about = (alias: string, tag: string, text: string): Row => ({
    key: `${tag} ${alias}`,
    lines: [[styled('red', tag.padEnd(7)), styled('bold', alias), ` ${text}`]],
    subject: { kind: 'agent', alias },
  });
  const stuck = (task: TaskSummary): Row => ({
    key: task.id,
    lines: [
      [styled('yellow', task.status === 'blocked' ? 'stuck  ' : 'input  '), styled('cyan', task.id), ` ${task.title}`],
    ],
    aside: [styled('dim', age(task.updated))],
    subject: { kind: 'task', task },
  });
  const more = unlistedMail(mirror);
  return [
    ...state.atPrompt.map((alias) => about(alias, 'prompt', 'asks for permission')),
    ...state.dead.map(({ alias, ending }) => about(alias, 'died', ending.replace(/^it /, ''))),
    ...state.stuck.map(stuck),
    ...mail.messages.map((message) =>
      messageRow(message, [
        styled('cyan', message.kind === 'question' ? 'asks   ' : 'mail   '),
        styled('bold', message.from),
      ]),
    ),
    ...(more > 0 ? [remark(`and ${more} more unread`)] : []),
    ...state.lapsed.map(({ alias, message }) =>
      deliveryRow(message, alias, [styled('yellow', 'lapsed '), styled('bold', alias)]),
    ),
  ];
}

export function unlistedMail({ inbox }: Mirror): number {
  const mail = inbox.get();
  return mail ? mail.unread - mail.messages.length : 0;
}

function agentRows(mirror: Mirror, isRoomy: boolean): Row[] | undefined {
  const agents = mirror.agents.get()?.filter((agent) => !isHuman(agent));
  const tasks = groupBy(mirror.tasks.get() ?? [], ({ holder }) => holder ?? '');
  const reservations = groupBy(mirror.reservations.get() ?? [], ({ holder }) => holder);
  if (!agents) return undefined;
  const width = Math.min(
    isRoomy ? 2 * LONGEST_ALIAS : LONGEST_ALIAS - 4,
    Math.max(0, ...agents.map(({ alias }) => alias.length)),
  );

  function row(agent: Agent): Row {
    const { alias, unread } = agent;
    const [task, ...others] = tasks.get(alias) ?? [];
    const files = reservations.get(alias)?.length ?? 0;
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
  const isOnline = ({ presence }: Agent): number => Number(presence === 'online');
  return [...groupBy(agents, ({ project }) => project ?? '')].flatMap(([project, theirs]) => [
    heading(project || '(no project)'),
    ...theirs.sort((a, b) => isOnline(b) - isOnline(a)).map(row),
  ]);
}
