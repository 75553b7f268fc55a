import type { Agent, Presence } from '@crewline/protocol/wire';
import { styled, type Span, type Style, type Table } from '../output/view.ts';

const PRESENCE_STYLES: Record<Presence, Style> = { online: 'green', away: 'yellow', departed: 'red' };

export function presenceSpan(presence: Presence): Span {
  return styled(PRESENCE_STYLES[presence], presence);
}

export function agentLine({ alias, project, label, role, presence, unread }: Agent): Span[] {
  const facts = [
    project && `project ${project}`,
    role && `role ${role}`,
    label && `label ${label}`,
    unread > 0 && `${unread} unread`,
  ];
  return [
    styled('bold', alias),
    ' (',
    ...facts.flatMap((fact) => (fact ? [fact, ', '] : [])),
    presenceSpan(presence),
    ')',
  ];
}

export function agentTable(agents: Agent[]): Table {
  return {
    columns: ['ALIAS', 'PROJECT', 'PRESENCE', 'UNREAD', 'ROLE', 'LABEL'],
    rows: agents.map(({ alias, project, presence, unread, role, label }) => [
      styled('bold', alias),
      project ?? styled('dim', '(operator)'),
      presenceSpan(presence),
      String(unread),
      role ?? '-',
      label ?? '-',
    ]),
  };
}
