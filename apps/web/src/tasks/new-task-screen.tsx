import type { Task } from '@crewline/protocol/wire';
import { describeTask } from '@crewline/station';
import type { ReactNode } from 'react';
import { goTo } from '../shell/address.ts';
import { useStation } from '../shell/station.ts';
import { useDraft } from '../ui/draft.ts';
import { ChoiceField, Form, TextField } from '../ui/form.tsx';
import { Screen } from '../ui/screen.tsx';
import { Routing, routingOf, useBlankRouting } from './routing.tsx';

export const PRIORITIES: Task['priority'][] = ['urgent', 'normal', 'low'];

const BLANK: Pick<Task, 'title' | 'body' | 'priority'> = { title: '', body: '', priority: 'normal' };

export function NewTaskScreen(): ReactNode {
  const { bus } = useStation();
  const draft = useDraft('task', { ...BLANK, after: '', ...useBlankRouting() });
  async function create(): Promise<string> {
    const { title, body, priority, after } = draft.value;
    const input = { title, body, priority, after: after.split(/[,\s]+/).filter(Boolean), ...routingOf(draft.value) };
    // A pool that nobody is in yet is how work is left for a later run, and the answer warns of it.
    const created = await bus.createTask({ ...input, allowEmpty: input.target.endsWith('@all') }, { key: draft.key });
    draft.clear();
    goTo('tasks', created.task.id);
    return describeTask('Created', created);
  }
  return (
    <Screen title="New task">
      <Form verb="Create" run={create}>
        <TextField label="Title" draft={draft} name="title" required />
        <TextField label="Body" draft={draft} name="body" rows={6} />
        <div className="fields">
          <ChoiceField label="Priority" draft={draft} name="priority" choices={PRIORITIES} />
          <TextField label="After" draft={draft} name="after" placeholder="t1, t2" />
        </div>
        <Routing draft={draft} />
      </Form>
    </Screen>
  );
}
