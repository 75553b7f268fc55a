import type { Agent } from '@crewline/protocol/wire';
import { sendMail } from '@crewline/station';
import type { ReactNode } from 'react';
import { useStation } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { ExpandingForm } from '../ui/form.tsx';

const STOP_SECONDS = 30;

export function WriteTo({ alias }: { alias: string }): ReactNode {
  const { bus } = useStation();
  return (
    <ExpandingForm
      title="Write"
      name={`write ${alias}`}
      label={`To ${alias}`}
      verb="Send"
      run={(text, options) => sendMail(bus, [alias], text, options)}
    />
  );
}

export function ResumeButton({ alias, children }: { alias: string; children: ReactNode }): ReactNode {
  const { bus } = useStation();
  async function resume(): Promise<string> {
    const [agent] = (await bus.pause({ target: alias, paused: false })).agents;
    return agent?.paused ? `${alias} stays paused, since all agents are. Run: crewline resume` : `Resumed ${alias}.`;
  }
  return <ActionButton run={resume}>{children}</ActionButton>;
}

export function AgentActions({ agent }: { agent: Agent }): ReactNode {
  const { bus, mirror, tell } = useStation();
  const { alias, paused, spawned, crew } = agent;
  const canManage = mirror.isViewers(agent) || mirror.isOperator;
  async function pause(): Promise<string> {
    await bus.pause({ target: alias, paused: true });
    return `Paused ${alias}. It finishes its turn, and then nothing wakes it.`;
  }
  async function stop(): Promise<undefined> {
    const hasLeft = (await bus.stopAgent({ target: alias, wait: STOP_SECONDS })).agents[0]?.presence === 'departed';
    tell(hasLeft ? `Stopped ${alias}. Its work is kept.` : `${alias} was told to stop, and has not yet.`, !hasLeft);
  }
  async function stopCrew(id: string): Promise<string> {
    await bus.stopCrew({ id });
    return `The crew ${id} was told to stop.`;
  }
  return (
    <div className="row">
      <WriteTo alias={alias} />
      {canManage &&
        (paused ? <ResumeButton alias={alias}>Resume</ResumeButton> : <ActionButton run={pause}>Pause</ActionButton>)}
      {canManage && spawned && (
        <ActionButton tone="danger" question={`Stop ${alias}? Its work is kept.`} run={stop}>
          Stop
        </ActionButton>
      )}
      {canManage && crew !== undefined && (
        <ActionButton tone="danger" question={`Stop every member of the crew ${crew}?`} run={() => stopCrew(crew)}>
          Stop its crew
        </ActionButton>
      )}
    </div>
  );
}
