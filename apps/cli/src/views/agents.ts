import type { Agent, Presence } from '@crewline/protocol/wire';
import { styled, type Span, type Style, type Table } from '../output/view.ts';
import { ago } from './time.ts';

const PRESENCE_STYLES: Record<Presence, Style> = { online: 'green', away: 'yellow', departed: 'red' };

export function presenceSpan(presence: Presence): Span {
  return styled(PRESENCE_STYLES[presence], presence);
}

export function agentLine({ alias, project, label, role, presence, unread, person, owner }: Agent): Span[] {
  const facts = [
    person && 'person',
    owner && `owner ${owner}`,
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

/** A column that is empty for everyone is left out, which keeps the table narrow. */
export function agentTable(agents: Agent[]): Table {
  const cells: Record<string, (agent: Agent) => Span | null> = {
    ALIAS: ({ alias }) => styled('bold', alias),
    PROJECT: ({ project, person }) => project ?? styled('dim', person ? '(person)' : '(all)'),
    OWNER: ({ owner }) => owner ?? null,
    HARNESS: ({ harness }) => harness,
    PRESENCE: ({ presence }) => presenceSpan(presence),
    DOING: ({ activity, paused }) => doingSpan(activity, paused),
    ACTIVE: ({ lastActive }) => lastActive && styled('dim', ago(lastActive)),
    UNREAD: ({ unread }) => String(unread),
    ROLE: ({ role }) => role,
    LABEL: ({ label }) => label,
    BRANCH: ({ branch }) => branch,
    WORKTREE: ({ worktree }) => worktree,
  };
  const shown = Object.entries(cells).filter(([, cell]) => agents.some((agent) => cell(agent) !== null));
  return {
    columns: shown.map(([title]) => title),
    rows: agents.map((agent) => shown.map(([, cell]) => cell(agent) ?? '-')),
  };
}

function doingSpan(activity: Agent['activity'], paused: boolean): Span | null {
  const text = [activity, paused && 'paused'].filter(Boolean).join(', ');
  if (text === '') return null;
  return activity === 'needs_permission' || paused ? styled('yellow', text) : text;
}
