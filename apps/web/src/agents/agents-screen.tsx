import { groupBy, inert } from '@crewline/helpers';
import { isEvent, type Agent } from '@crewline/protocol/wire';
import { agentsByProject, workOf } from '@crewline/station';
import type { ReactNode } from 'react';
import { MessageList } from '../mail/message-list.tsx';
import { useStation, watch } from '../shell/station.ts';
import { useFilter } from '../ui/filter.tsx';
import { counted } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty, Pending, Screen } from '../ui/screen.tsx';
import { AgentCard } from './agent-card.tsx';

const FIRST_PROJECTS = 6;
const FIRST_AGENTS = 12;

const isInTrouble = ({ died, activity }: Agent): boolean =>
  died ?? (activity === 'stalled' || activity === 'needs_permission');

export function AgentsScreen(): ReactNode {
  const { mirror } = useStation();
  const { controls, matches } = useFilter('agents');
  const changes = groupBy(mirror.changes.get()?.changes ?? [], ({ agent }) => agent);
  const all = agentsByProject(mirror);
  const groups = all?.flatMap(({ project, agents }) => {
    const shown = agents
      .filter(({ agent }) => matches([project], agent.alias, agent.label, agent.role, agent.branch, agent.harness))
      .sort((a, b) => Number(isInTrouble(b.agent)) - Number(isInTrouble(a.agent)));
    return shown.length > 0 ? { project, agents: shown } : [];
  });
  return (
    <Screen title="Agents" isWide tools={all?.length !== 0 && controls}>
      {!groups && <Pending />}
      {all?.length === 0 ? (
        <Empty title="No agents yet">
          Run <code>crewline setup</code>, and then open Claude Code or Codex as you always do.
        </Empty>
      ) : (
        groups?.length === 0 && <Empty title="No agent matches" />
      )}
      <Paged items={groups ?? []} first={FIRST_PROJECTS} className="stack loose">
        {({ project, agents }) => (
          <section key={project}>
            <h2>
              {inert(project ?? 'No project')} <span className="dim">{counted(agents.length, 'agent')}</span>
            </h2>
            <Paged items={agents} first={FIRST_AGENTS} className="grid">
              {(each) => <AgentCard key={each.agent.alias} {...each} changes={changes.get(each.agent.alias) ?? []} />}
            </Paged>
          </section>
        )}
      </Paged>
    </Screen>
  );
}

export function AgentScreen({ alias }: { alias: string }): ReactNode {
  const station = useStation();
  const { bus, mirror } = station;
  const agents = mirror.agents.get();
  const agent = agents?.find((each) => each.alias === alias);
  const changes = mirror.changes.get()?.changes.filter((change) => change.agent === alias) ?? [];
  const mail = watch(
    station,
    `mail ${alias}`,
    () => bus.inbox({ target: alias, status: 'all' }),
    (entry) =>
      isEvent(entry, 'message') ? entry.to.includes(alias) : isEvent(entry, 'delivery') && entry.alias === alias,
  )?.value?.messages;
  return (
    <Screen title={inert(alias)}>
      {!agents && <Pending />}
      {agents && !agent && <Empty title="It is not on the bus">It has left, or is not yours to see.</Empty>}
      {agent && <AgentCard agent={agent} {...workOf(mirror, alias)} changes={changes} isWhole />}
      {mail && mail.length > 0 && (
        <section>
          <h2>Its mail</h2>
          <MessageList messages={mail} />
        </section>
      )}
    </Screen>
  );
}
