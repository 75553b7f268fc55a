import { inert } from '@crewline/helpers';
import { isFinalStatus, type Task } from '@crewline/protocol/wire';
import { describeTask } from '@crewline/station';
import { Fragment, type ReactNode } from 'react';
import { Thread } from '../mail/thread.tsx';
import { addressOf, goTo } from '../shell/address.ts';
import { useStation, watchTask } from '../shell/station.ts';
import { useDraft } from '../ui/draft.ts';
import { ChoiceField, Expander, Form, TextField, TextForm } from '../ui/form.tsx';
import { StatusBadge } from '../ui/labels.tsx';
import { Pending, Screen, Tabs } from '../ui/screen.tsx';
import { Plain, Prose } from '../ui/text.tsx';
import { PRIORITIES } from './new-task-screen.tsx';
import { TaskActions, TaskDiff } from './task-actions.tsx';
import { TaskHistory } from './task-history.tsx';

export function TaskScreen({ id, tab }: { id: string; tab: string | undefined }): ReactNode {
  const loaded = watchTask(useStation(), id);
  const task = loaded?.value;
  const tabs = [
    ['Details'],
    ['Thread', 'thread'],
    ...(task?.git ? [['Diff', 'diff']] : []),
    ...(task && !isFinalStatus(task.status) ? [['Edit', 'edit']] : []),
  ];
  return (
    <Screen
      title={inert(task ? `${task.id} ${task.title}` : id)}
      isWide={tab === 'diff'}
      tools={task && <StatusBadge status={task.status} />}
    >
      <Tabs
        label="Task"
        tabs={tabs.map(([title = '', ...rest]) => [title, addressOf('tasks', id, ...rest), rest[0] === tab])}
      />
      {!task && <Pending loaded={loaded} />}
      {task && tab === undefined && <Details task={task} />}
      {task && tab === 'thread' && <Thread id={task.thread} />}
      {task && tab === 'diff' && <TaskDiff task={task} />}
      {task && tab === 'edit' && <Edit task={task} />}
    </Screen>
  );
}

function Details({ task }: { task: Task }): ReactNode {
  const { bus } = useStation();
  const { id, body, holder, target, creator, priority, review, land, landed, git, after, plan } = task;
  const facts: Record<string, ReactNode> = {
    Holder: holder,
    For: inert(target),
    From: creator,
    Priority: priority !== 'normal' && priority,
    Reviewer: review && inert(review),
    Branch: git?.branch && inert(git.branch),
    Lands: landed
      ? `on ${inert(landed.branch)}, ${landed.checked ? 'and the check passed' : 'unchecked'}`
      : land && 'once it is completed',
    After:
      after.length > 0 &&
      after.map((first) => (
        <a key={first} href={addressOf('tasks', first)}>
          {first}
        </a>
      )),
  };
  return (
    <>
      <div className="card">
        <dl>
          {Object.entries(facts).flatMap(([name, value]) =>
            value ? (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ) : (
              []
            ),
          )}
        </dl>
        {body !== '' && <Prose text={body} />}
        {plan && plan.context !== '' && (
          <div className="row">
            <Expander title="Its plan">
              <Prose text={plan.context} />
            </Expander>
          </div>
        )}
        <TaskActions task={task} />
      </div>
      <section>
        <h2>History</h2>
        <TaskHistory task={task} />
        <TextForm
          name={`comment ${id}`}
          label="Your comment"
          verb="Comment"
          run={async (text, options) => describeTask('Commented on', await bus.commentOnTask({ id, text }, options))}
        />
      </section>
    </>
  );
}

type Wording = Pick<Task, 'title' | 'body' | 'priority'>;

const FIELDS = ['title', 'body', 'priority'] as const;

function Edit({ task: { id, title, body, priority } }: { task: Task }): ReactNode {
  const { bus } = useStation();
  const now: Wording = { title, body, priority };
  const kept = useDraft<Wording & { before: Wording }>(`edit ${id}`, { ...now, before: now });
  const { before } = kept.value;
  const edited = FIELDS.filter((field) => field in kept.news);
  // Each field remembers what it said when the person began to change it.
  const began = { ...now, ...Object.fromEntries(edited.map((field) => [field, before[field]])) };
  const draft = { ...kept, change: (news: Partial<Wording>) => kept.change({ ...news, before: began }) };
  const overtaken = edited.filter((field) => now[field] !== before[field] && now[field] !== kept.value[field]);
  async function save(): Promise<string | undefined> {
    // A field that was left alone is not sent, since somebody may have changed it meanwhile.
    const fields = Object.fromEntries(edited.map((field) => [field, kept.value[field]]));
    const answer = edited.length > 0 ? await bus.editTask({ id, ...fields }, { key: draft.key }) : undefined;
    draft.clear();
    goTo('tasks', id);
    return answer && describeTask('Edited', answer);
  }
  const discard = (
    <button type="button" onClick={draft.clear}>
      Discard changes
    </button>
  );
  return (
    <Form verb={overtaken.length > 0 ? 'Replace it with mine' : 'Save'} run={save} more={discard}>
      <TextField label="Title" draft={draft} name="title" required />
      <TextField label="Body" draft={draft} name="body" rows={10} />
      <ChoiceField label="Priority" draft={draft} name="priority" choices={PRIORITIES} />
      {overtaken.map((field) => (
        <div key={field} role="alert" className="notice">
          <b>Its {field} has been changed since you began. It is now:</b>
          <Plain text={now[field]} />
        </div>
      ))}
    </Form>
  );
}
