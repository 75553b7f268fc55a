import { isHuman, type Task } from '@crewline/protocol/wire';
import { describeTask } from '@crewline/station';
import type { ReactNode } from 'react';
import { useStation, watchHelper } from '../shell/station.ts';
import { useDraft } from '../ui/draft.ts';
import { ChoiceField, Form } from '../ui/form.tsx';
import { askHelper } from './ask-helper.ts';

/** No alias has a colon. */
const NEW = 'new:';

export function HandOver({ task }: { task: Task }): ReactNode {
  const station = useStation();
  const { bus, mirror } = station;
  const { id, holder, projects, git } = task;
  const draft = useDraft(`hand over ${id}`, { to: '' });
  const agents = (mirror.agents.get() ?? []).filter(
    (agent) => !isHuman(agent) && agent.alias !== holder && projects.includes(agent.project ?? ''),
  );
  const choices: [string, string][] = [
    ['', 'Choose…'],
    ...(watchHelper(station)?.harnesses ?? []).map((harness): [string, string] => [NEW + harness, `A new ${harness}`]),
    ...agents.map(({ alias, activity, presence }): [string, string] => [
      alias,
      `${alias} (${(activity ?? presence).replace('_', ' ')})`,
    ]),
  ];

  async function handOver(to: string): Promise<string> {
    if (to.startsWith(NEW))
      return (await askHelper(bus, { kind: 'spawn', task: id, harness: to.slice(NEW.length) })).text;
    // Without a worktree there is nothing on the person's machine to pass on.
    if (!git) return describeTask('Reassigned', await bus.reassignTask({ id, target: to }));
    return (await askHelper(bus, { kind: 'handoff', task: id, to })).text;
  }
  return (
    <Form verb="Hand it over" run={() => handOver(draft.value.to).finally(draft.clear)}>
      <ChoiceField label="Hand over to" draft={draft} name="to" choices={choices} />
    </Form>
  );
}
