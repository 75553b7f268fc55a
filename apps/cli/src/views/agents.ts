import { shortened } from '@crewline/helpers';
import { describeStall, type Agent, type Presence } from '@crewline/protocol/wire';
import { age, ago, localTime } from '@crewline/station';
import { styled, type Block, type Span, type Style, type Table } from '../output/view.ts';

const PRESENCE_STYLES: Record<Presence, Style> = { online: 'green', away: 'yellow', departed: 'red' };

/** In a list. `--json` and the station have all of them. */
const MAX_LAST_WORDS = 160;

/** Follows the name of an agent whose activity is `unknown`. */
export const MAY_HAVE_STOPPED = 'has been silent for five minutes, so its turn may be over';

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
    DOING: doingSpan,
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

function doingSpan(agent: Agent): Span | null {
  const { activity, paused, stall, died } = agent;
  if (died) return styled('red', 'died');
  const time = activity === 'idle' ? undefined : activityAge(agent);
  const text = [time ? `${activity ?? ''} ${time}` : activity, paused && 'paused'].filter(Boolean).join(', ');
  if (text === '') return null;
  if (stall?.retryAt === null) return styled('red', text);
  return activity === 'needs_permission' || stall || paused ? styled('yellow', text) : text;
}

/** For how long it has been doing what it does, such as 5m. */
export function activityAge({ activitySince }: Agent): string | undefined {
  const time = activitySince && age(activitySince);
  return time === 'now' ? undefined : time;
}

/** What a table has no room for: why an agent has stopped, and how its last turn ended. */
export function agentNotes(agents: Agent[]): Block[] {
  const troubles = agents.flatMap(({ alias, activity, stall }): Span[][] => {
    const trouble = stall ? describeStall(stall, localTime) : activity === 'unknown' && MAY_HAVE_STOPPED;
    return trouble ? [[styled('bold', alias), ` ${trouble}.`]] : [];
  });
  const words = agents.flatMap(({ alias, lastWords }): Block[] =>
    lastWords ? [{ lead: `${alias} last said: `, margin: '  ', passage: shortened(lastWords, MAX_LAST_WORDS) }] : [],
  );
  return [troubles, words].flatMap((notes) => (notes.length > 0 ? ['', ...notes] : []));
}
