import { inert, shortened } from '@crewline/helpers';
import type { Activity, Agent, FileChange } from '@crewline/protocol/wire';
import type { AgentAtWork } from '@crewline/station';
import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { AgentLink, Badge, counted, minutesSince, TaskLink, type Tone } from '../ui/labels.tsx';
import { AgentActions } from './agent-actions.tsx';
import { StallLine } from './stall-line.tsx';

export const ACTIVITIES: Record<Activity, { word: string; tone: Tone }> = {
  working: { word: 'working', tone: 'good' },
  idle: { word: 'idle', tone: 'plain' },
  needs_permission: { word: 'at a prompt', tone: 'warn' },
  stalled: { word: 'stalled', tone: 'bad' },
  unknown: { word: 'silent', tone: 'plain' },
};

const BRIEF = { words: 160, files: 3, tasks: 3 };
const WHOLE = { words: Infinity, files: Infinity, tasks: Infinity };

function ActivityBadge({ agent: { activity, activitySince, presence, died } }: { agent: Agent }): ReactNode {
  if (died) return <Badge tone="bad">died</Badge>;
  if (activity === null) return <Badge>{presence}</Badge>;
  const { word, tone } = ACTIVITIES[activity];
  return <Badge tone={tone}>{[word, activitySince && minutesSince(activitySince)].filter(Boolean).join(' ')}</Badge>;
}

interface Props extends AgentAtWork {
  changes: FileChange[];
  isWhole?: boolean;
}

export function AgentCard({ agent, tasks, reservations, changes, isWhole = false }: Props): ReactNode {
  const { alias, harness, role, label, owner, branch, stall, lastWords, paused, unread } = agent;
  const max = isWhole ? WHOLE : BRIEF;
  const facts = [harness, role && `@${role}`, label, owner && `of ${owner}`, unread > 0 && `${unread}\u00a0unread`];
  return (
    <article className="card" aria-label={alias}>
      <div className="card-head">
        <p>
          <AgentLink alias={alias} /> <span className="dim">{inert(facts.filter(Boolean).join(' · '))}</span>
        </p>
        {paused && <Badge tone="warn">paused</Badge>}
        <ActivityBadge agent={agent} />
      </div>
      {stall && <StallLine stall={stall} />}
      {tasks.slice(0, max.tasks).map((task) => (
        <TaskLink key={task.id} task={task} />
      ))}
      {tasks.length > max.tasks && <p className="dim">and {counted(tasks.length - max.tasks, 'more task')}</p>}
      {lastWords && <blockquote>{inert(shortened(lastWords, max.words))}</blockquote>}
      {branch !== null && (
        <p className="dim with-icon">
          <GitBranch aria-label="Branch" /> {inert(branch)}
        </p>
      )}
      <Files title="Changed" paths={changes.map(({ path }) => path)} max={max.files} />
      {isWhole && <Files title="Reserved" paths={reservations.map(({ pattern }) => pattern)} max={max.files} />}
      <AgentActions agent={agent} />
    </article>
  );
}

function Files({ title, paths, max }: { title: string; paths: string[]; max: number }): ReactNode {
  if (paths.length === 0) return undefined;
  return (
    <p className="files dim">
      {title}
      {paths.slice(0, max).map((path, index) => (
        <code key={index}>{inert(path)}</code>
      ))}
      {paths.length > max && `and ${paths.length - max} more`}
    </p>
  );
}
