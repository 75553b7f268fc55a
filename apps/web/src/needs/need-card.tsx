import { inert } from '@crewline/helpers';
import { describeNeed, type Need } from '@crewline/protocol/wire';
import { localTime } from '@crewline/station';
import { useEffect, useRef, type ReactNode } from 'react';
import { ResumeButton, WriteTo } from '../agents/agent-actions.tsx';
import { addressOf } from '../shell/address.ts';
import { IsSteady, useSteady } from '../ui/action.tsx';
import { AgentLink, Ago, type Tone } from '../ui/labels.tsx';
import { Plain } from '../ui/text.tsx';
import { MailNeed } from './mail-need.tsx';
import { PromptNeed } from './prompt-need.tsx';
import { TaskNeed } from './task-need.tsx';

const TONES: Partial<Record<Need['kind'], Tone>> = {
  prompt: 'warn',
  stalled: 'bad',
  died: 'bad',
  task: 'warn',
  landing: 'warn',
};

const MAX_TASKS = 3;

/** `place` changes when the card moves. */
export function NeedCard({ need, place, isLinked }: { need: Need; place: string; isLinked: boolean }): ReactNode {
  const card = useRef<HTMLElement>(null);
  const isSteady = useSteady(need.kind === 'prompt' ? `${place} ${need.prompt.text}` : place);
  useEffect(() => {
    if (isLinked) card.current?.focus();
  }, [isLinked]);
  return (
    <article
      ref={card}
      tabIndex={-1}
      className={`card marked ${TONES[need.kind] ?? 'busy'} ${isLinked ? 'linked' : ''}`}
    >
      <div className="card-head">
        <h2>
          <AgentLink alias={need.agent} /> {describeNeed(need, localTime)}
        </h2>
        <Ago time={need.since} />
      </div>
      <IsSteady value={isSteady}>{bodyOf(need)}</IsSteady>
    </article>
  );
}

function tasksOf(ids: string[]): ReactNode {
  return ids.slice(0, MAX_TASKS).map((id) => <TaskNeed key={id} id={id} isBrief />);
}

function bodyOf(need: Need): ReactNode {
  switch (need.kind) {
    case 'prompt':
      return <PromptNeed prompt={need.prompt} />;
    case 'mail':
      return <MailNeed message={need.message} />;
    case 'task':
    case 'review':
      return <TaskNeed id={need.task.id} />;
    case 'stalled':
      return (
        <>
          {need.stall.reason === 'sign_in' && <p>Sign in again in its terminal, and then wake it.</p>}
          <div className="row">
            {need.stall.reason !== 'no_progress' && <ResumeButton alias={need.agent}>Wake it</ResumeButton>}
            <WriteTo alias={need.agent} />
          </div>
          {tasksOf(need.tasks)}
        </>
      );
    case 'died':
      return (
        <>
          <p className="dim">It ended because {inert(need.ending)}.</p>
          {tasksOf(need.tasks)}
        </>
      );
    case 'over_budget':
      return (
        <div className="row">
          <ResumeButton alias={need.agent}>Give it more wakes</ResumeButton>
        </div>
      );
    case 'unread':
      return (
        <p>
          Prompt it in its terminal, or run <code>crewline nudge {need.agent}</code> on your computer.
        </p>
      );
    case 'landing':
      return (
        <>
          {need.reason === 'no_lander' && (
            <p>
              In the project, on your computer, run <code>crewline land</code>.
            </p>
          )}
          {need.detail && <Plain text={need.detail} />}
          {tasksOf(need.tasks)}
        </>
      );
    case 'lapsed':
      return (
        <a href={addressOf('mail', 'thread', need.message.id)}>{inert(need.message.subject || need.message.preview)}</a>
      );
  }
}
